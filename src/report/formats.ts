import type { Report } from '../model/report.js';

export interface RenderOptions {
  readonly color: boolean;
  /** The checked folder's path in its repository, for formats whose paths start at the repository's root. */
  readonly folder?: string;
}

type Renderer = (report: Report, options: RenderOptions) => string;

/** By the name that `--format` takes. Each loads only when it is asked for. */
export const FORMATS = {
  text: async () => (await import('./terminal.js')).renderTerminal,
  json: async () => (await import('./json.js')).renderJson,
  markdown: async () => {
    const { renderMarkdown } = await import('./markdown.js');
    return (report) => renderMarkdown(report);
  },
  sarif: async () => (await import('./sarif.js')).renderSarif,
  gitlab: async () => (await import('./gitlab.js')).renderGitLab,
} satisfies Record<string, () => Promise<Renderer>>;

export type Format = keyof typeof FORMATS;
