import { resolve } from 'node:path';
import { objectionsToCall } from '../constraints/calls.js';
import { type Environment, Fault, Unknown, type Value } from '../constraints/outcome.js';
import { judgeValue, type Objection, objectionsTo } from '../constraints/values.js';
import type { FactName } from '../model/expression.js';
import { canonicalJson, isList, isObject, type Json, type JsonObject, own } from '../model/json.js';
import type { Level } from '../model/level.js';
import { type Field, membersOf } from '../model/type.js';
import { code } from '../model/wording.js';
import { type Answers, isAnswered, tell } from './answers.js';
import type { GuardedTool } from './compiled.js';
import type { Awaitable, UserFacts } from './host.js';
import { fileKindOf, leadsToTop, PathReading, Unresolvable } from './links.js';
import { isAboutPaths, judgedPaths, mayBeRoot, partsOfTool } from './needs.js';
import { objectionsToScopes } from './scopes.js';
import { holdsMeaning, mapStrings } from './typed-values.js';
import { callViolation, type Violation, violationsOf } from './violation.js';

/** Holds one tool's calls and results to its contract, with the host's facts and the real file system. */
export class ToolJudge {
  readonly #paths: readonly Field[];
  readonly #readsPaths: boolean;
  readonly #roots: ReadonlySet<GuardedTool['fields'][number]>;

  constructor(
    readonly tool: GuardedTool,
    private readonly levels: ReadonlyMap<string, Level>,
    private readonly documentFault: Environment['documentFault'],
  ) {
    const { expressions } = partsOfTool(tool);
    this.#paths = judgedPaths(tool);
    this.#readsPaths = this.#paths.length > 0 || [...expressions].some(isAboutPaths);
    this.#roots = new Set(tool.fields.filter((field) => mayBeRoot(field, expressions)));
  }

