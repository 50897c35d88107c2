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
