// Recognises the tests that keep a path in a folder, or a URL on listed hosts.
// A false pass is the worst outcome, so a test counts only if its form is known and no value that is tried beats it.
import { memoised } from '../model/collections.js';
import type { BuiltinName } from '../model/expression.js';
import type { Sink, Use } from '../model/handler.js';
import type { Tool } from '../model/project.js';
import type { Term } from '../model/term.js';
import { asText } from '../terms/outcomes.js';
import { sceneFor } from '../terms/scene.js';
import { Trial } from '../terms/trial.js';
import { isApplied, paramsIn, partsOf, respelt, termsWithin } from '../terms/walk.js';
import { verdictOn } from './verdicts.js';

/** What policy asks, without arguments, of a value for each sink. */
export const BARE_DEMANDS: Readonly<Partial<Record<Sink, BuiltinName>>> = {
  file: 'within',
  url: 'hosts',
  sql: 'SelectOnly',
  argument: 'not_option',
};

/** Stands for a root or a host that the code does not fix. */
export const FROM_SETTING = Symbol('from a setting');
export type Bound = string | typeof FROM_SETTING;

interface Check {
  readonly subject: Term;
  readonly bounds: readonly Bound[];
}

/** Whether another parameter may name the root. */
type IsFolder = (param: string) => boolean;

/** Terms share parts, so a walk along each guard could grow without bound. */
const MOST_STEPS = 5000;

/** After one of these, a path or a URL is the same one. */
const RESPELLS = /^(either|when|trim\w*|lower|replace\w+|concat|path\.(resolve|normalize)|url\.(resolve|part))$/;

/**
 * The roots or hosts that a parameter is held to wherever it is used. Undefined if some use is not held to any.
 * For another sink, only a `checks` entry counts.
 */
export function boundsOf(tool: Tool, param: string, sink: Sink): readonly Bound[] | undefined {
  const known = boundsByTool(tool);
  const key = `${sink} ${param}`;
  if (!known.has(key)) known.set(key, findBounds(tool, param, sink));
  return known.get(key);
}

const boundsByTool = memoised<Tool, Map<string, readonly Bound[] | undefined>>(() => new Map());

function findBounds(tool: Tool, param: string, sink: Sink): readonly Bound[] | undefined {
  const handler = tool.declaration?.handler;
  // A path that is written into a file, as in a log, opens nothing.
  const uses = usesOf(tool, param).filter(({ isContent }) => !isContent || sink !== 'file');
  if (uses.length === 0 || uses.some((use) => use.param !== param)) return undefined;
  const bounds = new Set<Bound>();
  const isClosed = (value: Term, conditions: readonly Term[]): boolean =>
    verdictOn(tool, {
      param,
      sink,
      value,
      conditions,
      isWhole: true,
      isGuess: false,
      way: [{ name: '', at: handler!.at }],
    }).kind === 'closed';
  // An argument that chooses the root is judged for that itself.
  const isFolder = (other: string): boolean =>
    sink === 'file' &&
    other !== param &&
    handler!.flows.some((flow) => flow.param === other && flow.sink === sink && flow.isWhole);
  const checksIn = checksOf(param, sink, isFolder);
  let steps = 0;
  const isHeld = (value: Term, conditions: readonly Term[]): boolean => {
    if (!paramsIn(value).has(param)) return true;
    if (++steps > MOST_STEPS) return false;
    if (isApplied(value, 'when')) return isHeld(value.operands[0]!, [...conditions, value.operands[1]!]);
    const checks =
      isApplied(value, 'path.basename') && sink === 'file'
        ? [{ subject: value, bounds: [FROM_SETTING] as const }]
        : checksIn(conditions);
    if (checks?.some(({ subject }) => spellingsOf(subject, param).has(respelt(value)))) {
      for (const bound of checks.flatMap((check) => check.bounds)) bounds.add(bound);
      return isClosed(value, conditions);
    }
    return value.kind === 'apply' && partsOf(value).every((part) => isHeld(part, conditions));
  };
  const flows = handler!.flows.filter((flow) => flow.param === param && flow.sink === sink);
  const isSound =
    uses.every(({ value, conditions }) => isHeld(value, conditions)) &&
    flows.every((flow) => verdictOn(tool, flow).kind === 'closed');
  return isSound && bounds.size > 0 ? [...bounds] : undefined;
}

/** A field is also used where its object is. None where the handler was not followed to its end, since a use may then be missing. */
export function usesOf({ declaration }: Tool, param: string): readonly Use[] {
  const handler = declaration?.handler;
  if (!handler || handler.isCutShort) return [];
  return [...handler.flows, ...handler.uses].filter((use) => `${param}.`.startsWith(`${use.param}.`));
}

/** What was tested, and all that it was made from without a change of place. */
function spellingsOf(subject: Term, param: string): ReadonlySet<Term> {
  const spellings = new Set([subject]);
  for (const term of spellings) {
    spellings.add(respelt(term));
    // What lies in a folder that is under the root is under it too.
    if (isApplied(term, 'path.dirname') && isApplied(term.operands[0], 'path.resolve')) spellings.add(term.operands[0]);
    if (term.kind !== 'apply' || !RESPELLS.test(term.operator)) continue;
    // What is put before it changes the place.
    const parts = isApplied(term, 'either')
      ? term.operands
      : isApplied(term, 'path.resolve') && term.operands.length > 1
        ? []
        : term.operands.slice(0, 1);
    for (const part of parts) if (paramsIn(part).has(param)) spellings.add(part);
  }
  return spellings;
}

/** One of these has passed on every path that has a value. Undefined if on some path none has. */
type ChecksIn = (conditions: readonly Term[]) => readonly Check[] | undefined;

