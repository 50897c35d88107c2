// What a rule read when it raised a finding. While that stays the same or narrows, it is the same finding.
import { includes } from '../prover/index.js';
import type { BaselineEntry, Facts } from '../model/baseline.js';
import { memoised } from '../model/collections.js';
import { parameterGaps, type ToolDefinition } from '../model/definition.js';
import type { Finding, Subject } from '../model/finding.js';
import { canonicalJson, own } from '../model/json.js';
import { withLazyParts } from '../model/lazy.js';
import { digestOf, valuesMeaning } from '../model/meaning.js';
import type { PolicyRule } from '../model/policy.js';
import { printField } from '../model/print.js';
import type { Project, Tool } from '../model/project.js';
import { type Span, textOf } from '../model/source.js';
import type { Type } from '../model/type.js';
import { type Parameter, parametersOf } from '../rules/parameters.js';
import { factsReadOf } from '../rules/policy/read-facts.js';
import { schemaMeaning } from '../schemas/texts.js';

/** A type that is longer or deeper than this is kept as a digest, which no narrower one matches. */
const LONGEST_TYPE = 4000;
const DEEPEST_TYPE = 100;

/** A list goes from the general to the particular. A recorded fact covers those that only add steps to it. */
type Fact = string | readonly string[];

interface Reading {
  readonly texts: readonly Fact[];
  readonly type?: Type;
}

export function toolKey({ server, tool }: Subject): string {
  return `${server}\0${tool}`;
}

export const toolsByKey = memoised(
  ({ tools }: Project): ReadonlyMap<string, Tool> =>
    new Map(tools.map((tool) => [toolKey({ server: tool.server, tool: tool.name }), tool])),
);

/** Uses lazy parts. */
export function factsOf(finding: Finding, project: Project, rules: readonly PolicyRule[]): Facts {
  const { texts, type } = readingOf(finding, project, rules);
  const admits = type && portable(type);
  const all = type && !admits ? [...texts, valuesMeaning(type)] : texts;
  const facts = all.map((fact) => [fact].flat().map(digestOf).join('.'));
  return { facts: [...new Set(facts)].toSorted(), admits };
}

/** Whether a finding with these facts is still the one that was recorded. */
export async function isCoveredBy(recorded: Facts, { facts, admits }: Facts): Promise<boolean> {
  const known = new Set(recorded.facts);
  const isKnown = (fact: string): boolean =>
    fact.split('.').some((_, last, steps) => known.has(steps.slice(0, last + 1).join('.')));
  if (!facts.every(isKnown)) return false;
  if (!admits || !recorded.admits) return admits === recorded.admits;
  const wide = recorded.admits;
  // The recorded type comes from a file that anyone can edit. One that makes no sense covers nothing.
  return withLazyParts(
    () => valuesMeaning(wide) === valuesMeaning(admits) || includes(wide, admits).kind === 'proved',
  ).catch(() => false);
}

export function entryOf({ rule, subject, key }: Finding, facts: Facts): BaselineEntry {
  return { ...subject, rule, key, ...facts };
}

function readingOf(finding: Finding, project: Project, rules: readonly PolicyRule[]): Reading {
  const { rule, subject, at, related = [] } = finding;
  if (finding.facts) return { texts: finding.facts };
  const tool = toolsByKey(project).get(toolKey(subject));
  const server = subject.tool === undefined ? project.servers.find(({ name }) => name === subject.server) : undefined;
  const policyRule = rules.find(({ id }) => id === rule);
  if (policyRule) {
    const servers = tool ? [{ name: tool.server, tools: [tool] }] : server ? [server] : [];
    const jsonContracts = project.jsonContracts.filter(({ file }) => file.path === subject.file);
    return factsReadOf(policyRule, { servers, jsonContracts }, subject);
  }
  if (server) return { texts: server.tools.map(({ name }) => name) };
  if (rule === 'definition/duplicate-name') {
    // Other rules see only the first of them.
    const { definitions = [] } = project.servers.find(({ name }) => name === subject.server) ?? {};
    return { texts: definitions.filter(({ name }) => name === subject.tool).map(({ json }) => canonicalJson(json)) };
  }
  if (rule === 'drift/no-contract' && tool?.definition) return { texts: signatureOf(tool, tool.definition) };
  if (rule.startsWith('input/') && tool?.definition?.extent) return { texts: [wordsAt(tool.definition.extent)] };

  const parameter = tool && parametersOf(tool).find(({ name }) => name === subject.param);
  if (parameter && rule.startsWith('contract/')) return { texts: [], type: parameter.field?.type };
  if (parameter && rule.startsWith('drift/')) return { texts: [parameterText(parameter), wordsAt(at)] };
  const schema = parameter?.served ? schemaMeaning(parameter.served.schema) : '';
  return { texts: [[schema, wordsAt(at), ...related.map((other) => wordsAt(other.at))].join('\0')] };
}

function wordsAt(span: Span): string {
  return textOf(span).replace(/[ \t\r\n]+/g, '');
}

function parameterText({ field, served }: Parameter): string {
  return JSON.stringify([field && printField(field), served?.optional, served && schemaMeaning(served.schema)]);
}

/** What a contract would have to declare. Each parameter and each listed value is a fact, so that fewer are covered. */
function signatureOf(tool: Tool, definition: ToolDefinition): Fact[] {
  const annotations = own(definition.json, 'annotations');
  const isReadOnly = own(annotations, 'readOnlyHint') === true;
  const parameters = parametersOf(tool).flatMap(({ name, served }): Fact[] => [
    ...(served?.optional ? [`optional ${name}`] : []),
    ...(served?.variants() ?? []).flatMap(({ type, values }) => {
      const steps = [`takes ${name}`, ...(type === 'any' ? [] : type === 'integer' ? ['number', type] : [type])];
      return values?.map((value) => [...steps, canonicalJson(value)]) ?? [steps];
    }),
  ]);
  return [
    ...parameters,
    ...(isReadOnly ? [] : [own(annotations, 'destructiveHint') === false ? 'writes' : 'may destroy']),
    ...(definition.extent && parameterGaps(definition).length > 0 ? [wordsAt(definition.extent)] : []),
  ];
}

/** The type as plain JSON, without its places and comments. */
function portable(type: Type): Type | undefined {
  let [room, depth, deepest] = [LONGEST_TYPE, 0, 0];
  const text = JSON.stringify(type, (key, value: unknown) =>
    room-- < 0 || ['at', 'doc', 'names', 'label'].includes(key) ? undefined : value,
  );
  for (const [bracket] of text.replace(/"(\\.|[^"\\])*"/g, '').matchAll(/[[\]{}]/g))
    deepest = Math.max(deepest, (depth += '[{'.includes(bracket) ? 1 : -1));
  return room < 0 || text.length > LONGEST_TYPE || deepest > DEEPEST_TYPE ? undefined : (JSON.parse(text) as Type);
}
