import { objectionsToCall } from '../constraints/calls.js';
import { type Environment, Fault, isKnown } from '../constraints/outcome.js';
import { type Objection, objectionsTo } from '../constraints/values.js';
import { isObject, type JsonObject, own } from '../model/json.js';
import type { Level } from '../model/level.js';
import { bindingsWithin, type Field, membersOf } from '../model/type.js';
import { type Answers, tell } from './answers.js';
import type { GuardedTool } from './compiled.js';
import { HostFacts } from './facts.js';
import { kindHiddenIn } from './json-text.js';
import { isAboutPaths, judgedPaths, partsOfTool, rootsAmong } from './needs.js';
import { Unresolvable } from './paths/links.js';
import { PathJudge, type PathView } from './paths/path-judge.js';
import { judgeResult, type ResultVerdict } from './results.js';
import { objectionsToScopes } from './scopes.js';
import { holdsMeaning, stringsOf, textsIn } from './typed-values.js';
import { callViolation, type Violation, violationsOf } from './violation.js';

/** Holds one tool's calls and results to its contract, with the host's facts and the real file system. */
export class ToolJudge {
  readonly facts: HostFacts;
  readonly #paths: PathJudge | undefined;
  readonly #fingerprints: readonly Field[];
  /** The parameters that take text, or else a constrained list or object. */
  readonly #unpackable: readonly { readonly name: string; readonly kind: string }[];

  constructor(
    readonly tool: GuardedTool,
    levels: ReadonlyMap<string, Level>,
    documentFault: Environment['documentFault'],
  ) {
    const { expressions } = partsOfTool(tool);
    const paths = judgedPaths(tool);
    this.facts = new HostFacts(tool.fields, rootsAmong(expressions), levels, documentFault);
    if (paths.length > 0 || [...expressions].some(isAboutPaths)) this.#paths = new PathJudge(paths, expressions);
    this.#fingerprints = tool.params.filter(({ type }) => holdsMeaning(type, 'Fingerprint'));
    this.#unpackable = tool.params.flatMap(({ name, type }) =>
      (type.kind === 'union' ? membersOf(type) : [])
        .filter((member) => member.kind !== 'string' && bindingsWithin(member).length > 0)
        .map(({ kind }) => ({ name, kind })),
    );
  }

  /** Each fingerprint that a call quotes, by the name of its place. */
  fingerprintsIn(values: JsonObject): [string, string][] {
    return this.#fingerprints.length > 0 && isObject(values)
      ? stringsOf(this.#fingerprints, values, 'Fingerprint')
      : [];
  }

  judgeCall(answers: Answers, withScopes: boolean): Violation[] {
    try {
      const values = answers.call.arguments;
      if (!isObject(values)) return [callViolation('type', 'the arguments are not an object')];
      const granted = withScopes && this.tool.scopes.length > 0 ? grantedScopes(answers) : undefined;
      if (granted instanceof Fault) return [callViolation('scope', granted.reason)];
      const objectionsIn = (reading: JsonObject, environment: Environment): Objection[] => {
        const objections = objectionsToCall(this.tool, reading, environment);
        return granted && objections.length === 0
          ? objectionsToScopes(this.tool, reading, granted, environment)
          : objections;
      };
      const environment = this.facts.environment(answers);
      const violations = this.#paths
        ? judgePaths(this.#paths, answers, environment, objectionsIn)
        : violationsOf(objectionsIn(values, environment));
      return violations.length > 0 ? violations : this.#packedValues(values);
    } catch (error) {
      return undecided(answers, error);
    }
  }

  /** `result` is a complete result that is no error. */
  judgeResult(answers: Answers, result: JsonObject): ResultVerdict {
    const { returns } = this.tool;
    if (!returns) return { violations: [] };
    try {
      const environment = this.facts.plainEnvironment(answers);
      return judgeResult(returns, result, (value) => objectionsTo(returns, value, environment, 'result'));
    } catch (error) {
      return { violations: undecided(answers, error) };
    }
  }

  #packedValues(values: JsonObject): Violation[] {
    return this.#unpackable.flatMap(({ name, kind }) => {
      const value = own(values, name);
      if (typeof value !== 'string' || kindHiddenIn(value) !== kind) return [];
      const message = `the text is a JSON ${kind}, which some servers unpack; send the ${kind} itself`;
      return [{ parameter: name, constraint: 'type', message }];
    });
  }
}

function judgePaths(
  paths: PathJudge,
  { call, host }: Answers,
  environment: Environment,
  objectionsIn: (values: JsonObject, environment: Environment) => Objection[],
): Violation[] {
  const hostTexts = new Set<string>();
  const field: Environment['field'] = (capability, name) => {
    const value = environment.field?.(capability, name);
    if (value !== undefined && isKnown(value)) for (const text of textsIn(value)) hostTexts.add(text);
    return value;
  };
  const judging = (values: JsonObject, view: PathView): Objection[] =>
    objectionsIn(values, { ...environment, ...view, field });
  return paths.judge(call.arguments, host, judging, () => [...hostTexts]);
}

/** Arguments that nest too deeply, or a disk that does not answer, leave the call undecided. */
function undecided(answers: Answers, error: unknown): Violation[] {
  if (error instanceof Unresolvable)
    return [{ parameter: error.parameter, constraint: 'Path', message: error.message }];
  tell(() => answers.host.onError?.(error));
  return [callViolation('undecided', 'the guard could not judge the call')];
}

function grantedScopes(answers: Answers): readonly string[] | Fault {
  const { host, call } = answers;
  const scopes = 'scopes' in host ? answers.supplied('scopes', host.scopes) : call.authInfo?.scopes;
  if (scopes instanceof Fault) return scopes;
  // `includes` on a string such as "notes:read_all" would grant every part of it.
  return Array.isArray(scopes) ? (scopes as string[]) : [];
}
