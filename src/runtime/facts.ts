// What a contract may ask of the host: capability fields, labels and the user.
import { type Environment, Fault, Unknown, type Value } from '../constraints/outcome.js';
import { judgeValue } from '../constraints/values.js';
import type { Expression, FactName } from '../model/expression.js';
import { canonicalJson, isObject, type Json, own } from '../model/json.js';
import type { Level } from '../model/level.js';
import { code } from '../model/wording.js';
import { type Answers, isAnswered } from './answers.js';
import type { Awaitable, CallContext, UserFacts } from './host.js';
import { type HostField, isRootField } from './needs.js';
import { whyNoPlace } from './paths/ambiguity.js';
import { fileKindOf } from './paths/links.js';
import { folderOf, viewOf } from './paths/path-judge.js';
import { CONFINES_NOTHING, leadsToTop, PathReading } from './paths/reading.js';
import { holdsMeaning, textsIn } from './typed-values.js';

const valueFor = ({ capability, name }: HostField): string => `the host's value for ${code(`${capability}.${name}`)}`;

export class HostFacts {
  constructor(
    private readonly fields: readonly HostField[],
    /** Of the tool's `within`s. */
    private readonly roots: readonly Expression[],
    private readonly levels: ReadonlyMap<string, Level>,
    private readonly documentFault: Environment['documentFault'],
  ) {}

  environment(answers: Answers): Environment {
    return {
      documentFault: this.documentFault,
      mayTrim: true,
      fileKind: (path) => fileKindOf(folderOf(answers.host), path),
      field: (capability, name) => this.#field(answers, capability, name),
      fact: (name, args) => (name === 'user' ? userFact(answers, args) : this.#label(answers, name, args)),
    };
  }

  /** For what is no argument, such as a result: its paths are taken as they are written. */
  plainEnvironment(answers: Answers): Environment {
    const environment = { ...this.environment(answers), mayTrim: false };
    if (this.roots.length === 0) return environment;
    return { ...environment, within: viewOf(PathReading.asWritten(folderOf(answers.host))).within };
  }

  /** Why roots that the host gives as plain values can admit nothing. */
  rootFaults(host: CallContext): string[] {
    return this.fields
      .filter((field) => isRootField(field, this.roots))
      .flatMap((field) => {
        const value = own(own(host.capabilities as Json | undefined, field.capability), field.name) ?? null;
        return (isObject(value) ? [] : textsIn(value))
          .flatMap((root) => whyNoPlace(root) ?? (leadsToTop(folderOf(host), root) ? CONFINES_NOTHING : []))
          .map((fault) => `${valueFor(field)} ${fault}`);
      });
  }

  /** The contract's own relative roots that lead to the top of the file system. */
  rootsAtTop(host: CallContext): string[] {
    return this.roots
      .flatMap((root) => (root.kind === 'literal' ? textsIn(root.value) : []))
      .filter((root) => !root.startsWith('/') && leadsToTop(folderOf(host), root));
  }

  #field(answers: Answers, capability: string, name: string): Value | undefined {
    const supplied = answers.supplied('capabilities', answers.host.capabilities);
    if (!isAnswered(supplied)) return supplied;
    const value = own(own(supplied as Json | undefined, capability), name);
    const field = this.fields.find((other) => other.capability === capability && other.name === name);
    if (value === undefined || !field) return undefined;
    return answers.ask('capabilities', JSON.stringify([capability, name]), (): Value => {
      const outcome = judgeValue(field.type, value, this.plainEnvironment(answers));
      if (outcome.kind === 'depends') return new Unknown(outcome.on);
      if (outcome.kind === 'fails') return new Fault(`${valueFor(field)} is refused: ${outcome.reason}`);
      const mayBeRoot =
        holdsMeaning(field.type, 'Path') ||
        (!isObject(value) &&
          (isRootField(field, this.roots) || this.roots.some(({ kind }) => kind !== 'literal' && kind !== 'field')));
      const isTop = mayBeRoot && textsIn(value).some((text) => leadsToTop(folderOf(answers.host), text));
      return isTop ? new Fault(`${valueFor(field)} ${CONFINES_NOTHING}`) : value;
    });
  }

  #label(answers: Answers, fact: FactName, [, end]: readonly Json[]): Value | undefined {
    const parameter = fact === 'data.sensitivity' ? (end as string) : undefined;
    const name = answers.ask('label', JSON.stringify([parameter]), () => answers.host.label?.(answers.call, parameter));
    if (name === undefined || !isAnswered(name)) return name;
    return this.levels.get(name) ?? new Fault("the host's label is not a sensitivity level");
  }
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
