import type { Language } from './reader.js';

export const LANGUAGES: readonly Language[] = [
  {
    extension: /\.([cm]?[jt]s|[jt]sx)$/,
    mention: /@modelcontextprotocol\/|\b(from|require|import)[ (]{0,3}['"][^'"\n]{0,100}mcp|['"`]tools\/list['"`]/,
    load: async () => (await import('../typescript/read.js')).readTypeScript,
  },
  {
    extension: /\.py$/,
    mention:
      /(?:^|[:;])[ \t]*(?:\xEF\xBB\xBF)?(?:from|import)[ \t]+(?:[\w. ]{1,80},[ \t]*){0,20}(?:fast)?mcp(?:_types)?\b/m,
    load: async () => (await import('../python/read.js')).readPython,
  },
];
