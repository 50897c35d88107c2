// Whether a harmful value gets to a sink. The prover and a few standard values propose, and evaluation confirms.
import { VALUE } from '../constraints/values.js';
import { gather, memoised } from '../model/collections.js';
import { type Expression, literal, reachableFrom } from '../model/expression.js';
import type { Flow } from '../model/handler.js';
import { isList, type Json, own } from '../model/json.js';
import { expressionMeaning } from '../model/meaning.js';
import type { Tool } from '../model/project.js';
import type { Term } from '../model/term.js';
import { cachePerRun, withSpareBudget } from '../prover/budget.js';
import { enforces, implies, type Proof } from '../prover/index.js';
import { Numbering } from '../terms/numbering.js';
import { asText } from '../terms/outcomes.js';
import { type Scene, sceneFor } from '../terms/scene.js';
import { NO, PERHAPS, Trial, type Truth, YES } from '../terms/trial.js';
import { isApplied, paramsBehind, paramsIn, type Route, routesTo, pathBetween } from '../terms/walk.js';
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

const verdicts = cachePerRun<Verdict>();
const entries = memoised<object, Map<string, Entry>>(() => new Map());

/** The same number for terms that every trial treats alike, in whichever handler of a run. */
const formsFor = memoised((_verdicts: object): ((term: Term) => number) => {
  const numbering = new Numbering();
  const formOf: (term: Term) => number = memoised((term: Term) =>
    term.kind === 'apply'
      ? numbering.of(term.operator, term.operands.map(formOf))
      : numbering.of(term.kind === 'setting' ? '?' : JSON.stringify(term), []),
  );
  return formOf;
});

/** A flow of a resource's template has no tool. Equal flows are judged once, whatever is tested of other parameters. */
export function verdictOn(tool: Tool | undefined, flow: Flow): Verdict {
  const { param, sink, dialect, isWhole, value } = flow;
  const conditions = flow.conditions.filter((it) =>
    [...paramsBehind(it)].some((other) => pathBetween({ kind: 'argument', param: other }, param)),
  );
  const given = givenBy(flow.conditions, param, [value, ...conditions]);
  const known = verdicts();
  const terms = [value, ...conditions, ...given.keys()].map(formsFor(known));
  const entry = entryOf(tool, flow);
  const key = JSON.stringify([entry.key, param, sink, dialect, isWhole, terms, [...given.values()]]);
  if (!known.has(key)) known.set(key, judge(entry, { ...flow, conditions }, given));
  return known.get(key)!;
}

/** The argument is the whole command, code, path, URL or query, and no enforced check confines it. */
export function choosesFreely(tool: Tool, flow: Flow): boolean {
  return flow.isWhole && verdictOn(tool, flow).kind !== 'closed';
}

function entryOf(tool: Tool | undefined, { param, way }: Flow): Entry {
  const known = entries(tool ?? {});
  if (!known.has(param)) known.set(param, new Entry(tool, param, way[0]!.at));
  return known.get(param)!;
}

