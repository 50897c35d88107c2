// Whether a harmful value gets to a sink. The prover and a few standard values propose, and evaluation confirms.
import { VALUE } from '../constraints/values.js';
import { memoised } from '../model/collections.js';
import { type Expression, literal, reachableFrom } from '../model/expression.js';
import type { Flow } from '../model/handler.js';
import { isList, type Json, own } from '../model/json.js';
import { expressionMeaning } from '../model/meaning.js';
import type { Tool } from '../model/project.js';
import type { Term } from '../model/term.js';
import { cachePerRun, withSpareBudget } from '../prover/budget.js';
import { enforces, implies, type Proof } from '../prover/index.js';
import { asText, NO, PERHAPS, type Scene, sceneFor, Trial, type Truth, YES } from '../terms/trial.js';
import { isApplied, paramsIn, type Route, routesTo } from '../terms/walk.js';
import { ATTACKS, Marks, WHOLES } from './attacks.js';
import { Entry } from './entry.js';
import { escapes, HARMLESS } from './escapes.js';
import { allOf, lowered, meetsOneOf } from './lower.js';

export type Verdict =
  /** Every step and every check was evaluated on the witness. */
  | { readonly kind: 'open'; readonly witness: Json }
  /** A value gets there unless something that could not be evaluated stops it. */
  | { readonly kind: 'doubtful' }
  /** None was found. That is no proof that there is none. */
  | { readonly kind: 'closed' };

const CLOSED: Verdict = { kind: 'closed' };
const DOUBTFUL: Verdict = { kind: 'doubtful' };
const BOUNDS = { file: 'within', url: 'hosts' } as const;

const verdicts = memoised((_: object) => new WeakMap<Flow, Verdict>());
const NO_TOOL = {};

/** A flow of a resource's template has no tool. */
export function verdictOn(tool: Tool | undefined, flow: Flow): Verdict {
  const known = verdicts(tool ?? NO_TOOL);
  if (!known.has(flow)) known.set(flow, judge(entryOf(tool, flow), flow));
  return known.get(flow)!;
}

/** The argument is the whole command, code, path, URL or query, and no enforced check confines it. */
export function choosesFreely(tool: Tool, flow: Flow): boolean {
  return flow.isWhole && verdictOn(tool, flow).kind !== 'closed';
}

const entries = memoised((_: object) => new Map<string, Entry>());

function entryOf(tool: Tool | undefined, { param, way }: Flow): Entry {
  const known = entries(tool ?? {});
  if (!known.has(param)) known.set(param, new Entry(tool, param, way[0]!.at));
  return known.get(param)!;
}

function judge(entry: Entry, flow: Flow): Verdict {
  const { sink, param, conditions } = flow;
  if (entry.texts.length === 0 || isBoundByGuard(entry, flow)) return CLOSED;
  const scene = { ...sceneFor(param, sink), isList: entry.isList, given: givenBy(conditions, param) };
  const verdict = new Search(entry, flow, scene).verdict();
  if (verdict.kind !== 'open' || sink !== 'url') return verdict;
  // Whether an address from a setting ends at its host is not known.
  return new Search(entry, flow, { ...scene, setting: `${scene.setting}/v1/` }).verdict().kind === 'open'
    ? verdict
    : DOUBTFUL;
}

function isBoundByGuard({ guarded }: Entry, { sink, isWhole }: Flow): boolean {
  const callee = sink === 'file' || (sink === 'url' && isWhole) ? BOUNDS[sink] : undefined;
  if (!guarded || !callee) return guarded?.length === 0;
  return guarded.every(
    (type) => type.bindings?.length && enforces(type, { callee, args: undefined }).kind === 'proved',
  );
}

function givenBy(conditions: readonly Term[], param: string): Map<Term, boolean> {
  const given = new Map<Term, boolean>();
  const note = (term: Term, truth: boolean): void => {
    if (isApplied(term, 'not')) note(term.operands[0]!, !truth);
    else if (isApplied(term, truth ? 'and' : 'or')) for (const operand of term.operands) note(operand, truth);
    else if (!paramsIn(term).has(param)) given.set(term, truth);
  };
  for (const condition of conditions) note(condition, true);
  return given;
}

