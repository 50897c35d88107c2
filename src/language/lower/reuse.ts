import { groupBy } from '../../model/collections.js';
import type { Program } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import type { Lowering } from './site.js';
import type { Unit } from './symbols.js';

export interface LoweredUnits {
  readonly units: readonly Unit[];
  readonly program: Program;
}

function holdsOnlyTools({ syntax }: Unit): boolean {
  return syntax.broken.length === 0 && syntax.declarations.every(({ $type }) => $type === 'Tool');
}

function isSameUnit(a: Unit, b: Unit | undefined): boolean {
  return a.syntax === b?.syntax && a.home.server === b.home.server && a.home.source === b.home.source;
}

/** Every file that declares anything but tools is shared. */
export function differOnlyInTools(units: readonly Unit[], earlier: readonly Unit[]): boolean {
  const [now, before] = [units, earlier].map((all) => all.filter((unit) => !holdsOnlyTools(unit)));
  return now!.length === before!.length && now!.every((unit, index) => isSameUnit(unit, before![index]));
}

/**
 * Takes over the tools of files that an earlier program shares with this one. They mean what they did as long as
 * every file that declares anything else is shared too. The two programs then have those very contracts in common.
 */
export function reuseTools(lowering: Lowering, units: readonly Unit[], earlier: LoweredUnits): void {
  if (!differOnlyInTools(units, earlier.units)) return;

  const { contracts, problems, constants, typedConstants, jsonReferences } = earlier.program;
  const earlierUnits = new Map(earlier.units.map((unit) => [unit.file, unit]));
  for (const { at } of problems) earlierUnits.delete(at.file);
  const shared = units.filter((unit) => holdsOnlyTools(unit) && isSameUnit(unit, earlierUnits.get(unit.file)));
  const toolsByFile = groupBy([...contracts.values()].flat(), ({ at }) => at.file);
  for (const unit of shared) {
    const tools = new Map(toolsByFile.get(unit.file)?.map((tool) => [tool.name, tool]));
    for (const symbol of lowering.symbols.declaredIn(unit)) {
      if (tools.has(symbol.name)) lowering.results.set(symbol, tools.get(symbol.name));
    }
  }

  const files = new Set(shared.flatMap(({ file }) => (toolsByFile.has(file) ? [file] : [])));
  const carryOver = <T extends { readonly at: Span }>(from: readonly T[], to: T[]): void => {
    for (const item of from) if (files.has(item.at.file)) to.push(item);
  };
  carryOver(constants, lowering.constants);
  carryOver(typedConstants, lowering.typedConstants);
  carryOver(jsonReferences, lowering.jsonReferences);
}
