import type { Trace } from '../../model/definition.js';
import type { Problem } from '../../model/finding.js';
import type { SourceFile, Span } from '../../model/source.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Fact } from './fact.js';

/** One server's files in one language. Imports may be followed beyond them, through `workspace`. */
export interface ServerSource {
  readonly workspace: Workspace;
  readonly paths: readonly string[];
  /** Those of `paths` that mention an MCP library. Never empty. */
  readonly seeds: readonly SourceFile[];
}

/** One place where code hands a tool, or a list that cannot be read, to an MCP library. */
export interface Registration {
  /** The entry of `tools/list` that the library would serve. Without a known `name` it is reported as unknown. */
  readonly tool: Fact;
  /** The whole declaration. A baseline entry for unknown parameters lasts until this text changes. */
  readonly extent: Span;
  /** Read only for a tool that promises to read, so it may be a getter. */
  readonly trace?: Trace;
}

export interface SourceReading {
  /** In source order. Repeats of one tool are merged afterwards. */
  readonly registrations: readonly Registration[];
  /** Where a server is made ready to serve tools. With any of these, finding no tool is an error. */
  readonly setups: readonly Span[];
  /** Files that may hold tools, but do not parse (`sourceProblem`) or are past a limit. */
  readonly problems: readonly Problem[];
}

/** Runs none of the code that it reads. */
export type SourceReader = (source: ServerSource) => SourceReading | Promise<SourceReading>;

export interface Language {
  readonly extension: RegExp;
  /** Tested on a file's raw text. The reader is loaded only for a server with a match. */
  readonly mention: RegExp;
  load(): Promise<SourceReader>;
}

export function nameOf({ tool }: Registration): string | undefined {
  const name = tool.kind === 'object' ? tool.entries.get('name')?.value : undefined;
  return name?.kind === 'scalar' && typeof name.value === 'string' ? name.value : undefined;
}
