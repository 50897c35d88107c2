import type { Report } from '../model/report.js';

export interface RenderOptions {
  readonly color: boolean;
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
} satisfies Record<string, () => Promise<Renderer>>;

export type Format = keyof typeof FORMATS;
