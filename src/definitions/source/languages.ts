import type { Language } from './reader.js';

export const LANGUAGES: readonly Language[] = [
  {
    extension: /\.py$/,
    mention:
      /(?:^|[:;])[ \t]*(?:\xEF\xBB\xBF)?(?:from|import)[ \t]+(?:[\w. ]{1,80},[ \t]*){0,20}(?:fast)?mcp(?:_types)?\b/m,
    load: async () => (await import('../python/read.js')).readPython,
  },
];
