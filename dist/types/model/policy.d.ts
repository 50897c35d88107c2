import type { Callee, Expression } from './expression.js';
import type { Span } from './source.js';
export declare const SUBJECT_KINDS: readonly ['tools', 'params', 'servers', 'prompts', 'resources', 'waivers', 'json_contracts'];
export type SubjectKind = (typeof SUBJECT_KINDS)[number];
/** What `enforce` asks of a parameter. Without `args`, any arguments will do. */
export interface Enforcement {
    readonly callee: Callee;
    readonly args: readonly Expression[] | undefined;
}
export type Demand = {
    readonly kind: 'forbid';
}
/** Also `enforce` on tools, whose condition is the call of a context constraint. */
 | {
    readonly kind: 'require';
    readonly condition: Expression;
    readonly text: string;
} | {
    readonly kind: 'enforce';
    readonly enforcement: Enforcement;
    readonly text: string;
};
export interface PolicyRule {
    /** `policy/<policy>/<rule>` */
    readonly id: string;
    readonly severity: 'error' | 'warning';
    readonly subjects: SubjectKind;
    readonly filter?: Expression;
    readonly demand: Demand;
    readonly because?: string;
    /** The rule as written, on one line, without its name and reason. */
    readonly text: string;
    /** A rule that reads contracts skips tools that have none. */
    readonly readsContracts: boolean;
    /** The name of the policy source that it came from; undefined for one of the repository's own. */
    readonly source?: string;
    /** From `--policy` or another repository, so the configuration cannot lower it. */
    readonly locked: boolean;
    readonly doc?: string;
    readonly at: Span;
}
