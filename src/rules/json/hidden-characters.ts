import { hiddenTextsIn } from '../hidden-text.js';
import { defineJsonRule } from './contracts.js';

export const hiddenCharacters = defineJsonRule({
  id: 'json/hidden-characters',
  severity: 'warning',
  summary: 'A JSON contract holds characters that a reviewer cannot see.',
  explanation:
    'The model reads the description, rules, examples and schema, so every string and key is looked at, as `definition/hidden-characters` does for tools. A `pattern` may name control characters. It is a warning because the format allows such a file.',
  flawsOf: ({ json, locate }) =>
    hiddenTextsIn(json)
      .filter(({ path, onlyControls }) => !(onlyControls && path[0] === 'schema' && path.at(-1) === 'pattern'))
      .map(({ path, part, message, help }) => ({ path, at: locate(path, part), message, help })),
});
