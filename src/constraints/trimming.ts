import { Fault } from './outcome.js';

/** Python strips more than JavaScript does, and Java every control character. */
const TRIMMED = String.raw`\s\x01-\x1f\x85`;

export const TRIMMABLE_END = new RegExp(`^[${TRIMMED}]|[${TRIMMED}]$`);
const HIDDEN_OPTION = new RegExp(`^[\\0${TRIMMED}]+-`);

export const OPTION_ONCE_TRIMMED = new Fault('the text starts with `-` after white space, which some servers trim');

export function isOptionOnceTrimmed(text: string): boolean {
  return HIDDEN_OPTION.test(text);
}
