import type { Objection } from '../constraints/values.js';
import { isList, isObject, type Json, type JsonObject, own, sameJson } from '../model/json.js';
import { membersOf, type Type } from '../model/type.js';
import { JsonText, writeJson } from './json-text.js';
import { callViolation, type Violation, violationsOf } from './violation.js';

export interface ResultVerdict {
  readonly violations: readonly Violation[];
  /** Set where only the text was at fault: the result with `structuredContent` written out in that text's place. */
  readonly mended?: JsonObject;
}

const OTHER_TEXT = callViolation('returns', 'the text says what `structuredContent` does not, and is replaced by it');

/** `result` is a complete result that is no error. */
export function judgeResult(
  returns: Type,
  result: JsonObject,
  objectionsTo: (value: Json) => Objection[],
): ResultVerdict {
  const content = isList(result.content) ? result.content : [];
  const given = own(result, 'structuredContent');
  if (given === undefined) {
    const admitsText = membersOf(returns).some(({ kind }) => ['string', 'literal', 'json'].includes(kind));
    if (!admitsText) return { violations: [callViolation('returns', 'the result has no `structuredContent`')] };
    return { violations: violationsOf(objectionsTo(content.flatMap((block) => textOf(block) ?? []).join('\n'))) };
  }

  // What the client will get: a handler may leave an `undefined` or a `Date` in it.
  const written = writeJson(given);
  const value = JSON.parse(written) as Json;
  // Before 2026-07-28 it had to be an object, so SDKs send any other value as `{ result }`.
  const wrapped = isObject(value) && Object.keys(value).length === 1 ? own(value, 'result') : undefined;
  const objections = objectionsTo(value);
  if (objections.length > 0 && (wrapped === undefined || isObject(wrapped) || objectionsTo(wrapped).length > 0)) {
    return { violations: violationsOf(objections) };
  }

  // The Python SDK writes a list as one block for each item.
  const list = wrapped ?? value;
  const repeats = (part: Json, at: number): boolean =>
    (isList(list) && at < list.length && sameJson(part, list[at]!)) ||
    sameJson(part, value) ||
    (isObject(value) && Object.values(value).some((field) => sameJson(part, field)));
  const kept = content.filter((block, at) => {
    const text = textOf(block);
    if (text === undefined || text === written || text === '') return true;
    const json = JsonText.parse(text);
    const isClear = json && json.scan.repeatDepth === undefined && !json.scan.isTooDeep;
    return (isClear ? [text, json.value] : [text]).some((part) => repeats(part, at) || objectionsTo(part).length === 0);
  });
  if (kept.length === content.length) return { violations: [] };
  const others = kept.filter((block) => textOf(block) === undefined);
  return { violations: [OTHER_TEXT], mended: { ...result, content: [{ type: 'text', text: written }, ...others] } };
}

function textOf(block: Json): string | undefined {
  const text = own(block, 'text') ?? own(own(block, 'resource'), 'text');
  return text === undefined || typeof text === 'string' ? text : writeJson(text);
}
