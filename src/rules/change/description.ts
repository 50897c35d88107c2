import { groupBy } from '../../model/collections.js';
import { type Comparison, isWhole, type ToolPair } from '../../model/comparison.js';
import { gapTouching } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import type { JsonContract } from '../../model/json-contract.js';
import { canonicalJson, isList, isObject, type Json, type JsonPath, own, valueAt } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { type SchemaText, textsIn } from '../../schemas/texts.js';
import { defineRule } from '../rule.js';
import { offeringChanges } from './offerings.js';
import { parameterPairsOf } from './parameter-pairs.js';
import { diffOf } from './text-diff.js';
import { placeOf, unreadChanges } from './unread.js';

const HELP = 'read it as an instruction to the model, since that is what it is';

export const description = defineRule<Comparison>({
  id: 'change/description',
  severity: 'warning',
  traits: { change: { label: 'Text', rank: 60, asks: 'Is the new text of % fit for a model to read?' } },
  summary: 'Text that the model reads has changed.',
  explanation:
    "A description steers the model as code steers a program, and changing it after review is how a trusted tool turns. This covers the titles and descriptions of a tool and of its schemas, text in their defaults and examples, the server's instructions, its prompts and the descriptions of its resources, and a JSON contract's description, rules and examples. The text of something new is shown by `change/added`.",
  *check(comparison) {
    const { tools, jsonContracts } = comparison;
    yield* offeringChanges(comparison, 'description', HELP);
    for (const pair of tools) if (!pair.hasSameDefinition) yield* toolTexts(pair);
    yield* unreadChanges(comparison, 'text', HELP);
    for (const { base, head } of jsonContracts.filter(isWhole)) {
      if (base.file.text === head.file.text) continue;
      for (const { path, place, snippet } of changedTexts(contractTexts(base), contractTexts(head))) {
        const brief = `${code(place)} changed`;
        const [subject, at] = [{ file: head.file.path }, head.locate(path)];
        const message = `in the JSON contract ${code(head.name)}, ${brief}`;
        yield { subject, key: place, at, message, brief, help: HELP, snippet };
      }
    }
  },
});

function* toolTexts(pair: ToolPair): Generator<Violation> {
  const [old, now] = [pair.base?.definition, pair.head?.definition];
  if (!old || !now) return;
  const tool = pair.head!;
  // A parameter's text goes by the name that head gives it, wherever its schema is written.
  const owners = { base: new Map<string, string | null>(), head: new Map<string, string | null>() };
  for (const { base, head } of parameterPairsOf(pair)) {
    const name = base?.served && head?.served ? head.name : null;
    if (base?.served) owners.base.set(JSON.stringify(base.served.path), name);
    if (head?.served) owners.head.set(JSON.stringify(head.served.path), name);
  }
  for (const { path, place, param, snippet } of changedTexts(
    definitionTexts(old.json, owners.base),
    definitionTexts(now.json, owners.head),
  )) {
    if (gapTouching(old, path) ?? gapTouching(now, path)) continue;
    const what = param === undefined && path.length > 1 ? code(place) : `the ${path.at(-1)}`;
    const owner = param === undefined ? code(tool.name) : `${code(param)} of ${code(tool.name)}`;
    const [subject, at] = [subjectOf(tool, param), now.locate(path)];
    yield {
      subject,
      key: place,
      at,
      message: `${what} of ${owner} changed`,
      brief: `${what} changed`,
      help: HELP,
      snippet,
    };
  }
}

interface Text extends SchemaText {
  /** The same on both sides for the same text. */
  readonly place: string;
  readonly param?: string;
}

/** Each item of a list is a text of its own, so that their order does not count. */
function textsAt(root: Json, paths: readonly JsonPath[]): Text[] {
  return paths.flatMap((path) => {
    const value = valueAt(root, path);
    if (value === undefined || value === null) return [];
    return (isList(value) ? value : [value]).map((item) => ({
      path,
      place: placeOf(path),
      text: typeof item === 'string' ? item : canonicalJson(item),
    }));
  });
}

/** Libraries title each field, each named schema and a tool's own after itself, which tells the model nothing new. */
function onlyRepeatsName({ path, text }: SchemaText, tool: Json | undefined): boolean {
  if (path.join() === 'title') return text.replace(/(Arguments|(Dict)?Output)$/, '') === tool;
  const [holder, name, keyword] = path.slice(-3);
  const isNamed = keyword === 'title' && ['properties', '$defs', 'definitions'].includes(String(holder));
  return isNamed && text.toLowerCase().replace(/[ _]/g, '') === String(name).toLowerCase().replace(/[ _]/g, '');
}

function schemaTexts(root: Json, key: string): Text[] {
  return textsIn(own(root, key) ?? null)
    .filter((text) => !onlyRepeatsName(text, own(root, 'name')))
    .map(({ path, text }) => ({
      path: [key, ...path],
      place: placeOf([key, ...path]),
      text,
    }));
}

/** `owners` names the parameter at each path, or has `null` for one that only this side has. */
function definitionTexts(json: Json, owners: ReadonlyMap<string, string | null>): Text[] {
  const ofParameters = schemaTexts(json, 'inputSchema').flatMap((text) => {
    for (let end = text.path.length - 1; end > 1; end--) {
      const param = owners.get(JSON.stringify(text.path.slice(1, end)));
      if (param === null && end === text.path.length - 1) return [];
      if (param) return [{ ...text, param, place: placeOf([param, ...text.path.slice(end)]) }];
    }
    return [text];
  });
  return [
    ...textsAt(json, [['description'], ['title'], ['annotations', 'title']]),
    ...ofParameters,
    ...schemaTexts(json, 'outputSchema'),
  ];
}

function contractTexts({ json }: JsonContract): Text[] {
  const operations = isObject(json.operations) ? Object.keys(json.operations) : [];
  const owners = [[], ...operations.map((name) => ['operations', name])];
  const lists = owners.flatMap((owner) => ['rules', 'examples'].map((key) => [...owner, key]));
  return [...textsAt(json, [['description'], ...lists]), ...schemaTexts(json, 'schema')];
}

function changedTexts(old: readonly Text[], now: readonly Text[]): (Text & Pick<Violation, 'snippet'>)[] {
  const [before, after] = [groupBy(old, ({ place }) => place), groupBy(now, ({ place }) => place)];
  const joined = (texts: readonly Text[] = []): string =>
    texts
      .map(({ text }) => text.replaceAll('\r\n', '\n'))
      .toSorted()
      .join('\n');
  // A text that only moved, as into `$defs`, is at a place that one side lacks.
  const [oldTexts, newTexts] = [new Set([...before.values()].map(joined)), new Set([...after.values()].map(joined))];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((place) => {
    const [was, is] = [joined(before.get(place)), joined(after.get(place))];
    const hasMoved = (!before.has(place) && oldTexts.has(is)) || (!after.has(place) && newTexts.has(was));
    return was === is || hasMoved
      ? []
      : [{ ...(after.get(place) ?? before.get(place))![0]!, snippet: diffOf(was, is) }];
  });
}
