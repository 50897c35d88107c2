import { type Json, sameJson } from '../model/json.js';
import { code } from '../model/wording.js';
import type { Environment } from '../constraints/outcome.js';
import { Budget, OutOfSteps } from './budget.js';
import type { Formula } from './formula.js';
import { Question } from './question.js';
import { assembled, Search } from './search.js';
import { type Origin, type Place, read, type Term } from './terms.js';

/** A run-time value with which a witness was confirmed. */
export interface Assumption {
  readonly of: 'field' | 'fact' | 'file';
  readonly name: string;
  readonly value: Json;
}

export type Proof =
  | { readonly kind: 'proved' }
  /** The evaluator has confirmed the witness, with what is `assuming` as its run-time facts. */
  | { readonly kind: 'refuted'; readonly witness: Json; readonly assuming?: readonly Assumption[] }
  | { readonly kind: 'unproven'; readonly reason: string };

const FILE_KINDS = { file: 'a file', directory: 'a folder', other: 'a special file', missing: 'missing' };

export const PROVED: Proof = { kind: 'proved' };
const UNDECIDED: Proof = { kind: 'unproven', reason: 'neither a proof nor a counterexample was found' };

/** A claim, told by what would refute it. */
export interface Conjecture {
  /** True of exactly the counterexamples. */
  readonly state: (question: Question) => Formula;
  readonly witness: (valueOf: (variable: string) => Json) => Json;
  /** The evaluator's word on a witness. */
  readonly confirms: (witness: Json, environment: Environment) => boolean;
}

export function withBudget(work: (budget: Budget) => Proof): Proof {
  try {
    return work(new Budget());
  } catch (error) {
    if (!(error instanceof OutOfSteps)) throw error;
    return { kind: 'unproven', reason: error.message };
  }
}

export function settle({ state, witness: witnessOf, confirms }: Conjecture, budget: Budget): Proof {
  const question = new Question(budget);
  const search = new Search(question);
  const finding = search.solve(question.stated(state));
  if (finding.kind === 'impossible') return PROVED;
  if (finding.kind === 'open')
    return finding.dependsOn ? { kind: 'unproven', reason: `it depends on ${finding.dependsOn}` } : UNDECIDED;

  const model = new Map([...search.suppliedForElements, ...finding.model]);
  const witness = witnessOf((name) => assembled(question.variable(name), model));
  if (confirms(witness, {})) return { kind: 'refuted', witness };
  const assumptions = new Map<string, Assumption>();
  const environment = hostOf(
    new Map(Array.from(model.keys(), (place) => [place, assembled(place, model)])),
    assumptions,
  );
  return confirms(witness, environment) ? { kind: 'refuted', witness, assuming: [...assumptions.values()] } : UNDECIDED;
}

/** A host that answers as the model says, and notes what it was asked. One question always gets one answer. */
function hostOf(model: ReadonlyMap<Place, Json>, assumptions: Map<string, Assumption>): Environment {
  const answer = (
    of: Assumption['of'],
    name: string,
    args: readonly Json[],
    termsOf: (origin: Origin) => readonly Term[] | false,
    fallback: Json,
  ): Json => {
    const namesakes = [...model.keys()].filter(({ origin }) => termsOf(origin));
    const isAsked = ({ origin }: Place): boolean =>
      sameJson(
        (termsOf(origin) || []).map((term) => read(term, model) ?? null),
        args,
      );
    const place = namesakes.find(isAsked) ?? namesakes[0];
    const value = place ? model.get(place)! : fallback;
    assumptions.set(name, { of, name, value });
    return value;
  };
  const shown = (args: readonly Json[]): string =>
    args.length > 0 ? `(${args.map((arg) => JSON.stringify(arg)).join(', ')})` : '';
  return {
    field: (capability, name) =>
      answer(
        'field',
        `${capability}.${name}`,
        [],
        (origin) => origin.kind === 'field' && origin.capability === capability && origin.name === name && [],
        '/srv/data',
      ),
    fact: (name, args) => {
      const isSame = (origin: Origin & { kind: 'fact' }): boolean =>
        origin.name === name && (name !== 'user' || read(origin.args[0]!, model) === args[0]);
      const title = name === 'user' ? `user.${args[0] as string}${shown(args.slice(1))}` : name + shown(args);
      return answer('fact', title, args, (origin) => origin.kind === 'fact' && isSame(origin) && origin.args, false);
    },
    fileKind: (path) => {
      const kind = answer('file', path, [path], (origin) => origin.kind === 'file' && [origin.path], 'missing');
      if (kind === 'file' || kind === 'directory' || kind === 'other') return kind;
      assumptions.set(path, { of: 'file', name: path, value: 'missing' });
      return 'missing';
    },
  };
}

/** To end a message, as " when `user.admin` is `false`". Empty if nothing is assumed. */
export function whenAssumed(assumptions: readonly Assumption[] = []): string {
  const parts = assumptions.map(
    ({ of, name, value }) =>
      `${code(name)} is ${of === 'file' ? FILE_KINDS[value as keyof typeof FILE_KINDS] : code(JSON.stringify(value))}`,
  );
  return parts.length === 0 ? '' : ` when ${parts.join(' and ')}`;
}
