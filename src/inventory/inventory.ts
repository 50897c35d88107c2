// The inventory as its JSON has it. The page's script imports this too, so it stays free of Node.
import { compareText } from '../model/collections.js';
import type { Effect } from '../model/contract.js';
import type { OfferingName } from '../model/finding.js';

export interface Inventory {
  readonly version: 1;
  readonly repositories: readonly RepositoryRow[];
  readonly tools: readonly ToolRow[];
  /** The first to expire come first. */
  readonly waivers: readonly WaiverRow[];
}

export interface RepositoryRow {
  readonly repository: string;
  /** A file's path, added to this, gives its address at the commit that was read. */
  readonly url: string | null;
  readonly status: 'passed' | 'failed' | 'unchecked';
  /** Why it is unchecked, or what of it could not be read. Tools may be missing then. */
  readonly gaps: readonly string[];
  readonly errors: number;
  /** The findings that its baseline covers. */
  readonly baselined: number;
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface ToolRow {
  readonly repository: string;
  readonly server: string;
  readonly name: string;
  /** The contract's. */
  readonly effects: readonly Effect[];
  /** What the handler shows. */
  readonly evidence: readonly Effect[];
  readonly handler: 'followed' | 'partly followed' | 'not read';
  readonly sensitivity: string | null;
  readonly approval: boolean;
  /** What the contract says stops a call. */
  readonly claims: readonly string[];
  /** It has a contract, and something enforces each of its claims, if it makes any. */
  readonly enforced: boolean;
  /** The rules of its findings. */
  readonly errors: readonly string[];
  readonly baselined: readonly string[];
  readonly waived: readonly string[];
  readonly source: Place | null;
  readonly contract: Place | null;
}

export interface WaiverRow extends OfferingName {
  readonly repository: string;
  readonly rule: string;
  readonly server: string | null;
  readonly tool: string | null;
  readonly param: string | null;
  readonly file: string | null;
  readonly reason: string;
  readonly owner: string;
  readonly expires: string;
  readonly source: Place;
}

/** The result does not depend on the order of the parts. */
export function merge(parts: readonly Inventory[]): Inventory {
  const sorted = <T>(rows: readonly T[], ...keys: readonly ((row: T) => string)[]): T[] =>
    rows.toSorted((a, b) => keys.reduce((order, key) => order || compareText(key(a), key(b)), 0));
  const home = ({ repository }: { readonly repository: string }): string => repository;
  return {
    version: 1,
    repositories: sorted(
      parts.flatMap(({ repositories }) => repositories),
      home,
    ),
    tools: sorted(
      parts.flatMap(({ tools }) => tools),
      home,
      ({ server }) => server,
      ({ name }) => name,
    ),
    waivers: sorted(
      parts.flatMap(({ waivers }) => waivers),
      ({ expires }) => expires,
      home,
    ),
  };
}

export function unchecked(repository: string, url: string | null, reason: string): Inventory {
  const row = { repository, url, status: 'unchecked', gaps: [reason], errors: 0, baselined: 0 } as const;
  return { version: 1, repositories: [row], tools: [], waivers: [] };
}
