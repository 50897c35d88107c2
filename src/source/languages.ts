import type { Language } from './front-end.js';
import { layoutOf } from './go/layout.js';
import { mcpPackagesIn } from './typescript/manifests.js';

export const LANGUAGES: readonly Language[] = [
  {
    extension: /\.([cm]?[jt]s|[jt]sx)$/,
    mention: /@modelcontextprotocol\/|\b(from|require|import)[ (]{0,3}['"][^'"\n]{0,100}mcp|['"`]tools\/list['"`]/,
    packagesIn: mcpPackagesIn,
    load: async () => (await import('./typescript/front-end.js')).TYPESCRIPT,
  },
  {
    extension: /\.py$/,
    mention:
      /(?:^|[:;])[ \t]*(?:\xEF\xBB\xBF)?(?:from|import)[ \t]+(?:[\w. ]{1,80},[ \t]*){0,20}(?:fast)?mcp(?:_types)?\b|^[ \t]*@[\w.]+\.tool\b/m,
    load: async () => (await import('./python/front-end.js')).loadPython(),
  },
  {
    extension: /\.go$/,
    mention: /"github\.com\/(?:modelcontextprotocol\/go-sdk|mark3labs\/mcp-go)\//,
    packagesIn: (workspace) => layoutOf(workspace).sharedModules(),
    load: async () => (await import('./go/front-end.js')).loadGo(),
  },
];
