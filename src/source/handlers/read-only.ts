// A server's read-only setting, known by the name of its environment variable or its option.
import { textOf } from '../../model/source.js';
import { optionsOf } from '../machine/choices.js';
import { stringOf, type Unknown, type Value } from '../machine/values.js';

const SETTING = /\b[A-Z\d_]*READ_?ONLY(_MODE)?\b|--read-?only\b/;
const ON = /^(1|true|yes|on)$/i;
const LONGEST_READING = 120;

export interface Switch {
  readonly name: string;
  /** The truth of the value while the setting is on. */
  readonly truth: boolean;
}

function isOn(value: Value): boolean {
  if (value.kind === 'primitive') return ON.test(String(value.value));
  return value.kind === 'unknown' && value.operator === 'list' && value.operands!.some(isOn);
}

/** Undefined for a value that the setting does not decide. */
export function switchIn(value: Unknown): Switch | undefined {
  const { operator, operands = [], at, member, call } = value;
  const inner = (part: Value | undefined): Switch | undefined => {
    const found = part && optionsOf(part).find((option) => option.kind === 'unknown');
    return found && switchIn(found);
  };
  const named = (text: string | undefined): Switch | undefined => {
    const name = SETTING.exec(text ?? '')?.[0];
    return name === undefined ? undefined : { name, truth: true };
  };
  switch (operator) {
    case undefined:
      return named(member ?? stringOf(call?.args[0]) ?? (at.end - at.start < LONGEST_READING ? textOf(at) : ''));
    case 'not': {
      const found = inner(operands[0]);
      return found && { ...found, truth: !found.truth };
    }
    case 'equals':
    case 'includes':
      return operands.some(isOn) ? inner(operands.find((it) => !isOn(it))) : named(stringOf(operands[1]));
    default:
      return /^(lower|upper|trim|concat|isSome)$/.test(operator) ? inner(operands[0]) : undefined;
  }
}
