// The pieces of the comment.
import type { Finding, Severity } from '../model/finding.js';
import { positionAt, type Span } from '../model/source.js';
import { code, longestBacktickRun, plural, visible } from '../model/wording.js';
import { wayOf } from './summary.js';

export const ICONS: Readonly<Record<Severity, string>> = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
export const MENDED = '🔧';

const LONGEST_SNIPPET = 4000;
const LONGEST_WAY = 8;

/** The address of a line in the checked folder. */
export type LinkTo = (path: string, line: number) => string;

/** A run of entries that may be cut short. */
export interface Section {
  readonly open: string;
  readonly entries: readonly (() => string)[];
  readonly close?: string;
}

export function linked(label: string, { file, start }: Span, linkTo: LinkTo | undefined): string {
  return linkTo && !file.outside ? `[${label}](${linkTo(file.path, positionAt(file, start).line)})` : label;
}

export function place(at: Span, linkTo: LinkTo | undefined): string {
  return linked(code(`${at.file.path}:${positionAt(at.file, at.start).line}`), at, linkTo);
}

/** From the parameter to the sink, for the first of some findings that has one. A long way keeps its ends. */
export function wayThrough(findings: readonly Finding[], linkTo: LinkTo | undefined): string | undefined {
  const steps = findings
    .map(wayOf)
    .find((way) => way.length > 0)
    ?.map(({ at, label }) => `${place(at, linkTo)} ${label}`);
  if (steps && steps.length > LONGEST_WAY) steps.splice(LONGEST_WAY / 2, steps.length - LONGEST_WAY, '…');
  return steps && `The way: ${steps.join(' → ')}`;
}

export function folded(title: string, entries: Section['entries'], open = ''): Section {
  return { open: `<details><summary>${title}</summary>\n\n${open}`, entries, close: '</details>\n\n' };
}

export function fenced(language: string, text: string, longest = LONGEST_SNIPPET): string {
  const cut = text.length > longest ? `${text.slice(0, longest)}\n…` : text;
  const body = cut
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split('\t').map(visible).join('\t'))
    .join('\n');
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

/** Short sections are shown whole. The long ones share what room is left, and say by how much they were cut. */
export function fitted(sections: readonly Section[], maxBytes: number): string {
  const more = (count: number): string =>
    `\n… and ${plural(count, 'more', 'more')}; the job's log and report file have them all.\n`;
  const RESERVED = 2 * more(0).length;
  const texts = new Map<Section, string>();
  let room = maxBytes - RESERVED;
  let leftOut = 0;
  const admitted = sections.filter(({ open, entries, close = '' }) => {
    const frame = Buffer.byteLength(open + close) + RESERVED;
    // Headings alone must not use up the room.
    const fits = entries.length > 0 && !(room - frame < maxBytes / 2);
    if (fits) room -= frame;
    else leftOut += entries.length;
    return fits;
  });
  for (const [done, section] of admitted.toSorted((a, b) => a.entries.length - b.entries.length).entries()) {
    const { open, entries, close = '' } = section;
    const share = Math.max(room / (admitted.length - done), room / 4);
    let [body, used] = ['', 0];
    for (const [index, entry] of entries.entries()) {
      const rendered = entry();
      if (used + Buffer.byteLength(rendered) > share) {
        body += more(entries.length - index);
        break;
      }
      used += Buffer.byteLength(rendered);
      body += rendered;
    }
    room -= used;
    texts.set(section, `${open}${body}\n${close}`);
  }
  return admitted.map((section) => texts.get(section)).join('') + (leftOut > 0 ? `${more(leftOut)}\n` : '');
}
