// What can be read of a value that is partly unknown: its text with holes, and the arguments that have a say in it.
import { gather } from '../../model/collections.js';
import { present } from '../machine/choices.js';
import { compute } from '../machine/compute.js';
import type { Machine } from '../machine/machine.js';
import { frozen } from '../machine/objects.js';
import { paramsOf } from '../machine/terms.js';
import { type Call, isNullish, stringOf, type Unknown, type Value } from '../machine/values.js';

/** The holes in a spelling. They are private characters, which no pattern takes for a letter or a space. */
export const SETTING = '\uE000';
export const ARGUMENT = '\uE001';

const MOST_SPELLINGS = 24;
const MOST_PARTS = 2000;
const KEEPS_WORDS = /^(trim(Start|End)?|replace(First|All|Pattern)|some|path\.normalize|json|lower|upper)$/;
const SEPARATORS: Readonly<Record<string, string>> = {
  concat: '',
  '+': '',
  list: ' ',
  'path.join': '/',
  'path.append': '/',
  'path.resolve': '/',
};

/** Each text that a value may be. The items of a list are set apart by spaces. */
export function spellingsOf(m: Machine, given: Value | undefined): string[] {
  let parts = 0;
  const spell = (value: Value): string[] => {
    const hole = [paramsOf(value).length > 0 ? ARGUMENT : SETTING];
    if (++parts > MOST_PARTS) return hole;
    if (value.kind === 'primitive') return [String(value.value ?? '')];
    if (value.kind === 'choice') return [...new Set(gather(value.options, spell))].slice(0, MOST_SPELLINGS);
    if (value.kind !== 'unknown') return hole;
    const { operator = '', operands = [] } = value;
    if (KEEPS_WORDS.test(operator)) return spell(operands[0]!);
    if (operator === 'url.resolve') {
      const [url, base] = operands.map(spell);
      return url!.map((text) => (base && !isAbsolute(text) ? `${base[0]}/${text.replace(/^\//, '')}` : text));
    }
    const separator = SEPARATORS[operator];
    if (separator === undefined || operands.length === 0) return hole;
    return operands
      .map(spell)
      .reduce((starts, ends) =>
        gather(ends, (end) => starts.map((start) => start + separator + end)).slice(0, MOST_SPELLINGS),
      );
  };
  return given ? spell(frozen(m, given)) : [];
}

/** What a path may begin with. */
export function startsOf(m: Machine, path: Value): Value[] {
  const parts = new Set([frozen(m, path)]);
  const starts: Value[] = [];
  for (const part of parts) {
    if (part.kind === 'choice') for (const option of part.options) parts.add(option);
    else if (part.kind === 'unknown' && part.operands?.[0] && part.operator! in SEPARATORS) parts.add(part.operands[0]);
    else if (!isNullish(part)) starts.push(part);
  }
  return starts;
}

/** It begins with a scheme, or with an argument, which may bring one. */
export function isAbsolute(url: string): boolean {
  return /^([a-z][\w+.-]*:\/\/|\uE001)/i.test(url);
}

/** The parameters that values are made from. The empty name stands for those that are not served. */
export function paramsIn(m: Machine, ...values: (Value | undefined)[]): string[] {
  return [...new Set(gather(values, (value) => (value ? paramsOf(frozen(m, value)) : [])))];
}

/** The tool's arguments have a part in what a call is handed. */
export function isHandedArguments(m: Machine, { named, items }: Call): boolean {
  return paramsIn(m, named, ...items.map(present)).length > 0;
}

function partsOf(m: Machine, given: Value | undefined): Set<Value> {
  const parts = new Set(given ? [frozen(m, given)] : []);
  for (const part of parts) {
    if (parts.size > MOST_PARTS) break;
    const inner = part.kind === 'choice' ? [...part.options, ...(part.guards ?? [])] : [];
    for (const one of part.kind === 'unknown' ? (part.operands ?? []) : inner) if (one) parts.add(one);
  }
  return parts;
}

/** The value, and what went into the steps behind it that could not be worked out. */
export function withSources(m: Machine, value: Value): Value[] {
  const steps = [...partsOf(m, value)].filter((part) => part.kind === 'unknown' && part.operator === 'derive');
  return [value, ...gather(steps, (step) => (step as Unknown).operands!)];
}

/** Also where an argument only picks among constants, or says which items stay. */
export function dependsOnArguments(m: Machine, value: Value | undefined): boolean {
  return [...partsOf(m, value)].some((part) => paramsOf(part).length > 0);
}

/** What the entries of these names hold, however deep in a request's body they lie. */
export function entriesIn(m: Machine, body: Value | undefined, names: RegExp): Value[] {
  const known = body && stringOf(body)?.startsWith('{') ? compute(m, 'parseJson', [body], body.at) : body;
  return gather([...partsOf(m, known)], (part) =>
    part.kind === 'unknown' && part.operator === 'record'
      ? part.operands!.filter((_, place, all) => place % 2 === 1 && names.test(stringOf(all[place - 1]) ?? ''))
      : [],
  );
}
