import type { CallConstraint, Scope, ToolContract } from '../model/contract.js';
import type { FactName } from '../model/expression.js';
import type { Json } from '../model/json.js';
import { type Level, LOWEST } from '../model/level.js';
import { labelInFlow } from '../model/type.js';

/** The scopes under each of which a context constraint must hold. A tool without scopes is judged once. */
export function scopesToClear({ scopes }: Pick<ToolContract, 'scopes'>): readonly (Scope | undefined)[] {
  return scopes.length === 0 ? [undefined] : scopes.flat();
}

/** The facts of a call's context that its contract fixes. The others are undefined. */
export function declaredContext(
  tool: Pick<ToolContract, 'sensitivity'>,
  scope: Scope | undefined,
  flow?: CallConstraint['flow'],
): (name: FactName, args: readonly Json[]) => Level | undefined {
  return (name, [end]) => {
    if (name === 'tool_output.sensitivity') return tool.sensitivity;
    if (name === 'granted_scope.max_sensitivity') return scope?.ceiling ?? LOWEST;
    if (name !== 'data.sensitivity' || !flow) return undefined;
    return end === 'source' ? labelInFlow(flow.source, end) : labelInFlow(flow.destination, 'destination');
  };
}
