import type { Handler } from '../../model/handler.js';
import { present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { isData, NOWHERE, placeOf, type Value } from '../machine/values.js';

const MOST_PARTS = 500;

/** The pieces of text in a handler's result that the code fixes. */
export function textsIn(m: Machine, result: Value): Handler['texts'] {
  const texts: Handler['texts'][number][] = [];
  const parts = new Set([result]);
  for (const part of parts) {
    if (parts.size > MOST_PARTS) break;
    m.request?.noteUse(part);
    if (part.kind === 'primitive' && typeof part.value === 'string' && part.at !== NOWHERE)
      texts.push({ text: part.value, at: placeOf(part.at) });
    else if (part.kind === 'choice') for (const option of part.options) parts.add(option);
    else if (part.kind === 'unknown') for (const operand of part.operands ?? []) parts.add(operand);
    else if (part.kind === 'list') for (const item of part.value) parts.add(present(item));
    else if (part.kind === 'object' && (isData(part) || m.request?.made(part)))
      for (const { value } of part.slots.values()) parts.add(value);
  }
  return texts;
}
