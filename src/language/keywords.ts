/** All that grammar/ can look for. Keywords are soft: any but the reserved can also be a name. */
export const KEYWORDS = [
  'accepts',
  'all',
  'allows',
  'and',
  'because',
  'between',
  'capability',
  'constraint',
  'contains',
  'effect',
  'enforce',
  'enforces',
  'extends',
  'false',
  'in',
  'max_sensitivity',
  'no',
  'not',
  'null',
  'or',
  'param',
  'parameter',
  'performs',
  'policy',
  'rejects',
  'require',
  'requires',
  'resource',
  'returns',
  'rule',
  'satisfies',
  'scope',
  'sensitivity',
  'sensitivity_level',
  'starts_with',
  'test',
  'tool',
  'true',
  'type',
  'violates',
  'warn',
  'where',
  'with',
] as const;

export const MARKS = [
  '(',
  ')',
  '[',
  ']',
  '{',
  '}',
  ',',
  '.',
  ':',
  '?',
  '@',
  '|',
  '=',
  '!=',
  '<',
  '<=',
  '>',
  '>=',
] as const;

export type Keyword = (typeof KEYWORDS)[number];
export type Mark = (typeof MARKS)[number];

export const RESERVED: ReadonlySet<string> = new Set(['not', 'true', 'false', 'null']);

export const DECLARATION_KEYWORDS: readonly string[] = [
  'tool',
  'constraint',
  'capability',
  'resource',
  'type',
  'scope',
  'sensitivity_level',
  'sensitivity',
  'policy',
  'test',
];

/** The words that can start an entry between a declaration's braces, by grammar rule. */
export const BLOCK_KEYWORDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['Tool', ['effect', 'sensitivity', 'requires', 'performs', 'param', 'enforces', 'returns']],
  ['Scope', ['extends', 'max_sensitivity', 'allows']],
  ['Policy', ['rule', 'warn', 'all', 'no', 'with', 'require', 'enforce', 'because']],
  ['Test', ['tool', 'accepts', 'rejects', 'violates', 'satisfies']],
]);
