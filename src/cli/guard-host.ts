import { CannotCheck } from '../model/cannot-check.js';
import { groupBy } from '../model/collections.js';
import type { Json } from '../model/json.js';
import { printType } from '../model/print.js';
import { membersOf, type Type } from '../model/type.js';
import { code, codeList, didYouMean } from '../model/wording.js';
import type { GuardedTool } from '../runtime/compiled.js';
import type { Contracts } from '../runtime/contracts.js';
import type { CallContext } from '../runtime/host.js';
import { JsonText } from '../runtime/json-text.js';
import { fileKindOf } from '../runtime/paths/links.js';
import { CONFINES_NOTHING } from '../runtime/paths/reading.js';
import { holdsMeaning } from '../runtime/typed-values.js';

export interface HostFlags {
  readonly field?: readonly string[];
  readonly fieldEnv?: readonly string[];
  readonly scope?: readonly string[];
  readonly relativeTo?: string;
  readonly jwks?: string;
}

/** A misspelt flag would only show later, as refused calls, so it is reported now. No message repeats a value. */
export function hostFromFlags(
  tools: readonly GuardedTool[],
  flags: HostFlags,
  note: (text: string) => void,
): CallContext {
  const { field = [], fieldEnv = [], scope: scopes = [], relativeTo } = flags;
  const required = [...new Set(tools.flatMap((tool) => tool.scopes.flat().map(({ name }) => name)))];
  // As in a token, a scope that no tool needs grants nothing.
  for (const scope of scopes.filter((name) => !required.includes(name))) {
    note([`no tool requires the scope ${code(scope)}`, didYouMean(scope, required)].filter(Boolean).join('; '));
  }

  const fields = new Map(tools.flatMap((tool) => tool.fields).map((one) => [`${one.capability}.${one.name}`, one]));
  const assign = (assignment: string, fromEnvironment: boolean): { capability: string; name: string; value: Json } => {
    const [, key, given] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
    if (key === undefined || given === undefined) throw new CannotCheck('a field is given as `Capability.field=value`');
    const declared = fields.get(key);
    if (!declared) throw unknownField(key, [...fields.keys()]);
    if (!fromEnvironment && holdsMeaning(declared.type, 'secret')) {
      throw new CannotCheck(`${code(key)} is a secret, and other users can see a command line`, 'use `--field-env`');
    }
    const text = fromEnvironment ? process.env[given] : given;
    if (text === undefined) throw new CannotCheck(`the environment variable given for ${code(key)} is not set`);
    return { ...declared, value: valueOf(key, declared.type, text) };
  };
  const assigned = [...field.map((text) => assign(text, false)), ...fieldEnv.map((text) => assign(text, true))];
  const capabilities = Object.fromEntries(
    Array.from(
      groupBy(assigned, ({ capability }) => capability),
      ([capability, values]) => [capability, Object.fromEntries(values.map(({ name, value }) => [name, value]))],
    ),
  );
  if (relativeTo !== undefined && fileKindOf('.', relativeTo) !== 'directory') {
    throw new CannotCheck(`${code(relativeTo)}, given for \`--relative-to\`, is no folder`);
  }
  // Without the key, the scopes are those of each request's token.
  return { capabilities, relativeTo, ...(flags.jwks === undefined && { scopes }) };
}

export function checkRoots({ judges }: Contracts, host: CallContext, note: (text: string) => void): void {
  const facts = [...judges.values()].map((judge) => judge.facts);
  const [fault] = facts.flatMap((one) => one.rootFaults(host));
  if (fault !== undefined) throw new CannotCheck(fault, 'give the full path of the folder that holds the files');
  for (const root of new Set(facts.flatMap((one) => one.rootsAtTop(host)))) {
    note(`warning: the root ${code(root)} ${CONFINES_NOTHING}, so its paths are refused; give \`--relative-to\``);
  }
}

function valueOf(key: string, type: Type, text: string): Json {
  const isText = membersOf(type).some(
    (member) => member.kind === 'string' || (member.kind === 'literal' && member.value === text),
  );
  const value = isText ? text : JsonText.parse(text)?.value;
  if (value === undefined) throw new CannotCheck(`${code(key)} takes ${code(printType(type))}, written as JSON`);
  return value;
}

function unknownField(name: string, known: readonly string[]): CannotCheck {
  const listing = known.length > 0 ? `the choices are ${codeList(known)}` : undefined;
  return new CannotCheck(`no tool takes the field ${code(name)} from the host`, didYouMean(name, known) ?? listing);
}
