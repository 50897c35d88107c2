import { BASELINE_FILE, type Baseline, type BaselineEntry } from '../model/baseline.js';
import { compareText } from '../model/collections.js';
import { isList, isObject, type Json, own } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { positionAt, type Span, startOfPath } from '../model/source.js';
import { code } from '../model/wording.js';
import { parseJson } from './json-document.js';
import { isProblem, readSource, type Workspace } from './workspace.js';

const FORMAT_VERSION = 1;
const NAMES = ['server', 'tool', 'param', 'file', 'rule', 'key'] as const;

type WrittenEntry = Omit<BaselineEntry, 'digests'> & { readonly facts: readonly string[] };

export const EMPTY_BASELINE: Baseline = { entries: [], locate: () => startOfPath(BASELINE_FILE) };

export function readBaseline(workspace: Workspace): Baseline {
  if (!workspace.has(BASELINE_FILE)) return EMPTY_BASELINE;
  const faulty = ({ file, start }: Span, cause: string): Baseline => ({
    ...EMPTY_BASELINE,
    fault: `${BASELINE_FILE}:${positionAt(file, start).line}: ${cause}`,
  });
  const file = readSource(workspace, BASELINE_FILE, LIMITS.snapshotBytes);
  const document = isProblem(file) ? file : parseJson(file, 'input/json');
  if (isProblem(document)) return faulty(document.at, document.message);

  const { value, locate } = document;
  const [version = null, entries] = [own(value, 'version'), own(value, 'findings')];
  if (version !== FORMAT_VERSION) {
    const cause = `its format is version ${code(JSON.stringify(version))}, and this toolcharter reads version ${FORMAT_VERSION}`;
    return faulty(locate(['version']), cause);
  }
  if (!isList(entries)) return faulty(locate(['findings']), '`findings` must be a list');
  const wrong = entries.findIndex((entry) => !isEntry(entry));
  if (wrong >= 0) return faulty(locate(['findings', wrong]), 'this is not an entry of a baseline');
  const written = entries as unknown as WrittenEntry[];
  return { entries: written.map(({ facts, ...entry }) => ({ ...entry, digests: facts })), locate };
}

function isEntry(entry: Json): boolean {
  return (
    isObject(entry) &&
    entry.rule !== undefined &&
    NAMES.every((name) => entry[name] === undefined || typeof entry[name] === 'string') &&
    isList(entry.facts) &&
    entry.facts.every((fact) => typeof fact === 'string') &&
    (entry.admits === undefined || isObject(entry.admits))
  );
}

/** One entry a line, sorted by subject, so that a diff shows whole entries and branches seldom conflict. */
export function printBaseline(entries: readonly BaselineEntry[]): string {
  const lines = entries
    .map(({ server, tool, param, file, rule, key, digests, admits }) => ({
      order: [server, tool, param, file, rule, key].join('\0'),
      text: JSON.stringify({ server, tool, param, file, rule, key, facts: digests, admits }),
    }))
    .toSorted((a, b) => compareText(a.order, b.order) || compareText(a.text, b.text))
    .map(({ text }) => `\n    ${text}`);
  return `{\n  "version": ${FORMAT_VERSION},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
