// Where the source does not show a part of what is served, a change to the code that gives it is shown in its place.
import { groupBy } from '../../model/collections.js';
import { type Comparison, isWhole } from '../../model/comparison.js';
import {
  codeOf,
  type Gap,
  gapOver,
  keyOfUnnamed,
  parameterGaps,
  roleOf,
  type ToolDefinition,
} from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import { canonicalJson, type JsonPath, sameJson, valueAt } from '../../model/json.js';
import { type Project, subjectOf, type Tool } from '../../model/project.js';
import { isWithin, plainCode, type Span, textOf } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { diffOf } from './text-diff.js';

/** What is shown of a part, and what of that is compared. */
interface StandIn {
  readonly shown: string;
  readonly meaning: string;
}

export function placeOf(path: JsonPath): string {
  return path.filter((step) => typeof step === 'string').join('.');
}

function isText({ path }: Gap): boolean {
  return roleOf(path) === 'detail' && /^(description|title)$/.test(String(path.at(-1)));
}

function standInOf(spans: readonly Span[], texts: readonly string[] = []): StandIn {
  const written = spans.map(textOf);
  return {
    shown: [...written, ...texts.filter((text) => !written.some((part) => part.includes(text)))].join('\n'),
    meaning: [...spans.map(plainCode), ...texts].join('').replace(/\s+/g, ''),
  };
}

/** For a text, its known pieces say more than its code. */
function partAt(definition: ToolDefinition, path: JsonPath): StandIn {
  const gap = gapOver(definition, path);
  if (gap) return standInOf(isText(gap) && gap.pieces?.length ? [] : codeOf(gap), gap.pieces);
  const value = valueAt(definition.json, path);
  return standInOf([], value === undefined ? [] : [typeof value === 'string' ? value : canonicalJson(value)]);
}

/** Without its handler's body, which says nothing of what is served. */
function declarationOf({ extent, handler }: ToolDefinition): StandIn {
  const body = handler?.body;
  if (!extent || !body || !isWithin(body, extent)) return standInOf(extent ? [extent] : []);
  return standInOf([
    { ...extent, end: body.start },
    { ...extent, start: body.end },
  ]);
}

export function* unreadChanges({ tools }: Comparison, wanted: 'text' | 'other', help: string): Generator<Violation> {
  for (const { base, head } of tools.filter(isWhole)) {
    const [old, now] = [base.definition, head.definition];
    if (!old || !now || old.gaps.length + now.gaps.length === 0 || old.origin !== now.origin) continue;
    const changes = changedParts(old, now);
    for (const { gap, was, is } of changes) {
      if (isText(gap) !== (wanted === 'text')) continue;
      const [place, at] = [placeOf(gap.path), gapOver(now, gap.path)?.at ?? now.locate(gap.path)];
      yield { ...changed(head, place, `the code for ${code(place)} changed`, was, is), at, help };
    }
    // Unknown parameters may hang on any of it, so an edit that shows nowhere else is shown as it is.
    const isUnexplained = wanted === 'other' && changes.length === 0 && sameJson(old.json, now.json);
    if (!isUnexplained || parameterGaps(now).length === 0) continue;
    const [was, is] = [declarationOf(old), declarationOf(now)];
    if (was.meaning !== is.meaning)
      yield { ...changed(head, 'declaration', 'the declaration changed', was, is), at: now.locate(['name']), help };
  }
}

function changedParts(old: ToolDefinition, now: ToolDefinition): { gap: Gap; was: StandIn; is: StandIn }[] {
  return [...groupBy([...now.gaps, ...old.gaps], ({ path }) => placeOf(path)).values()].flatMap(([gap]) => {
    const { path } = gap!;
    // One of a parameter that only one side has comes and goes with it.
    if ([old, now].some(({ json }) => valueAt(json, path.slice(0, -1)) === undefined)) return [];
    // The library's version decides these, so their code is the whole schema's.
    if (roleOf(path) === 'detail' && /^(additionalProperties|\$schema)$/.test(String(path.at(-1)))) return [];
    // Comparing the schemas tells of a keyword that has become unknown.
    const isCompared = String(path[0]).endsWith('Schema') && !isText(gap!) && path.at(-1) !== 'default';
    if (isCompared && !gapOver(old, path)) return [];
    const [was, is] = [partAt(old, path), partAt(now, path)];
    return was.meaning === is.meaning ? [] : [{ gap: gap!, was, is }];
  });
}

function changed(tool: Tool, key: string, brief: string, was: StandIn, is: StandIn): Omit<Violation, 'at' | 'help'> {
  const message = `in ${code(tool.name)}, ${brief}`;
  return { subject: subjectOf(tool), key, message, brief, snippet: diffOf(was.shown, is.shown) };
}

/** A place that both sides have, where tools may be added unseen. A new one is `input/unknown-name`. */
export function* unnamedChanges({ base, head }: Comparison, help: string): Generator<Violation> {
  const placesOf = ({ servers }: Project): (StandIn & { server: string; key: string; at: Span })[] =>
    servers.flatMap(({ name, hasSnapshot, source }) =>
      (hasSnapshot ? [] : (source?.unnamed ?? [])).map((gap) => ({
        server: name,
        key: keyOfUnnamed(gap),
        at: gap.at,
        ...standInOf(codeOf(gap)),
      })),
    );
  const olds = groupBy(placesOf(base), ({ key }) => key);
  for (const { server, key, at, shown, meaning } of placesOf(head)) {
    const alike = olds.get(key);
    if (!alike || alike.some((old) => old.meaning === meaning)) continue;
    const brief = 'code that may register tools changed';
    const message = `in the server ${code(server)}, ${brief}`;
    yield { subject: { server }, key, at, message, brief, help, snippet: diffOf(alike[0]!.shown, shown) };
  }
}
