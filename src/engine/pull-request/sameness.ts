// Whether a tool means what it meant, however its definition is ordered and its constraints are named or worded.
import { includes } from '../../prover/index.js';
import { isWhole, type Pair, type ToolPair } from '../../model/comparison.js';
import type { ToolContract } from '../../model/contract.js';
import { parameterGaps, type ToolDefinition } from '../../model/definition.js';
import { canonicalJson, own, sameJson } from '../../model/json.js';
import { contractMeaning, levelMeaning, valuesMeaning } from '../../model/meaning.js';
import { soundContract } from '../../model/project.js';
import { isSameText, textOf } from '../../model/source.js';
import { type Field, labelOf } from '../../model/type.js';
import { parameterPairsOf } from '../../rules/change/parameter-pairs.js';
import { meaningsOf } from '../../rules/change/type-aspects.js';
import type { Parameter } from '../../rules/parameters.js';
import { schemaMeaning, textsIn } from '../../schemas/texts.js';

const SCHEMAS = ['inputSchema', 'outputSchema'];

/** Where parameters are unknown, only the declaration's text can show a change. */
function unreadText(definition: ToolDefinition): string {
  return definition.extent && parameterGaps(definition).length > 0 ? textOf(definition.extent) : '';
}

/** Its schemas and hints, without their wording. */
export function definitionMeaning(definition: ToolDefinition | undefined): string {
  if (!definition) return '';
  const parts = [...SCHEMAS, 'annotations'].map((key) => own(definition.json, key) ?? null);
  return [...parts.map(schemaMeaning), unreadText(definition)].join();
}

/** All that `definitionMeaning` leaves out. */
function wordingOf({ json }: ToolDefinition): string {
  const parts = Object.entries(json).map(([key, value]) => [
    key,
    SCHEMAS.includes(key)
      ? textsIn(value)
          .map(({ path, text }) => JSON.stringify([path, text]))
          .toSorted()
      : value,
  ]);
  return canonicalJson(Object.fromEntries(parts));
}

/** Down to its wording. */
export function isSameDefinition(base: ToolDefinition | undefined, head: ToolDefinition | undefined): boolean {
  if (base === head) return true;
  if (!base || !head) return false;
  if (sameJson(base.json, head.json)) return isSameText(unreadText(base), unreadText(head));
  return definitionMeaning(base) === definitionMeaning(head) && wordingOf(base) === wordingOf(head);
}

export function isSameTool(pair: ToolPair): boolean {
  if (!isWhole(pair)) return false;
  const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
  const clausesOf = (contract: ToolContract): string => contractMeaning({ ...contract, params: [] });
  return (
    old !== undefined &&
    now !== undefined &&
    clausesOf(old) === clausesOf(now) &&
    definitionMeaning(pair.base.definition) === definitionMeaning(pair.head.definition) &&
    parameterPairsOf(pair).every(areSame)
  );
}

export function isSameParameter(pair: ToolPair, name: string): boolean {
  return parameterPairsOf(pair).some((parameter) => parameter.head?.name === name && areSame(parameter));
}

function areSame({ base, head }: Pair<Parameter>): boolean {
  const outlineOf = ({ name, field, served }: Parameter): string =>
    JSON.stringify([
      name,
      field && [field.optional, meaningsOf(field.type).toSorted(), levelMeaning(labelOf(field.type))],
      served && [served.optional, schemaMeaning(served.schema)],
    ]);
  if (!base || !head || outlineOf(base) !== outlineOf(head)) return false;
  return !base.field || admitTheSame(base.field, head.field!);
}

function admitTheSame({ type: a }: Field, { type: b }: Field): boolean {
  return (
    valuesMeaning(a) === valuesMeaning(b) || (includes(a, b).kind === 'proved' && includes(b, a).kind === 'proved')
  );
}
