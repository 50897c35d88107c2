// Runs a handler's terms on one value of one parameter.
import { gather, memoised } from '../model/collections.js';
import type { Json } from '../model/json.js';
import type { Term } from '../model/term.js';
import { leafOf } from '../schemas/leaves.js';
import { detailedShapeOf } from '../schemas/shape.js';
import { validate } from '../schemas/validate.js';
import { asText, elementOf, type Outcome, outcomeOf, sizeOf, stepOf } from './outcomes.js';
import { mentions, type Scene, WORD } from './scene.js';
import {
  type Applied,
  hasChoice,
  isApplied,
  paramsBehind,
  paramsIn,
  pathBetween,
  respelt,
  type Route,
  speltIn,
  termsWithin,
} from './walk.js';

export const [NO, PERHAPS, YES] = [0, 1, 2] as const;
export type Truth = typeof NO | typeof PERHAPS | typeof YES;

const LARGEST_VALUE = 20_000;

const ORDERS = ['<', '<=', '>', '>='] as const;
const COMPARISONS = ['equals', 'includes', 'length', ...ORDERS] as const;
/** A value must be of a kind to pass these, so one that fails them is refused whatever was done to it before. */
const SELECTIVE = ['includes', 'matches', 'match', 'startsWith', 'path.isUnder'] as const;

export const shapeIn = memoised((text: Term) =>
  detailedShapeOf(text.kind === 'constant' ? (JSON.parse(String(text.value)) as Json) : {}),
);

/** What has been worked out of one term. */
interface Known {
  outcome: Outcome | undefined;
  holds: Truth | undefined;
  fails: Truth | undefined;
}

type Memory = Map<Term, Known>;

const sharedBy = memoised(({ param }: Scene) => ({
  /** For what no value and no route changes. */
  memory: new Map() as Memory,
  /** `a.b`, `a`, and the arguments as a whole. */
  holders: [...param.split('.').map((_, index, steps) => steps.slice(0, steps.length - index).join('.')), ''],
}));

export class Trial {
  /** Grows as alternatives are met, so that one value is one value throughout. */
  readonly route: Map<Term, Term>;
  #own: Memory | undefined;
  readonly #ofScene: ReturnType<typeof sharedBy>;

  constructor(
    private readonly scene: Scene,
    private readonly value: Json,
    route?: Route,
    private readonly shared: Memory = new Map(),
    /** For one round of a loop over text. What the characters have no part in is left to the `outer` trial. */
    private readonly round?: { readonly outer: Trial; readonly characters: string },
  ) {
    this.route = new Map(route);
    this.#ofScene = sharedBy(scene);
  }

  /** Whether the conditions can hold, with the guards of the route so far. */
  passes(conditions: readonly Term[]): Truth {
    const guards = gather([...this.route.values()], (option) => (isApplied(option, 'when') ? option.operands[1]! : []));
    return this.#all([...guards, ...conditions], true);
  }

  run(term: Term): Outcome {
    if (this.round && !speltIn(term)) return this.round.outer.run(term);
    return (this.#knownOf(term).outcome ??= this.#bounded(term, this.#run(term)));
  }

  /** The same value on a route. What no route changes is worked out once. */
  along(route: Route): Trial {
    return new Trial(this.scene, this.value, route, this.shared);
  }

  #knownOf(term: Term): Known {
    if (this.scene.meter) this.scene.meter.steps++;
    const memory = this.#memoryOf(term);
    let known = memory.get(term);
    if (!known) memory.set(term, (known = { outcome: undefined, holds: undefined, fails: undefined }));
    return known;
  }

  #memoryOf(term: Term): Memory {
    if (!this.#isSwayed(term)) return this.#ofScene.memory;
    return hasChoice(term) ? (this.#own ??= new Map()) : this.shared;
  }

  /** The parameter, or an object that holds it, has a part in the term or in choosing it. */
  #isSwayed(term: Term): boolean {
    const behind = paramsBehind(term);
    if (behind.size > 0) for (const name of this.#ofScene.holders) if (behind.has(name)) return true;
    return false;
  }

  /** Data that holds its parts many times over would double with each step. */
  #bounded(term: Term, outcome: Outcome): Outcome {
    const size = term.kind === 'apply' ? sizeOf(outcome.value) : 0;
    if (this.scene.meter) this.scene.meter.steps += size >> 6;
    if (size <= LARGEST_VALUE) return outcome;
    return this.#mentions(term) ? { value: this.value, isGuess: true } : { value: this.scene.setting };
  }

