// Which arguments have a say in a URL's host. Most are pasted in after it, and need not be judged.
import { gather, memoised } from '../../model/collections.js';
import { paramsOf, paramsOfAll } from '../machine/terms.js';
import { numberOf, stringOf, type Value } from '../machine/values.js';

/** A host that is over, or a path's first word after something that is not known. */
const PAST_HOST = /\w[/?#]|^\/\w|^[?#]/;
const MOST_HEADS = 200;

/** The fixed texts that a value may begin with, through the steps that fill in a route such as `/notes/{id}`. */
const headsOf: (value: Value) => readonly string[] = memoised((value: Value) => {
  const heads = [...new Set(ownHeadsOf(value))];
  return heads.length > 0 && heads.length <= MOST_HEADS ? heads : [''];
});

function ownHeadsOf(value: Value): readonly string[] {
  if (value.kind === 'choice') return gather(value.options, headsOf);
  if (value.kind !== 'unknown' || !value.operands?.[0]) return [stringOf(value) ?? ''];
  const [first, second] = value.operands as [Value, Value?];
  switch (value.operator) {
    case 'concat': {
      const end = value.operands.findIndex((part) => stringOf(part) === undefined);
      const fixed = value.operands
        .slice(0, end < 0 ? undefined : end)
        .map(stringOf)
        .join('');
      return end < 0 ? [fixed] : headsOf(value.operands[end]!).map((head) => fixed + head);
    }
    case 'replaceFirst':
    case 'replaceAll': {
      // What is replaced may begin at the end of a head, and run on past it.
      const starts = headsOf(second!).map((old) => old.slice(0, 1));
      return headsOf(first).map((head) => starts.reduce((kept, start) => (start ? kept.split(start)[0]! : ''), head));
    }
    case 'slice':
      // Where only settings decide the cut, it is taken to leave a route.
      return second && paramsOf(second).length > 0
        ? []
        : headsOf(first).map((head) => head.slice(numberOf(second) ?? 0));
    case 'derive':
      return gather(value.operands, headsOf);
    default:
      return [];
  }
}

/** `url` is frozen. */
export const paramsOfHost: (url: Value) => readonly string[] = memoised((url: Value) => {
  if (url.kind === 'choice') return [...new Set(gather(url.options, paramsOfHost))];
  if (url.kind !== 'unknown' || url.operands === undefined) return paramsOf(url);
  // A relative address has its base's host, and a step that is not known is taken to leave a route behind its host.
  if (url.operator === 'url.resolve' || url.operator === 'derive')
    return [...new Set(gather(url.operands, paramsOfHost))];
  const parts = url.operator === 'concat' ? url.operands : [url];
  const end = parts.findIndex((part, place) => {
    const endsInScheme = /[/:]$/.test(stringOf(parts[place - 1]) ?? '');
    return headsOf(part).every((head) => PAST_HOST.test(head) && !(endsInScheme && head.startsWith('/')));
  });
  const before = end < 0 ? parts : parts.slice(0, end);
  return before.length === 1 && before[0] !== url ? paramsOfHost(before[0]!) : paramsOfAll(before);
});
