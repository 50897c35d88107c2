// Which arguments have a say in a URL's host. Most are pasted in after it, and need not be judged.
import { gather } from '../../model/collections.js';
import { paramsOf, paramsOfAll } from '../machine/terms.js';
import { stringOf, type Value } from '../machine/values.js';

/** A host that is over, or a path's first word after something that is not known. */
const PAST_HOST = /\w[/?#]|^\/\w|^[?#]/;

/** `url` is frozen. */
export function paramsOfHost(url: Value): readonly string[] {
  if (url.kind === 'choice') return [...new Set(gather(url.options, paramsOfHost))];
  if (url.kind !== 'unknown' || url.operands === undefined) return paramsOf(url);
  // A relative address has its base's host.
  if (url.operator === 'url.resolve') return [...new Set(gather(url.operands, paramsOfHost))];
  if (url.operator !== 'concat') return url.params;
  const texts = url.operands.map(stringOf);
  const isPastHost = (text: string | undefined, place: number): boolean =>
    text !== undefined && PAST_HOST.test(text) && !(text.startsWith('/') && /[/:]$/.test(texts[place - 1] ?? ''));
  const end = texts.findIndex(isPastHost);
  return end < 0 ? url.params : paramsOfAll(url.operands.slice(0, end));
}