  judgeCall(answers: Answers, withScopes: boolean): Violation[] {
    return refusingFaults(answers, () => {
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
      const environment = this.#environment(answers);
      const asWritten = objectionsIn(values, environment);
      if (asWritten.length > 0 || !this.#readsPaths) return violationsOf(asWritten);
      return this.#judgeRealPaths(answers, (reading, realPath) => objectionsIn(reading, { ...environment, realPath }));
    });
  }

  /** `result` is a complete result that is no error. */
  judgeResult(answers: Answers, result: JsonObject): Violation[] {
    const { returns } = this.tool;
    if (!returns) return [];
    return refusingFaults(answers, () => {
      const environment = this.#environment(answers);
      const objectionsToValue = (value: Json): Objection[] => objectionsTo(returns, value, environment, 'result');
      const given = own(result, 'structuredContent');
      if (given === undefined) {
        const admitsText = membersOf(returns).some(({ kind }) => ['string', 'literal', 'json'].includes(kind));
        return admitsText
          ? violationsOf(objectionsToValue(textOf(result)))
          : [callViolation('returns', 'the result has no `structuredContent`')];
      }
      // What the client will get: a handler may leave an `undefined` or a `Date` in it.
      const value = JSON.parse(JSON.stringify(given)) as Json;
      // Before 2026-07-28 it had to be an object, so SDKs send any other value as `{ result }`.
      const wrapped = isObject(value) && Object.keys(value).length === 1 ? own(value, 'result') : undefined;
      const objections = objectionsToValue(value);
      const isWrapper = objections.length > 0 && wrapped !== undefined && !isObject(wrapped);
      return isWrapper && objectionsToValue(wrapped).length === 0 ? [] : violationsOf(objections);
    });
  }

  #judgeRealPaths(
    answers: Answers,
    objectionsIn: (values: JsonObject, realPath: Environment['realPath']) => Objection[],
  ): Violation[] {
    let isUntidy = false;
    for (const tidied of [false, true]) {
      if (tidied && !isUntidy) break;
      const reading = new PathReading(folderOf(answers), tidied);
      let parameter = '';
      try {
        const values = mapStrings(this.#paths, answers.call.arguments, 'Path', (path, place) => {
          parameter = place;
          isUntidy ||= PathReading.isUntidy(path);
          return reading.respell(path);
        });
        parameter = '';
        const objections = objectionsIn(values, (path) => {
          isUntidy ||= PathReading.isUntidy(path);
          return reading.realPath(path);
        });
        if (objections.length === 0) continue;
        return violationsOf(objections).map((violation) => ({
          ...violation,
          message: `where the path really leads, ${violation.message}`,
        }));
      } catch (error) {
        if (!(error instanceof Unresolvable)) throw error;
        return [{ parameter, constraint: 'Path', message: error.message }];
      }
    }
    return [];
  }

  #environment(answers: Answers): Environment {
    return {
      documentFault: this.documentFault,
      fileKind: (path) => fileKindOf(folderOf(answers), path),
      field: (capability, name) => this.#field(answers, capability, name),
      fact: (name, args) => (name === 'user' ? userFact(answers, args) : this.#label(answers, name, args)),
    };
  }

  #field(answers: Answers, capability: string, name: string): Value | undefined {
    const supplied = answers.supplied('capabilities', answers.host.capabilities);
    if (!isAnswered(supplied)) return supplied;
    const value = own(own(supplied as Json | undefined, capability), name);
    const field = this.tool.fields.find((other) => other.capability === capability && other.name === name);
    if (value === undefined || !field) return undefined;
    return answers.ask('capabilities', JSON.stringify([capability, name]), (): Value => {
      const what = `the host's value for ${code(`${capability}.${name}`)}`;
      const outcome = judgeValue(field.type, value, this.#environment(answers));
      if (outcome.kind === 'depends') return new Unknown(outcome.on);
      if (outcome.kind === 'fails') return new Fault(`${what} is refused: ${outcome.reason}`);
      const isTop = (part: Json): boolean =>
        typeof part === 'string'
          ? leadsToTop(folderOf(answers), part)
          : typeof part === 'object' && part !== null && Object.values(part).some(isTop);
      const isRoot = this.#roots.has(field) && (!isObject(value) || holdsMeaning(field.type, 'Path'));
      return isRoot && isTop(value) ? new Fault(`${what} is \`/\`, which confines nothing`) : value;
    });
  }

  #label(answers: Answers, fact: FactName, [, end]: readonly Json[]): Value | undefined {
    const parameter = fact === 'data.sensitivity' ? (end as string) : undefined;
    const name = answers.ask('label', JSON.stringify([parameter]), () => answers.host.label?.(answers.call, parameter));
    if (name === undefined || !isAnswered(name)) return name;
    return this.levels.get(name) ?? new Fault("the host's label is not a sensitivity level");
  }
}

function folderOf({ host }: Answers): string {
  return resolve(host.relativeTo ?? '.');
}

/** Arguments that nest too deeply, or a disk that does not answer, leave the call undecided. */
function refusingFaults(answers: Answers, work: () => Violation[]): Violation[] {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unresolvable) return [callViolation('Path', error.message)];
    tell(() => answers.host.onError?.(error));
    return [callViolation('undecided', 'the guard could not judge the call')];
  }
}

function grantedScopes(answers: Answers): readonly string[] | Fault {
  const { host, call } = answers;
  const scopes = 'scopes' in host ? answers.supplied('scopes', host.scopes) : call.authInfo?.scopes;
  if (scopes instanceof Fault) return scopes;
  // `includes` on a string such as "notes:read_all" would grant every part of it.
  return Array.isArray(scopes) ? (scopes as string[]) : [];
}

function userFact(answers: Answers, [name, ...args]: readonly Json[]): Value | undefined {
  const user = answers.supplied('user', answers.host.user);
  if (!isAnswered(user)) return user;
  const key = name as string;
  if (!user || (key in Object.prototype && !Object.hasOwn(user, key))) return undefined;
  return answers.ask('user', canonicalJson([key, args]), () => {
    const member = (user as UserFacts)[key];
    if (typeof member === 'function') return Reflect.apply(member, user, args) as Awaitable<Json | undefined>;
    return args.length === 0 ? (member as Json | undefined) : undefined;
  });
}

function textOf(result: JsonObject): string {
  const content = own(result, 'content');
  return (isList(content) ? content : [])
    .map((block) => own(block, 'text'))
    .filter((text) => typeof text === 'string')
    .join('\n');
}
