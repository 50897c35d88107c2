import type { Baseline } from './baseline.js';
import { memoised } from './collections.js';
import type { Config } from './config.js';
import type { ContractTest, ToolContract } from './contract.js';
import type { Offerings, ServerDeclarations, ToolDefinition } from './definition.js';
import type { Constraint, Expression } from './expression.js';
import type { Problem, Subject } from './finding.js';
import type { JsonContract } from './json-contract.js';
import type { Scalar } from './json.js';
import type { Level } from './level.js';
import type { PolicyRule } from './policy.js';
import type { SourceFile, Span } from './source.js';
import type { Type } from './type.js';

/** A contract and a definition paired by name. At least one is there. */
export interface Tool {
  readonly server: string;
  readonly name: string;
  readonly contract?: ToolContract;
  readonly definition?: ToolDefinition;
  /** What the source declares. Where no snapshot has the tool, this is `definition` too. */
  readonly declaration?: ToolDefinition;
  /** The configuration says that its server runs behind the guard. */
  readonly isBehindGuard?: boolean;
  /** The source wires in the guard, but not with this contract: the module is out of date, or is another file's. */
  readonly guardFault?: { readonly kind: 'stale' | 'other'; readonly module: string };
  /** The tool at the base, for one that has both a snapshot and source. */
  readonly former?: Tool;
}

/** Its prompts, resources and instructions are the snapshot's where that has them, else the source's. */
export interface Server extends Offerings {
  readonly name: string;
  readonly tools: readonly Tool[];
  /** As served, repeated names included. */
  readonly definitions: readonly ToolDefinition[];
  /** A snapshot says what is served, so the source need not be fully known. */
  readonly hasSnapshot: boolean;
  /** Only its contracts are left. */
  readonly isRemoved?: boolean;
  readonly source?: ServerDeclarations;
  /** Sides with a file that could not be read. That is an error already, so nothing is called missing there. */
  readonly partlyRead: { readonly definitions: boolean; readonly contracts: boolean };
}

/** What a constant is used as: a built-in's argument, or the other side of a comparison with a member. */
export type ConstantRole =
  | 'regex'
  | 'root'
  | 'listed host'
  | 'table'
  | 'word'
  | 'URL prefix'
  | 'extension'
  | 'scheme'
  | 'host'
  | 'lowercase'
  | 'uppercase';

/** What the `.contracts` files declare, resolved and type-checked. */
export interface Program {
  readonly contracts: ReadonlyMap<string, readonly ToolContract[]>;
  readonly constraints: readonly Constraint[];
  readonly policyRules: readonly PolicyRule[];
  /** Declared levels and classes of data. One from a policy source has no server. */
  readonly levels: readonly {
    readonly name: string;
    readonly level: Level;
    readonly server?: string;
    readonly at: Span;
  }[];
  readonly tests: readonly ContractTest[];
  /** Constants that play a role, constants of constrained types, and `json("name")` types, where they are written. */
  readonly constants: readonly { readonly role: ConstantRole; readonly value: Scalar; readonly at: Span }[];
  readonly typedConstants: readonly { readonly type: Type; readonly value: Expression; readonly at: Span }[];
  readonly jsonReferences: readonly { readonly name: string; readonly at: Span }[];
  readonly problems: readonly Problem[];
}

export interface PolicySourceInfo {
  readonly name: string;
  readonly commit?: string;
}

export type FileKind = 'contracts' | 'snapshot' | 'source' | 'json-contract';

export interface DiscoveredFile {
  readonly path: string;
  readonly kind: FileKind;
  readonly server: string;
  /** The configuration names it for this server. */
  readonly listed: boolean;
}

/** All that is known of one revision, gathered before any rule runs. */
export interface Project {
  readonly config: Config;
  readonly baseline: Baseline;
  /** What discovery found, sorted by path. */
  readonly files: readonly DiscoveredFile[];
  /** The `.contracts` files that could be read, once for each server that has them. No policy source is among them. */
  readonly contractFiles: readonly { readonly file: SourceFile; readonly server: string }[];
  readonly program: Program;
  readonly servers: readonly Server[];
  /** The tools of all servers. */
  readonly tools: readonly Tool[];
  readonly jsonContracts: readonly JsonContract[];
  readonly policySources: readonly PolicySourceInfo[];
  /** Files that discovery would have read, but for their folder or for `ignore`. */
  readonly passedOver: { readonly byFolder: readonly string[]; readonly byIgnore: readonly string[] };
  readonly problems: readonly Problem[];
  /** What lies beside the files that were read. Servers are searched for only when asked. */
  readonly blindSpots: { readonly places: readonly Problem[]; servers(): readonly Problem[] };
}

export function subjectOf({ server, name }: Tool, param?: string): Subject {
  return param === undefined ? { server, tool: name } : { server, tool: name, param };
}

export function toolKey({ server, tool }: Subject): string {
  return `${server}\0${tool}`;
}

const toolsByKey = memoised(
  ({ tools }: Project) => new Map(tools.map((tool) => [toolKey({ server: tool.server, tool: tool.name }), tool])),
);

/** The tool that a subject names, if it names one. */
export function toolOf(subject: Subject, project: Project): Tool | undefined {
  return subject.tool === undefined ? undefined : toolsByKey(project).get(toolKey(subject));
}

/** The guard holds the tool's calls to its contract. */
export function isGuarded({ isBehindGuard, declaration, guardFault }: Tool): boolean {
  return isBehindGuard === true || (declaration?.guard?.isReportOnly === false && !guardFault);
}

export function mapTools(project: Project, change: (tool: Tool) => Tool): Project {
  const servers = project.servers.map((server) => ({ ...server, tools: server.tools.map(change) }));
  return { ...project, servers, tools: servers.flatMap(({ tools }) => tools) };
}

/** The contract, unless it has errors. */
export function soundContract({ contract }: Tool): ToolContract | undefined {
  return contract?.broken ? undefined : contract;
}

/** The contract's name, else the definition's. */
export function spanOf({ contract, definition }: Tool): Span {
  return contract?.at ?? definition!.locate(['name']);
}
