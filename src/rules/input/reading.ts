import { HIDES_SUBJECTS } from '../families.js';
import { defineReadingRule } from '../rule.js';

export const unreadable = defineReadingRule({
  id: 'input/unreadable',
  severity: 'error',
  traits: HIDES_SUBJECTS,
  summary: 'A file is missing, or cannot be read as UTF-8 text.',
  explanation:
    'A check that could not look never passes. The file is missing, as from a sparse checkout, may not be opened, is in another encoding, or is a symbolic link that leaves the checkout. Such a link is not followed. A `source` or `json-contracts` entry of the configuration that yields nothing counts as missing.',
});

export const limit = defineReadingRule({
  id: 'input/limit',
  severity: 'error',
  traits: HIDES_SUBJECTS,
  summary: 'A file is past a limit of size or nesting.',
  explanation:
    'The limits lie far above real use, and keep one file from exhausting a runner. The message names the limit.',
});

export const snapshot = defineReadingRule({
  id: 'input/snapshot',
  severity: 'error',
  traits: HIDES_SUBJECTS,
  summary: 'A snapshot is not a complete list of tools.',
  explanation:
    'A snapshot is a `tools/list` result, its JSON-RPC reply, a bare array, or one tool in a `.snap` file. One that ends in a `nextCursor` is a single page, and would leave the other tools unchecked.',
});

export const json = defineReadingRule({
  id: 'input/json',
  severity: 'error',
  traits: HIDES_SUBJECTS,
  summary: 'A JSON contract is not a JSON object.',
  explanation: 'Nothing else in the file can be checked until it parses. JSON has no comments and no trailing commas.',
});
