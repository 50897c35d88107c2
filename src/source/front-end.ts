// What a language gives the reader.
import type { FunctionEntry } from '../model/config.js';
import type { Workspace } from '../workspace/workspace.js';
import type { NodeOf } from './ir/nodes.js';
import type { Semantics } from './machine/language.js';
import type { Machine } from './machine/machine.js';
import type { Call, Unknown, Value } from './machine/values.js';

/** One server's files in one language. Imports may be followed beyond them, through `workspace`. */
export interface ServerSource {
  readonly workspace: Workspace;
  readonly paths: readonly string[];
  /** Those of `paths` whose text mentions an MCP library. Never empty. */
  readonly seeds: readonly string[];
  readonly functions: readonly FunctionEntry[];
  readonly followsHandlers: boolean;
}

export interface FrontEnd {
  readonly semantics: Semantics;
  /** The libraries' own names for what makes a server or adds to one. A function that uses one is always run. */
  readonly registers: ReadonlySet<string>;
  /** The same for a method whose name other packages use too, so that its arguments or its owner's type must tell. */
  mayRegister?(call: NodeOf<'call'>, ownerType: () => Value | undefined): boolean;
  /** Runs the modules that may set up a server, each through `Sources.run`. */
  start(m: Machine, source: ServerSource): void;
  /** What a value becomes when it is sent as JSON, where that is not the value itself. */
  asJson?(m: Machine, value: Value): Value;
  /** Sees each unread call while the server is set up. It may be a registration on a server of unknown origin. */
  unreadCall?(m: Machine, callee: Unknown, call: Call): Value | undefined;
}

export interface Language {
  readonly extension: RegExp;
  /** Tested on raw text, only to spare parsing: a match that is no real use of a library changes no result. */
  readonly mention: RegExp;
  /** Texts that count as a mention too: how the repository's own packages that use an MCP library are imported. */
  packagesIn?(workspace: Workspace): readonly string[];
  load(): Promise<FrontEnd>;
}
