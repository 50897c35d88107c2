import type { Expression } from '../model/expression.js';
import { type Json, type JsonObject } from '../model/json.js';
import { type Field, type Type } from '../model/type.js';
import { type Environment, type Outcome } from './outcome.js';
/** One reason why a value is not plainly admitted. */
export interface Objection {
    /** As `files[0].path`; empty for the value or the call as a whole. */
    readonly param: string;
    /** The constraint as written, or `type`, `required` or `undeclared`. */
    readonly constraint: string;
    readonly outcome: Exclude<Outcome, {
        kind: 'holds';
    }>;
}
/** It comes from the type's shape, and not from a constraint. */
export declare function isAboutShape({ constraint }: Objection): boolean;
export declare const VALUE: Expression;
/** Whether a type, with its constraints, admits a value. */
export declare function judgeValue(type: Type, value: Json, environment: Environment): Outcome;
export declare function objectionsTo(type: Type, value: Json, environment: Environment, param: string): Objection[];
export declare function objectionsToFields(fields: readonly Field[], values: JsonObject, environment: Environment, prefix?: string): Objection[];
