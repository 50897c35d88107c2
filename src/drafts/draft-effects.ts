import { shows } from '../flows/effects.js';
import { isOneOf } from '../model/collections.js';
import { type Effect, MAIN_EFFECTS } from '../model/contract.js';
import type { ToolDefinition } from '../model/definition.js';
import { countedOperations, evidenceOf } from '../model/handler.js';
import { own } from '../model/json.js';
import type { Tool } from '../model/project.js';
import { changeNamedBy } from '../source/operations/verbs.js';

export type MainEffect = (typeof MAIN_EFFECTS)[number];

export function mainEffectOf(effects: readonly Effect[]): MainEffect | undefined {
  return effects.find((effect) => isOneOf(MAIN_EFFECTS, effect));
}

export function isAbove(effect: MainEffect, other: MainEffect): boolean {
  return MAIN_EFFECTS.indexOf(effect) > MAIN_EFFECTS.indexOf(other);
}

/** The effects that no hint contradicts, lowest first. MCP's defaults are no statement about the tool. */
export function effectsThatHintsAllow({ json }: ToolDefinition): readonly MainEffect[] {
  const annotations = own(json, 'annotations');
  const [readOnly, destructive] = [own(annotations, 'readOnlyHint'), own(annotations, 'destructiveHint')];
  if (readOnly === true) return ['read'];
  if (destructive === true) return ['destructive'];
  return MAIN_EFFECTS.filter(
    (effect) => !(effect === 'read' && readOnly === false) && !(effect === 'destructive' && destructive === false),
  );
}

/** A hint wins over the handler. Empty where neither tells. That a tool is meant to `exec` is for a person to say. */
export function draftEffects(tool: Tool): Effect[] {
  const { definition, declaration } = tool;
  const allowed = effectsThatHintsAllow(definition!);
  const evidence = declaration?.handler && evidenceOf(declaration.handler);
  const seen = evidence && mainEffectOf(evidence);
  // To have seen no write does not make a reader of `create_note`.
  const shown = seen === 'read' && changeNamedBy(definition!.name) ? undefined : seen;
  // "Not destructive" is taken for a write, and so is "not read-only" once the handler shows nothing worse.
  const isWrite = !allowed.includes('destructive') || (evidence && !allowed.includes('read'));
  const hinted = allowed.length === 1 ? allowed[0] : isWrite ? 'write' : undefined;
  const main = shown && allowed.includes(shown) ? shown : hinted;
  const isReach = (effect: Effect): boolean =>
    (effect === 'send' || effect === 'ingest') &&
    countedOperations(declaration!.handler!).some((operation) => shows(tool, operation, effect));
  return main ? [main, ...(evidence ?? []).filter(isReach)] : [];
}
