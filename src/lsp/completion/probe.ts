// The resolver knows which names may stand where. So a name that nobody declares is put at the cursor, the
// declaration is finished off until it parses, and the resolver is asked what it would have accepted instead.
import { lowerProgram } from '../../language/lower/program.js';
import type { Site } from '../../language/lower/site.js';
import type { Unit } from '../../language/lower/symbols.js';
import { parseContracts } from '../../language/parse.js';
import type { Lexeme } from '../../language/scanner.js';
import { nodesAt, type SyntaxNode } from '../../language/walk.js';
import { lineAt } from '../../model/source.js';
import type { ContractsView } from '../projects.js';
import type { Context } from './context.js';

const PLACEHOLDER = '__being_typed__';
/** What a name can lack before its clause is whole. */
const FILLERS = ['', ': 0', ' {}', '.x', ', x', ' = 0'];
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

export interface Probe {
  readonly units: readonly Unit[];
  readonly unit: Unit;
  /** The placeholder and the nodes round it, innermost first. */
  readonly nodes: readonly SyntaxNode[];
  /** Absent where the placeholder declares a name, or an earlier error kept the resolver from it. */
  readonly lookup?: { readonly site: Site; readonly candidates: readonly string[] };
}

export function probe(view: ContractsView, context: Context): Probe | undefined {
  const { file } = view.unit;
  const { word, declaration } = context;
  const parses = (text: string): boolean => parseContracts({ path: file.path, text }).problems.length === 0;
  const head = file.text.slice(declaration.start, word.start) + PLACEHOLDER;
  const ending = endings(view.unit, context).find((text) => parses(head + text));
  if (ending === undefined) return undefined;

  const text = `${file.text.slice(0, declaration.start)}${head}${ending}\n${file.text.slice(declaration.end)}`;
  const probed = { path: file.path, text };
  const unit = { ...view.unit, file: probed, syntax: parseContracts(probed, view.unit) };
  const units = view.units.map((other) => (other === view.unit ? unit : other));
  let lookup: Probe['lookup'];
  lowerProgram(units, {
    unknown(site, name, candidates) {
      if (site.unit === unit && name.start === word.start) lookup ??= { site, candidates: [...new Set(candidates())] };
    },
  });
  return { units, unit, nodes: nodesAt(unit.syntax.declarations, word.start), lookup };
}

/** Those that keep more of what follows the cursor come first: it may declare what the cursor needs. */
function endings({ file }: Unit, { word, before, declaration }: Context): string[] {
  const open: Lexeme[] = [];
  for (const token of before) {
    if (Object.hasOwn(CLOSERS, token.text)) open.unshift(token);
    else if (Object.values(CLOSERS).includes(token.text)) open.shift();
  }
  const closing = (brackets: readonly Lexeme[]): string => brackets.map(({ text }) => CLOSERS[text]).join('');
  const line = lineAt(file, word.start);
  const rest = file.text.slice(word.end, declaration.end);
  const laterLines = file.text.slice(line.end, declaration.end);
  const tails = new Set([
    ` ${rest}`,
    closing(open.filter(({ start }) => start >= line.start)) + laterLines,
    closing(open),
    // The arguments of a constraint, whose body is yet to come.
    `${closing(open.slice(0, 1))} { true }${closing(open.slice(1))}`,
  ]);
  return [...tails].flatMap((tail) => FILLERS.map((filler) => filler + tail));
}
