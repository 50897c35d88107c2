import type { Scope } from '../model/contract.js';
import { type Constraint } from '../model/expression.js';
import type { Type } from '../model/type.js';
import { type Compiled, type GuardedTool, type GuardedTools } from './compiled.js';
import type { CallContext } from './host.js';
import { type Violation } from './violation.js';
export type CompiledConstraint = Compiled<Constraint>;
export type CompiledScope = Compiled<Scope>;
export type CompiledTool = Compiled<GuardedTool>;
export type CompiledType = Compiled<Type>;
export interface ContractValidator {
    /**
     * Why the contract refuses these arguments; empty if it admits them. Scopes are judged when `context` has the key
     * `scopes`. Approval, fingerprints and results are left to `guardServer`.
     */
    check(args: unknown, context?: CallContext): Violation[];
}
/** The tools of one contracts file, ready to judge calls. */
export declare class Contracts {
    /** For a tool without a contract, it refuses every call. */
    validator(toolName: string): ContractValidator;
}
/** For generated modules. It awaits the SQL parser if these contracts use it, so that no check has to. */
export declare function loadContracts(compiled: Compiled<GuardedTools>): Promise<Contracts>;
