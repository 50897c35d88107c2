import { type Comparison, isWhole, type ToolPair } from '../../model/comparison.js';
import type { ToolContract } from '../../model/contract.js';
import type { Violation } from '../../model/finding.js';
import { type Json, own } from '../../model/json.js';
import { printName } from '../../model/print.js';
import { soundContract, spanOf, subjectOf, type Tool } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import { type Field, labelOf } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import { parametersOf, spanOfParameter } from '../parameters.js';
import { defineRule } from '../rule.js';
import { offeringChanges } from './offerings.js';
import { parameterPairsOf } from './parameter-pairs.js';
import { meaningsOf, printConstrained } from './type-aspects.js';
import { reachOf } from './reach.js';
import { signatureChanges } from './signatures.js';
import { diffOf } from './text-diff.js';

const HELP = 'check that it needs all that it is allowed';

export const added = defineRule<Comparison>({
  id: 'change/added',
  severity: 'notice',
  traits: { change: { label: 'Added', rank: 50, asks: 'Should a model be given %?' } },
  summary: "A tool, a parameter, a label, a prompt, a resource, a JSON contract or a tool's use of a secret is new.",
  explanation: "The finding says what it may do. It must pass the base's gate as well as head's.",
  *check(comparison) {
    const {
      base: { servers },
      tools,
      jsonContracts,
    } = comparison;
    yield* offeringChanges(comparison, 'added', HELP);
    const served = new Set(servers.flatMap(({ name, definitions }) => (definitions.length > 0 ? [name] : [])));
    for (const pair of tools) {
      const { base, head } = pair;
      if (!head || !pair.isChanged) continue;
      // Where the base's snapshot is unknown, every tool without a contract would look new.
      const mayBeOld =
        pair.isBaseUnknown && (base !== undefined || (!head.contract && head.definition?.origin === 'snapshot'));
      const isNew = !base || (!base.definition && head.definition !== undefined && served.has(base.server));
      if (isNew && !mayBeOld) {
        const handler = head.declaration?.handler;
        const reach = handler ? [...reachOf(handler).keys()] : [];
        const powers = powersOf(head) + (reach.length > 0 ? `; reaches ${reach.slice(0, 6).join(', ')}` : '');
        yield {
          subject: subjectOf(head),
          at: spanOf(head),
          message: `${code(head.name)} is a new tool: ${powers}`,
          brief: `new tool: ${powers}`,
          help: HELP,
          snippet: newText(head.definition?.json),
        };
      }
      yield* gainedSecrets(pair);
      yield* firstLabels(pair);
      for (const { base: old, head: parameter } of signatureChanges(pair)) {
        if (old || !parameter) continue;
        const type = parameter.field ? `: ${code(printConstrained(parameter.field.type))}` : '';
        yield {
          subject: subjectOf(head, parameter.name),
          at: spanOfParameter(head, parameter),
          message: `${code(head.name)} has the new parameter ${code(parameter.name)}${type}`,
          brief: `new parameter${type}`,
          help: HELP,
          snippet: newText(parameter.served?.schema),
        };
      }
    }
    for (const { base, head } of jsonContracts) {
      if (base || !head) continue;
      const [subject, at, brief] = [{ file: head.file.path }, head.locate([]), 'new JSON contract'];
      yield { subject, at, message: `${code(head.name)} is a ${brief}`, brief, help: HELP };
    }
  },
});

/** It replaces none, so it widens nothing. But policy goes by it from now on. */
function* firstLabels(pair: ToolPair): Generator<Violation> {
  if (!isWhole(pair)) return;
  const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
  if (!old || !now) return;
  const labels: { clause: string | false | undefined; at?: Span; param?: string }[] = [
    { clause: !old.effect && now.effect && `effect ${now.effect.effects.join(', ')}`, at: now.effect?.at },
    { clause: !old.sensitivity && now.sensitivity && `sensitivity ${now.sensitivity.name}` },
    ...parameterPairsOf(pair).map(({ base, head }) => {
      const label = base?.field && head?.field && !labelOf(base.field.type) && labelOf(head.field.type);
      return { clause: label && `sensitivity ${label.name}`, at: head?.field?.at, param: head?.name };
    }),
  ];
  for (const { clause, at = now.at, param } of labels) {
    if (!clause) continue;
    const brief = `first labelled ${code(clause)}`;
    const message = `${param === undefined ? '' : `${code(param)} of `}${code(now.name)} is ${brief}`;
    yield {
      subject: subjectOf(pair.head, param),
      key: clause.split(' ')[0],
      at,
      message,
      brief,
      help: 'check that it is true',
    };
  }
}

/** A capability that is only renamed brings no secret that the tool lacked. */
function* gainedSecrets(pair: ToolPair): Generator<Violation> {
  if (!isWhole(pair)) return;
  const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
  if (!old || !now) return;
  const [had, has] = [secretsOf(old), secretsOf(now)];
  const isKept = (capability: string): boolean => now.capabilities.some(({ name }) => name === capability);
  const gained = has.filter(
    ({ capability, name }) =>
      !had.some((secret) => secret.name === name && (secret.capability === capability || !isKept(secret.capability))),
  );
  if (gained.length === 0) return;
  const brief = `now uses ${codeList(gained.map(({ capability, name }) => `${capability}.${name}`))}`;
  const message = `${code(now.name)} ${brief}, which ${gained.length > 1 ? 'are secrets' : 'is a secret'}`;
  yield { subject: subjectOf(pair.head), key: 'secrets', at: now.at, message, brief, help: HELP };
}

function secretsOf({ capabilities }: ToolContract): { readonly capability: string; readonly name: string }[] {
  return capabilities.flatMap(({ name: capability, fields }) =>
    fields.filter(({ type }) => meaningsOf(type).includes('secret')).map(({ name }) => ({ capability, name })),
  );
}

function newText(owner: Json | undefined): Violation['snippet'] {
  const description = own(owner, 'description');
  return typeof description === 'string' && description !== '' ? diffOf('', description) : undefined;
}

function printParameter({ name, optional, type }: Field): string {
  return `${printName(name)}${optional ? '?' : ''}: ${printConstrained(type)}`;
}

function powersOf(tool: Tool): string {
  const contract = soundContract(tool);
  if (!contract) {
    const names = parametersOf(tool).flatMap(({ name, parent }) => (parent ? [] : [name]));
    return `no ${tool.contract ? 'usable ' : ''}contract; takes ${codeList(names, 'and', 6) || 'nothing'}`;
  }
  const { effect, sensitivity, approval, capabilities, scopes, params } = contract;
  return [
    effect ? code(effect.effects.join(', ')) : 'no declared effect',
    ...(sensitivity ? [`returns ${code(sensitivity.name)} data`] : []),
    ...(approval ? ['needs approval'] : []),
    ...(capabilities.length > 0 ? [`uses ${codeList(capabilities.map(({ name }) => name))}`] : []),
    ...scopes.slice(0, 3).map((group) => `needs ${code(group.map(({ name }) => name).join(' or '))}`),
    `takes ${codeList(params.map(printParameter), 'and', 6) || 'nothing'}`,
  ].join('; ');
}