  #mentions(term: Term): boolean {
    return mentions(this.scene, term);
  }

  #run(term: Term): Outcome {
    const { setting } = this.scene;
    if (term.kind === 'constant') return { value: term.value ?? undefined };
    if (term.kind !== 'apply') return { value: this.#mentions(term) ? this.value : setting };
    const [first] = term.operands as [Term];
    switch (term.operator) {
      case 'either':
        return this.run(this.#optionOf(term));
      case 'when':
        return this.#kept(term) ?? this.run(first);
      case 'character':
        return this.round ? { value: this.round.characters } : this.run(first);
      case 'some':
        return this.#sifted(term) ?? this.run(first);
      case 'scrambled':
        return { value: WORD };
      case 'list':
        return this.#list(term);
      case 'element':
        return elementOf(this.run(first), this.value);
      default:
        return stepOf(
          this.scene,
          term,
          term.operands.map((operand) => this.run(operand)),
        );
    }
  }

  /** A trial for each character of a text. */
  #spelling(text: Term): Trial[] {
    return Array.from(asText(this.run(text).value), (character) => this.#at(character));
  }

  #at(characters: string): Trial {
    return new Trial(this.scene, this.value, undefined, undefined, { outer: this, characters });
  }

  /** `"".join(c for c in name if c.isalnum())` */
  #sifted({ operands: [element, ...sieve] }: Applied): Outcome | undefined {
    const text = speltIn(element) ?? speltIn(sieve[0]);
    const tried = text ? this.#spelling(text) : this.#spellingAsWholes(element!, sieve[0]);
    if (!tried) return undefined;
    const outcomes = tried.map((trial) => trial.run(element!));
    const truths = tried.map((trial) => trial.passes(sieve));
    const kept = outcomes.filter((_, place) => truths[place] !== NO);
    const isGuess = truths.includes(PERHAPS) || (text && this.run(text).isGuess);
    return outcomeOf(kept.map((it) => asText(it.value)).join(''), kept, isGuess);
  }

  /** Where the parameter is not known to be text, a loop meets the parameter itself. */
  #spellingAsWholes(element: Term, sieve: Term | undefined): Trial[] | undefined {
    const { value, scene } = this;
    if (!sieve || scene.isList || typeof value !== 'string' || !this.#mentions(sieve)) return undefined;
    if ([...termsWithin([element, sieve])].some((part) => isApplied(part, 'element'))) return undefined;
    return Array.from(value, (character) => new Trial(scene, character));
  }

  /** `if c.isalnum(): safe += c`: the characters that pass are added in one round. What the others add is not known. */
  #kept({ operands: [value, guard] }: Applied): Outcome | undefined {
    const text = this.round ? undefined : speltIn(value) && speltIn(guard);
    if (!text) return undefined;
    const all = this.#spelling(text);
    const passing = all.filter((trial) => trial.#test(guard!, true) !== NO);
    const outcome = this.#at(passing.map(({ round }) => round!.characters).join('')).run(value!);
    const isExact = all.every((trial) => trial.#test(guard!, true) === YES);
    return outcomeOf(outcome.value, [outcome, this.run(text)], !isExact);
  }

  #optionOf(term: Applied): Term {
    if (this.route.has(term)) return this.route.get(term)!;
    // Text says more than a value that is missing.
    const ranks = term.operands.map((option) => this.#guardOf(option) * 2 + Number(!isMissing(option)));
    const best = term.operands[ranks.indexOf(Math.max(...ranks))]!;
    if (this.#isSwayed(term)) this.route.set(term, best);
    return best;
  }

  #guardOf(option: Term): Truth {
    return isApplied(option, 'when') ? this.#test(option.operands[1]!, true) : YES;
  }

  #list({ operands }: Applied): Outcome {
    const outcomes = operands.map((item) => {
      const [element] = isApplied(item, 'some') ? item.operands : [];
      const outcome = this.run(isApplied(element, 'element') ? element.operands[0]! : item);
      return element ? outcome : outcomeOf([outcome.value ?? null], [outcome]);
    });
    return outcomeOf(
      gather(outcomes, ({ value }) => value ?? []).filter((it) => it !== null),
      outcomes,
    );
  }

  #all(terms: readonly Term[], wanted: boolean): Truth {
    let least: Truth = YES;
    for (const term of terms) if ((least = Math.min(least, this.#test(term, wanted)) as Truth) === NO) break;
    return least;
  }

  #any(terms: readonly Term[], wanted: boolean): Truth {
    let most: Truth = NO;
    for (const term of terms) if ((most = Math.max(most, this.#test(term, wanted)) as Truth) === YES) break;
    return most;
  }

  /** Whether the term can have that truth. */
  #test(term: Term, wanted: boolean): Truth {
    if (term.kind === 'apply' && term.operator === 'not') return this.#test(term.operands[0]!, !wanted);
    if (this.round && !speltIn(term)) return this.round.outer.#test(term, wanted);
    const known = this.#knownOf(term);
    return wanted ? (known.holds ??= this.#decide(term, true)) : (known.fails ??= this.#decide(term, false));
  }

  #decide(term: Term, wanted: boolean): Truth {
    if (term.kind === 'constant') return Boolean(term.value) === wanted ? YES : NO;
    if (term.kind === 'apply') {
      const { operator, operands } = term;
      if (operator === 'and' || operator === 'or')
        return (operator === 'and') === wanted ? this.#all(operands, wanted) : this.#any(operands, wanted);
      if (operator === 'either') return this.#any(this.route.has(term) ? [this.route.get(term)!] : operands, wanted);
      if (operator === 'when') return Math.min(this.#guardOf(term), this.#test(operands[0]!, wanted)) as Truth;
      if (operator === 'every')
        return this.#ofCharacters(operands[0]!, wanted, wanted) ?? this.#test(operands[0]!, wanted);
      const ofAny = this.#ofCharacters(term, wanted, false);
      if (ofAny !== undefined) return ofAny;
      if (operator === 'settingInstead') return wanted ? NO : YES;
      if (operator === 'conforms' || operator === 'vouchedFor') return wanted ? this.#accepts(term) : YES;
    }
    if (!this.#mentions(term)) return this.scene.given?.get(term) === !wanted ? NO : YES;
    if (this.#isNoCheck(term)) return YES;
    const { value, isGuess, throws } = this.run(term);
    const isMet = !throws && Boolean(value) === wanted;
    if (!isGuess) return isMet ? YES : NO;
    const isPassedOn = isApplied(term, SELECTIVE) && term.operands.some((operand) => this.run(operand).isGuess);
    return !isMet && wanted && isPassedOn ? NO : PERHAPS;
  }

  /** Undefined unless the test is of a character of the value. */
  #ofCharacters(test: Term, wanted: boolean, needsAll: boolean): Truth | undefined {
    const text = this.round ? undefined : speltIn(test);
    if (!text || !this.#mentions(text)) return undefined;
    if (this.run(text).isGuess) return PERHAPS;
    const truths = this.#spelling(text).map((trial) => trial.#test(test, wanted));
    return (needsAll ? Math.min(YES, ...truths) : Math.max(NO, ...truths)) as Truth;
  }

  /** The caller can meet it by another argument or by the list's size, or it only bounds a size by a setting. */
  #isNoCheck(term: Term): boolean {
    if (!isApplied(term, COMPARISONS)) return false;
    if (this.scene.sink === 'file' && isRootTest(term)) return false;
    const isOfList = (part: Term): boolean =>
      this.scene.isList === true && isApplied(part, ['length', 'typeOf']) && part.operands[0]!.kind === 'argument';
    const isOpen = (part: Term): boolean =>
      !this.#mentions(part) && (paramsIn(part).size > 0 || (isApplied(term, ORDERS) && !isNumber(this.run(part))));
    return isOfList(term) || term.operands.some((part) => isOfList(part) || isOpen(part));
  }

  #accepts({ operator, operands }: Applied): Truth {
    const [subject, detail] = operands as [Term, Term];
    const path = pathBetween(subject, this.scene.param);
    if (!path && !this.#mentions(subject)) return YES;
    if (operator === 'vouchedFor') return this.run(detail).value === this.scene.sink ? NO : YES;
    const { value, isGuess } = path ? { value: this.value, isGuess: false } : this.run(subject);
    if (isGuess || typeof value === 'object') return PERHAPS;
    const faults = validate(leafOf(shapeIn(detail), path ?? []).schema, value ?? null);
    return faults.length === 0 ? YES : faults[0]!.keyword === 'undecided' ? PERHAPS : NO;
  }
}

/** Whether a joined path is the very folder that another argument names. That argument answers for the folder. */
function isRootTest({ operator, operands }: Applied): boolean {
  const parts = operator === 'equals' ? operands.map(respelt) : [];
  const isJoined = (part: Term): boolean => isApplied(part, ['path.resolve', 'path.join', 'path.append']);
  return parts.some(isJoined) && parts.some(({ kind }) => kind === 'argument');
}

function isNumber({ value }: Outcome): boolean {
  return typeof value === 'number';
}

function isMissing(option: Term): boolean {
  const value = isApplied(option, 'when') ? option.operands[0]! : option;
  return value.kind === 'constant' && (value.value ?? '') === '';
}
