// The files that one run has parsed, and those that it could not.
import { posix } from 'node:path';
import { fileProblem, type Problem } from '../model/finding.js';
import { LIMITS } from '../model/limits.js';
import { type SourceFile, type Span, startOf } from '../model/source.js';
import { code, withCommas } from '../model/wording.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';
import type { Node } from './ir/nodes.js';
import type { Machine } from './machine/machine.js';
import { primitive, stringOf, type Value } from './machine/values.js';
import { Servers } from './servers/servers.js';

/** Where the checked folder is taken to lie, for code that works out paths from its own. */
export const REPOSITORY = '/<repository>';

/** The path in the workspace that a value names. */
export function checkedPath(m: Machine, place: Value | undefined): string | undefined {
  const text = m.request ? undefined : stringOf(place?.kind === 'model' ? place.text : place);
  const path = text?.startsWith(REPOSITORY) ? posix.relative(REPOSITORY, text) || '.' : undefined;
  return path?.startsWith('..') ? undefined : path;
}

/** A short quotation, a word, a sign or a line break. */
const TOKEN = /"[^"\n]{0,500}"|'[^'\n]{0,500}'|[\w\u0080-\uffff]+|[^ \t\r]/g;

/** For a file that may hold tools, but does not parse. */
export function sourceProblem(at: Span, cause: string): Problem {
  return fileProblem(
    'input/source',
    at,
    `${code(at.file.path)} may declare tools, but cannot be read: ${cause}`,
    'correct it, or commit a snapshot made by `toolcharter snapshot`',
  );
}

const DENSITIES = [
  [TOKEN, LIMITS.sourceTokens, 'words, signs and line breaks'],
  [/\bclass[ {]/g, LIMITS.sourceClasses, 'classes'],
] as const;

function densityProblem(file: SourceFile): Problem | undefined {
  for (const [pattern, most, what] of DENSITIES) {
    let count = 0;
    pattern.lastIndex = 0;
    if (file.text.length > most) while (count <= most && pattern.test(file.text)) count++;
    if (count <= most) continue;
    const message = `${code(file.path)} is past the limit of ${withCommas(most)} ${what}`;
    return fileProblem('input/limit', startOf(file), message, 'split the file');
  }
  return undefined;
}

/** Servers of one repository, and base and head, lower a file that they share once. It is kept while one uses it. */
const lowered = new Map<string, WeakRef<Node>>();

export class Sources {
  readonly programs = new Map<string, Node>();
  /** Files in which a function may lead to a registration. */
  readonly central = new Set<string>();
  readonly problems: Problem[] = [];

  constructor(private readonly m: Machine) {}

  /** A file as a program. If it is central, the reason why it is none is reported. */
  program(workspace: Workspace, path: string, lower: (file: SourceFile) => Node | Problem): Node | undefined {
    const file = readSource(workspace, path, LIMITS.sourceFileBytes);
    const shared = lowered.get(path)?.deref();
    const isShared = !isProblem(file) && shared?.file.text === file.text;
    const program = isProblem(file) ? file : isShared ? shared : (densityProblem(file) ?? lower(file));
    if (isProblem(program)) {
      if (this.central.has(path)) this.problems.push(program);
      return undefined;
    }
    if (!isShared) lowered.set(path, new WeakRef(program));
    this.programs.set(path, program);
    this.m.budget.grant(program.file.text.length);
    return program;
  }

  /** The text of a file of the checked folder, whatever line breaks git gave it. */
  textAt(workspace: Workspace, path: string | undefined): Value | undefined {
    const file =
      path !== undefined && workspace.has(path) ? readSource(workspace, path, LIMITS.builtTextLength) : undefined;
    if (!file || isProblem(file)) return undefined;
    return primitive(file.text.replace(/\r\n?/g, '\n'), { file, start: 0, end: file.text.length });
  }

  /** Runs a module's code. False if that could not be finished, which for a central file is a gap. */
  run({ file }: Span, work: () => unknown): boolean {
    const isDone = this.m.once(work);
    if (!isDone && this.central.has(file.path)) this.m.state(Servers).unfinished(startOf(file));
    return isDone;
  }
}

/** The items and all that lead to them, each after what leads to it. */
export function sourcesFirst<T>(items: Iterable<T>, sourcesOf: (item: T) => Iterable<T>): T[] {
  const seen = new Set<T>();
  const ordered: T[] = [];
  const stack: { item?: T; sources: Iterator<T> }[] = [{ sources: items[Symbol.iterator]() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const next = top.sources.next();
    if (next.done) {
      stack.pop();
      if (top.item) ordered.push(top.item);
    } else if (!seen.has(next.value)) {
      seen.add(next.value);
      stack.push({ item: next.value, sources: sourcesOf(next.value)[Symbol.iterator]() });
    }
  }
  return ordered;
}
