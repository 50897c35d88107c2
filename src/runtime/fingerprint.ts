import { createHash } from 'node:crypto';
import { canonicalJson, type Json } from '../model/json.js';

/** The SHA-256 of bytes, or of a value as canonical JSON. A preview returns it, and the write takes it back. */
export function fingerprint(value: unknown): string {
  const hash = createHash('sha256');
  if (value instanceof Uint8Array) hash.update('bytes:').update(value);
  else hash.update(canonicalJson(JSON.parse(JSON.stringify(value ?? null, onlyJson)) as Json));
  return `sha256:${hash.digest('hex')}`;
}

/** JSON writes a `Map`, or an instance with only private fields, as `{}`, so that no change in one would show. */
function onlyJson(_: string, value: unknown): unknown {
  if (typeof value === 'bigint') return { bigint: String(value) };
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const prototype: unknown = Object.getPrototypeOf(value);
  const isInstance = prototype !== null && Object.getPrototypeOf(prototype) !== null;
  if (Symbol.toStringTag in value || (isInstance && Object.keys(value).length === 0)) {
    throw new TypeError(`a ${value.constructor?.name ?? 'module'} has no fingerprint; pass JSON data or bytes`);
  }
  return value;
}

// For the whole process, since an HTTP server may make a new guard for each request.
const lastInLine = new Map<string, Promise<unknown>>();

/** Writes that quote one fingerprint take turns. Else both would see it match, and the second would undo the first. */
export async function inTurn<T>(fingerprints: readonly string[], write: () => Promise<T>): Promise<T> {
  const result = Promise.all(fingerprints.flatMap((key) => lastInLine.get(key) ?? [])).then(write);
  const ended = result.catch(() => {});
  for (const key of fingerprints) lastInLine.set(key, ended);
  await ended;
  for (const key of fingerprints) if (lastInLine.get(key) === ended) lastInLine.delete(key);
  return result;
}
