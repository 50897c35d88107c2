import { hiddenTextsIn } from '../hidden-text.js';
import { defineDefinitionRule } from './definitions.js';

export const hiddenCharacters = defineDefinitionRule({
  id: 'definition/hidden-characters',
  severity: 'error',
  summary: 'Text that the model reads holds characters that a reviewer cannot see.',
  explanation:
    'Tag characters, zero-width characters, direction overrides and terminal escapes can carry instructions past a review. Every string and key of a definition is looked at. What emoji and scripts such as Persian or Hindi need is allowed.',
  flawsOf: ({ json }) => hiddenTextsIn(json),
});
