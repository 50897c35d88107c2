import type { Language } from './reader.js';

export const LANGUAGES: readonly Language[] = [
  {
    extension: /\.([cm]?[jt]s|[jt]sx)$/,
    mention: /@modelcontextprotocol\/|\b(from|require|import)[ (]{0,3}['"][^'"\n]{0,100}mcp/,
    load: async () => (await import('../typescript/read.js')).readTypeScript,
  },
];
