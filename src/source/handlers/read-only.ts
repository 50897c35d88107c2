// A server's read-only setting, known by the name of its environment variable or its option.
import { memoised } from '../../model/collections.js';
import { type Span, textOf } from '../../model/source.js';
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

function switchNamedIn(text = ''): Switch | undefined {
  const name = SETTING.exec(text)?.[0];
  return name === undefined ? undefined : { name, truth: true };
}

const switchAt = memoised((at: Span) => (at.end - at.start < LONGEST_READING ? switchNamedIn(textOf(at)) : undefined));

function switchInPart(part: Value | undefined): Switch | undefined {
  const found = part?.kind === 'choice' ? part.options.find(isUnknown) : part;
  return found?.kind === 'unknown' ? switchIn(found) : undefined;
}

const isUnknown = ({ kind }: Value): boolean => kind === 'unknown';
const isNotOn = (value: Value): boolean => !isOn(value);

/** Undefined for a value that the setting does not decide. */
export function switchIn({ operator, operands, at, member, call }: Unknown): Switch | undefined {
  switch (operator) {
    case undefined: {
      const name = member ?? stringOf(call?.args[0]);
      return name === undefined ? switchAt(at) : switchNamedIn(name);
    }
    case 'not': {
      const found = switchInPart(operands![0]);
      return found && { ...found, truth: !found.truth };
    }
    case 'equals':
    case 'includes':
      return operands!.some(isOn) ? switchInPart(operands!.find(isNotOn)) : switchNamedIn(stringOf(operands![1]));
    case 'lower':
    case 'upper':
    case 'trim':
    case 'concat':
    case 'isSome':
      return switchInPart(operands![0]);
    default:
      return undefined;
  }
}