function judge(entry: Entry, flow: Flow, given: Scene['given']): Verdict {
  const { sink, param } = flow;
  if (entry.texts.length === 0 || isBoundByGuard(entry, flow)) return CLOSED;
  const scene = { ...sceneFor(param, sink), isList: entry.isList, given, meter: { steps: 0 } };
  const verdict = new Search(entry, flow, scene).verdict();
  if (verdict.kind !== 'open' || sink !== 'url') return verdict;
  // Whether an address from a setting ends at its host is not known.
  return new Search(entry, flow, { ...scene, setting: `${scene.setting}/v1/`, meter: { steps: 0 } }).verdict().kind ===
    'open'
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

/** The outcomes that the conditions fix, of those tests of other parameters that `asking` may hold. */
function givenBy(conditions: readonly Term[], param: string, asking: readonly Term[]): Map<Term, boolean> {
  const given = new Map<Term, boolean>();
  const asked = new Set(gather(asking, (term) => [...paramsBehind(term)]));
  const isAsked = (other: string): boolean => other !== param && asked.has(other);
  const note = (term: Term, truth: boolean): void => {
    if (isApplied(term, 'not')) note(term.operands[0]!, !truth);
    else if (isApplied(term, truth ? 'and' : 'or')) for (const operand of term.operands) note(operand, truth);
    else if ([...paramsIn(term)].every(isAsked)) given.set(term, truth);
  };
  for (const condition of conditions) note(condition, true);
  return given;
}

const proofs = cachePerRun<Proof>();

// Steps are counted as the prover's are: the flows of a run share a budget, but each first has some steps free.
const FREE_STEPS = 5000;
const STEPS_PER_FLOW = 1_000_000;
const STEPS_PER_RUN = 10_000_000;
const spending = cachePerRun<number>();
const spentInRun = (): number => spending().get('steps') ?? 0;

class Search {
  readonly #marks: Marks;
  readonly #harmless: Trial;
  readonly #routes: readonly Route[];
  /** The values that would do harm, were they let through. */
  readonly #harmful = new Set<string>();
  #isDoubtful = false;

  constructor(
    private readonly entry: Entry,
    private readonly flow: Flow,
    private readonly scene: Scene,
  ) {
    this.#harmless = new Trial(scene, HARMLESS);
    this.#marks = new Marks(flow, scene);
    this.#routes = routesTo(flow.param, flow.value);
  }

  verdict(): Verdict {
    const { sink, isWhole } = this.flow;
    const standard = [...((isWhole && WHOLES[sink]) || []), ...Object.keys(ATTACKS[sink])];
    const works = (text: string): boolean => this.#works(text);
    const witness = this.#marks.candidates(sink, standard).find(works) ?? this.#proposed().find(works);
    spending().set('steps', spentInRun() + Math.max(0, this.scene.meter!.steps - FREE_STEPS));
    if (witness !== undefined) return { kind: 'open', witness: this.entry.holding(witness) };
    return this.#isDoubtful ? DOUBTFUL : CLOSED;
  }

  /** What is not judged does not pass. */
  #isOutOfSteps(): boolean {
    const { steps } = this.scene.meter!;
    const isOut = steps > STEPS_PER_FLOW || (steps > FREE_STEPS && spentInRun() > STEPS_PER_RUN);
    this.#isDoubtful ||= isOut;
    return isOut;
  }

  #works(text: string): boolean {
    const first = new Trial(this.scene, text);
    return this.#routes.some((route) => {
      const trial = first.along(route);
      if (this.#isOutOfSteps() || trial.passes([]) === NO) return false;
      let truth = this.#harmOf(trial, text);
      if (truth !== NO) this.#harmful.add(text);
      if (truth !== NO) truth = Math.min(truth, trial.passes(this.flow.conditions)) as Truth;
      if (truth !== NO) truth = Math.min(truth, this.entry.admits(text)) as Truth;
      this.#isDoubtful ||= truth === PERHAPS;
      return truth === YES;
    });
  }

  #harmOf(trial: Trial, text: string): Truth {
    const { flow } = this;
    const { value, isGuess, throws } = trial.run(flow.value);
    if (throws) return NO;
    const whole = asText(isList(value) ? value[0] : value);
    // A path leaves its folder by climbing, or by starting afresh.
    const climbs = text.includes('..') || (text.includes('%2e%2e') && whole.includes('../'));
    if (flow.sink === 'file' && !climbs && !whole.startsWith(text.slice(0, 4))) return NO;
    // A climb was cut off, if single dots or a lone one do the same.
    const level = flow.sink === 'file' && climbs ? [text.replace(/\.\.|%2e%2e/g, '.'), '.'] : [];
    if (level.some((it) => value === new Trial(this.scene, it).along(trial.route).run(flow.value).value)) return NO;
    const arrives = flow.isWhole && WHOLES[flow.sink]?.includes(text) && whole.includes(text);
    const usual = flow.sink === 'url' ? undefined : this.#harmless.along(trial.route).run(flow.value).value;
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
    return exampleOf(premise, patterns.join('|')).kind === 'proved' ? [] : gather(patterns, found);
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
