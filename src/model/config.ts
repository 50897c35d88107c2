import type { Effect } from './contract.js';
import type { OfferingName, Severity } from './finding.js';
import type { Locate } from './json.js';
import type { Span } from './source.js';

export const CONFIG_FILE = 'toolcharter.yml';
const DAY_MS = 86_400_000;

export interface ServerConfig {
  readonly contracts?: readonly string[];
  readonly snapshot?: string;
  readonly source?: readonly string[];
}

export interface Waiver extends OfferingName {
  readonly rule: string;
  readonly server?: string;
  readonly tool?: string;
  readonly param?: string;
  readonly file?: string;
  readonly reason: string;
  readonly owner: string;
  /** A UTC day, inclusive, as `YYYY-MM-DD`. */
  readonly expires: string;
}

/** Whether two waivers name one rule and one subject. The server is left out, since a subject can move. */
export function isSameTarget(a: Target, b: Target): boolean {
  return (['rule', 'tool', 'param', 'file', 'prompt', 'resource'] as const).every((key) => a[key] === b[key]);
}

type Target = Omit<Waiver, 'reason' | 'owner' | 'expires'>;

/** What a function does, on the configuration's word. */
export interface FunctionEntry {
  /** As written: `module#member`. */
  readonly name: string;
  /** A file's path, without `./`, or a package. */
  readonly module: string;
  /** A function, or `Class.method`. */
  readonly member: string;
  readonly effect?: Effect | 'none';
  readonly checks?: 'shell' | 'argument' | 'file' | 'url' | 'sql' | 'eval';
  readonly reason?: string;
  readonly at: Span;
}

/** A server that runs behind the guard, on the configuration's word. */
export interface GuardedEntry {
  readonly server: string;
  readonly reason: string;
  readonly at: Span;
}

/** `toolcharter.yml`, with its defaults filled in. */
export interface Config {
  readonly policies: readonly string[];
  /** Undefined when the key is absent; empty for a repository with policy only. */
  readonly servers: ReadonlyMap<string, ServerConfig> | undefined;
  readonly jsonContracts: readonly string[];
  readonly ignore: readonly string[];
  readonly rules: ReadonlyMap<string, Severity | 'off'>;
  readonly functions: readonly FunctionEntry[];
  readonly guarded: readonly GuardedEntry[];
  readonly approvers: readonly string[];
  readonly waivers: readonly Waiver[];
  readonly locate: Locate;
}

/** GitHub's logins ignore case, and people write them with `@`. */
export function loginOf(name: string): string {
  return name.trim().replace(/^@/, '').toLowerCase();
}

/** The UTC day, as `YYYY-MM-DD`. */
export function todayInUtc(): string {
  return new Date().toISOString().slice(0, 10);
}

/** 0 on its last day, and negative after that. */
export function daysLeft({ expires }: Pick<Waiver, 'expires'>, today: string): number {
  return (Date.parse(expires) - Date.parse(today)) / DAY_MS;
}
