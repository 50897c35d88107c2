import { atBase } from '../../model/comparison.js';
import { EFFECTS, type ToolContract } from '../../model/contract.js';
import type { Level } from '../../model/level.js';
import { subjectOf, type Tool } from '../../model/project.js';
import { code } from '../../model/wording.js';
import type { Shift } from './shift.js';

/** A scale may gain and lose levels. Putting those that stay in another order changes what each means. */
function isSameLevel(a: Level, b: Level): boolean {
  const shared = (from: Level, other: Level): string => from.scale.filter((name) => other.scale.includes(name)).join();
  return a.name === b.name && shared(a, b) === shared(b, a);
}

/** "`HIGH` → `LOW`", or undefined for the same level. A first label replaces none, so it widens nothing. */
export function levelChange(old: Level | undefined, now: Level | undefined): string | undefined {
  if (!old || (now && isSameLevel(old, now))) return undefined;
  const shown = (level: Level): string => code(old.name === now?.name ? level.scale.join(' > ') : level.name);
  return `${shown(old)} → ${now ? shown(now) : 'none'}`;
}

function effectsOf({ effect }: ToolContract): string | undefined {
  return effect && code(EFFECTS.filter((name) => effect.effects.includes(name)).join(', '));
}

export function* labelShifts(tool: Tool, old: ToolContract, now: ToolContract): Generator<Shift> {
  const [subject, name] = [subjectOf(tool), code(tool.name)];
  const [oldEffects, newEffects] = [effectsOf(old), effectsOf(now)];
  if (old.effect && oldEffects !== newEffects) {
    const change = `${oldEffects} → ${newEffects ?? 'none'}`;
    yield {
      kind: 'widened',
      subject,
      key: 'effect',
      at: now.effect?.at ?? now.at,
      message: `the effect of ${name} changed: ${change}`,
      brief: `effect ${change}`,
      related: [{ at: atBase(old.effect.at), label: 'at the base' }],
    };
  }
  const sensitivity = levelChange(old.sensitivity, now.sensitivity);
  if (sensitivity !== undefined) {
    const message = `the sensitivity of ${name} changed: ${sensitivity}`;
    yield { kind: 'widened', subject, key: 'sensitivity', at: now.at, message, brief: `sensitivity ${sensitivity}` };
  }
  if (old.approval !== now.approval) {
    const brief = `${now.approval ? 'now' : 'no longer'} needs a person's approval`;
    const kind = now.approval ? 'narrowed' : 'widened';
    yield { kind, subject, key: 'approval', at: now.at, message: `${name} ${brief}`, brief };
  }
}
