import { createHash } from 'node:crypto';
import { canonicalJson, type Json } from './json.js';

export function digestOf(value: Json): string {
  return `sha256:${createHash('sha256').update(canonicalJson(value)).digest('hex')}`;
}
