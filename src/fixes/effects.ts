import { NO_EFFECT } from '../drafts/draft-contract.js';
import {
  draftEffects,
  effectsThatHintsAllow,
  isAbove,
  type MainEffect,
  mainEffectOf,
} from '../drafts/draft-effects.js';
import type { Effect, ToolContract } from '../model/contract.js';
import type { Edit, Fix } from '../model/fix.js';
import { soundContract, type Tool } from '../model/project.js';
import { textOf } from '../model/source.js';
import { code } from '../model/wording.js';
import { addClause } from './fields.js';
import { nodeAt } from './syntax.js';
import { insert, replace } from './text-edits.js';

/**
 * Raises `read` or `write`, or adds a further effect; it never lowers one. The fix is only offered for `exec`, against
 * a hint, and where the evidence is a guess.
 */
export function raiseEffect(tool: Tool, wanted: Effect, { isGuess = false } = {}): Fix[] {
  const declared = soundContract(tool)?.effect;
  if (!declared || declared.effects.includes(wanted)) return [];
  const [old, now] = [mainEffectOf(declared.effects)!, mainEffectOf([wanted])];
  if (now && !isAbove(now, old)) return [];
  const { file, end } = declared.at;
  const written = nodeAt(declared.at, 'EffectClause').effects.find(({ text }) => text === old)!;
  const isAgainstHint = now && tool.definition && !effectsThatHintsAllow(tool.definition).includes(now);
  return [
    {
      title: now
        ? `raise the effect of ${code(tool.name)} to \`${now}\``
        : `add \`${wanted}\` to the effects of ${code(tool.name)}`,
      edits: [now ? replace(file, written, now) : insert(file, end, `, ${wanted}`)],
      isAutomatic: wanted !== 'exec' && !isGuess && !isAgainstHint,
    },
  ];
}

/** Whether a lower hint is true is for a person to say, so this is only offered. */
export function lowerEffect(tool: Tool, wanted: MainEffect): Fix[] {
  const { effects, at } = tool.contract!.effect!;
  const old = mainEffectOf(effects)!;
  if (!isAbove(old, wanted)) return [];
  const written = nodeAt(at, 'EffectClause').effects.find(({ text }) => text === old)!;
  const title = `lower the effect of ${code(tool.name)} to \`${wanted}\``;
  return [{ title, edits: [replace(at.file, written, wanted)], isAutomatic: false }];
}

/** For a contract without an effect, once a hint or the handler shows one. */
export function addEffect(tool: Tool): Fix[] {
  const contract = soundContract(tool);
  const effects = contract && !contract.effect && tool.definition ? draftEffects(tool) : [];
  if (effects.length === 0) return [];
  const clause = `effect ${effects.join(', ')}`;
  return [
    { title: `give ${code(tool.name)} \`${clause}\``, edits: [firstClause(contract!, clause)], isAutomatic: true },
  ];
}

/** In place of a draft's reminder, if that is still there. */
function firstClause(contract: ToolContract, clause: string): Edit {
  const { file, start } = contract.extent;
  const reminder = textOf(contract.extent).indexOf(NO_EFFECT);
  return reminder < 0
    ? addClause(contract, undefined, { onLine: () => clause, inline: clause })
    : replace(file, { start: start + reminder, end: start + reminder + NO_EFFECT.length }, clause);
}
