// A message passes only if the server's parser, whichever it is, must read it as the guard does.
import { isList, isObject, type Json, type JsonObject, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { GUARDED_METHODS } from '../guard.js';
import type { JsonText } from '../json-text.js';

const MESSAGE_KEYS = ['id', 'method', 'params', 'result', 'error'];
const PARAMS_KEYS = ['name', 'arguments', 'task', 'taskId'];

/** Go matches keys without regard to case, and C ends them at a NUL. */
function loosely(text: string): string {
  return text
    .replace(/\0.*/s, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

function imitates(text: string, words: readonly string[]): boolean {
  if (words.includes(text) || text === 'jsonrpc' || text === '_meta') return false;
  const loose = loosely(text);
  return words.some((word) => word.toLowerCase() === loose);
}

function isGuarded(message: Json): boolean {
  return GUARDED_METHODS.includes(own(message, 'method') as string);
}

export function isRequest(message: Json): message is JsonObject {
  return own(message, 'method') !== undefined && own(message, 'id') !== undefined;
}

/** Tells requests apart. Ids that a JavaScript server would round to one number have one key. */
export function keyOfId(id: Json | undefined): string | undefined {
  if (typeof id === 'number') return Number.isFinite(id) ? String(id) : undefined;
  return typeof id === 'string' ? JSON.stringify(id) : undefined;
}

/** Why a client's message is not passed on. */
export function framingFault({ value, scan }: JsonText): string | undefined {
  const isBatch = isList(value);
  const messages = isBatch ? value : [value];
  const hasGuarded = messages.some(isGuarded);
  if (isBatch && hasGuarded) return 'a request about tools or tasks must be sent alone, not in a batch';
  if (scan.repeatDepth !== undefined && (hasGuarded || scan.repeatDepth <= (isBatch ? 2 : 1))) {
    return 'the message repeats a key';
  }
  if (hasGuarded && scan.isTooDeep) return `the message nests deeper than the limit of ${LIMITS.jsonDepth} levels`;
  return messages.map(messageFault).find((fault) => fault !== undefined);
}

function messageFault(message: Json): string | undefined {
  if (!isObject(message)) return 'a message must be an object';
  const { id, method, params } = message;
  if (method !== undefined && typeof method !== 'string') return 'the method must be a string';
  const isCall = method === 'tools/call';
  if (
    Object.keys(message).some((key) => imitates(key, MESSAGE_KEYS)) ||
    (method !== undefined && imitates(method, GUARDED_METHODS)) ||
    (isGuarded(message) && isObject(params) && Object.keys(params).some((key) => imitates(key, PARAMS_KEYS)))
  ) {
    return 'a key or the method is misspelt in a way that some servers overlook';
  }
  if ((isGuarded(message) || isRequest(message)) && keyOfId(id) === undefined) {
    return 'a request needs an id that is a string or a number';
  }
  return isCall && typeof own(params, 'name') !== 'string' ? 'a call must name its tool' : undefined;
}