const proofs = cachePerRun<Proof>();

class Search {
  readonly #marks: Marks;
  readonly #routes: readonly Route[];
  /** The values that would do harm, were they let through. */
  readonly #harmful = new Set<string>();
  #isDoubtful = false;

  constructor(
    private readonly entry: Entry,
    private readonly flow: Flow,
    private readonly scene: Scene,
  ) {
    this.#marks = new Marks(flow, scene);
    this.#routes = routesTo(flow.param, flow.value);
  }

  verdict(): Verdict {
    const { sink, isWhole } = this.flow;
    const standard = [...((isWhole && WHOLES[sink]) || []), ...Object.keys(ATTACKS[sink])];
    const works = (text: string): boolean => this.#works(text);
    const witness = this.#marks.candidates(sink, standard).find(works) ?? this.#proposed().find(works);
    if (witness !== undefined) return { kind: 'open', witness: this.entry.holding(witness) };
    return this.#isDoubtful ? DOUBTFUL : CLOSED;
  }

  #works(text: string): boolean {
    return this.#routes.some((route) => {
      const trial = new Trial(this.scene, text, route);
      let truth = this.#harmOf(trial, text);
      if (truth !== NO) this.#harmful.add(text);
      if (truth !== NO) truth = Math.min(truth, trial.passes(this.flow.conditions)) as Truth;
      if (truth !== NO) truth = Math.min(truth, this.entry.admits(text)) as Truth;
      this.#isDoubtful ||= truth === PERHAPS;
      return truth === YES;
    });
  }

  #harmOf(trial: Trial, text: string): Truth {
    const { flow, scene } = this;
    const { value, isGuess, throws } = trial.run(flow.value);
    if (throws) return NO;
    const whole = asText(isList(value) ? value[0] : value);
    const arrives = flow.isWhole && WHOLES[flow.sink]?.includes(text) && whole.includes(text);
    const usual = flow.sink === 'url' ? undefined : new Trial(scene, HARMLESS, trial.route).run(flow.value).value;
    return Math.min(arrives ? YES : escapes(flow, value, usual, this.#marks), isGuess ? PERHAPS : YES) as Truth;
  }

  /** Values that pass the patterns and lengths which stopped the standard ones. */
  #proposed(): string[] {
    const { entry, flow } = this;
    const patterns = Object.entries(ATTACKS[flow.sink]).flatMap(([text, pattern]) =>
      pattern && this.#harmful.has(text) ? pattern : [],
    );
    if (patterns.length === 0) return [];
    const premise = allOf([
      meetsOneOf(entry.texts),
      entry.guarded && meetsOneOf(entry.guarded),
      lowered(flow.conditions, { param: flow.param, kind: 'string', isElement: entry.isList, at: entry.at }),
    ]);
    if (!premise || ![...reachableFrom(premise)].some(shapesText)) return [];
    const found = (pattern: string): string[] => {
      const proof = exampleOf(premise, pattern);
      return proof.kind === 'refuted' ? [own(proof.witness, 'value') as string] : [];
    };
    return exampleOf(premise, patterns.join('|')).kind === 'proved' ? [] : patterns.flatMap(found);
  }
}

function shapesText(part: Expression): boolean {
  return part.kind === 'builtin' || part.kind === 'member';
}

/** Refuted by a text that meets both. */
function exampleOf(premise: Expression, pattern: string): Proof {
  const known = proofs();
  const key = `${pattern} ${expressionMeaning(premise)}`;
  const operand: Expression = { kind: 'builtin', name: 'pattern', args: [VALUE, literal(pattern)] };
  const ask = (): Proof => implies(new Map([['value', { kind: 'string' }]]), premise, { kind: 'not', operand });
  if (!known.has(key)) known.set(key, withSpareBudget(ask));
  return known.get(key)!;
}