function checksOf(param: string, sink: Sink, isFolder: IsFolder): ChecksIn {
  const known = [new Map<Term, readonly Check[] | undefined>(), new Map<Term, readonly Check[] | undefined>()] as const;
  const ofAll = (terms: readonly Term[], wanted: boolean): readonly Check[] | undefined => {
    const found = terms.map((term) => visit(term, wanted)).filter((checks) => checks !== undefined);
    return found.length > 0 ? [...new Set(found.flat())] : undefined;
  };
  const work = (term: Term, wanted: boolean): readonly Check[] | undefined => {
    if (isApplied(term, 'not')) return visit(term.operands[0]!, !wanted);
    if (isApplied(term, wanted ? 'and' : 'or')) return ofAll(term.operands, wanted);
    if (isApplied(term, ['and', 'or']))
      return term.operands.every((operand) => visit(operand, wanted)) ? ofAll(term.operands, wanted) : undefined;
    const tested = isApplied(term, 'isSome') ? term.operands[0]! : term;
    if (tested.kind === 'argument') return tested.param === param && !wanted ? [] : undefined;
    const check = paramsIn(term).has(param) ? checkOf(term, wanted, param, sink, isFolder) : undefined;
    return check && [check];
  };
  const visit = (term: Term, wanted: boolean): readonly Check[] | undefined => {
    const results = known[wanted ? 1 : 0];
    if (!results.has(term)) results.set(term, work(term, wanted));
    return results.get(term);
  };
  return (conditions) => ofAll(conditions, true);
}

function checkOf(test: Term, wanted: boolean, param: string, sink: Sink, isFolder: IsFolder): Check | undefined {
  if (test.kind !== 'apply' || test.operands.length < 2) return undefined;
  const [subject, other] = (paramsIn(test.operands[0]!).has(param) ? test.operands : test.operands.toReversed()) as [
    Term,
    Term,
  ];
  if (
    ![...paramsIn(other)].every(isFolder) ||
    isApplied(subject, ['path.extension', 'path.basename', 'typeOf', 'length'])
  )
    return undefined;
  const text = new Trial(sceneFor(param, sink), '').run(other).value;
  if (test.operator === 'vouchedFor') return wanted && text === sink ? { subject, bounds: [FROM_SETTING] } : undefined;
  const isListed = test.operator === 'equals' || (test.operator === 'includes' && subject === test.operands[1]);
  const form = isListed ? 'listed' : subject === test.operands[0] ? test.operator : undefined;
  if (sink === 'file') return pathCheckOf(form, wanted, subject, other, asText(text), isFolder);
  return sink === 'url' && wanted ? hostCheckOf(form, subject, other, asText(text)) : undefined;
}

function valuesOf(term: Term): Bound[] {
  if (isApplied(term, ['list', 'either', 'when', 'some'])) return partsOf(term).flatMap(valuesOf);
  if (isApplied(term, 'path.resolve') && term.operands.length === 1) return valuesOf(term.operands[0]!);
  return [term.kind === 'constant' ? String(term.value) : FROM_SETTING];
}

function pathCheckOf(
  form: string | undefined,
  wanted: boolean,
  subject: Term,
  other: Term,
  text: string,
  isFolder: IsFolder,
): Check | undefined {
  const climbs = !wanted && /^\.\.\/?$/.test(text);
  if (isApplied(subject, 'path.relative')) {
    const [root, path] = subject.operands as [Term, Term];
    const holds = (climbs && form === 'startsWith') || (wanted && form === 'listed' && text === '');
    return holds && [...paramsIn(root)].every(isFolder)
      ? pathCheckOf('path.isUnder', true, path, root, '', isFolder)
      : undefined;
  }
  if (climbs && form === 'startsWith' && isApplied(subject, 'path.normalize'))
    return { subject, bounds: [FROM_SETTING] };
  if (climbs && form === 'includes')
    return { subject: isApplied(subject, 'split') ? subject.operands[0]! : subject, bounds: [FROM_SETTING] };
  const bounds = valuesOf(other);
  const isRoot = (bound: Bound): boolean => bound === FROM_SETTING || /^\/+[^/.]/.test(bound);
  const holds = form === 'listed' || form === 'path.isUnder' || (form === 'startsWith' && text.endsWith('/'));
  return wanted && holds && bounds.every(isRoot) ? { subject, bounds } : undefined;
}

function hostCheckOf(form: string | undefined, subject: Term, other: Term, text: string): Check | undefined {
  const part = [...termsWithin([subject])].find((term) => isApplied(term, 'url.part'));
  const name = part?.kind === 'apply' && part.operands[1]!.kind === 'constant' ? part.operands[1]!.value : undefined;
  const hostsOf = (hostOf: (value: string) => string | undefined): Check | undefined => {
    const bounds = valuesOf(other).map((bound) => (bound === FROM_SETTING ? bound : hostOf(bound)));
    return bounds.every((bound) => bound !== undefined) ? { subject, bounds } : undefined;
  };
  const ofUrl = (url: string): string | undefined => URL.parse(url)?.hostname;
  if (name === 'hostname' || name === 'host') {
    if (form === 'endsWith' && text.startsWith('.')) return hostsOf((suffix) => `*${suffix}`);
    return form === 'listed' ? hostsOf((host) => ofUrl(`http://${host}`)) : undefined;
  }
  if (form === 'listed') return name === 'origin' || !part ? hostsOf(ofUrl) : undefined;
  return form === 'startsWith' && !part && /^https?:\/\/[^/]+\//.test(text) ? hostsOf(ofUrl) : undefined;
}
