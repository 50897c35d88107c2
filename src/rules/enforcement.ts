// What stands behind a contract's claims.
import type { ToolContract } from '../model/contract.js';
import { soundContract, type Tool } from '../model/project.js';
import { bindingsWithin, fieldsWithin, layersOf } from '../model/type.js';

/** The guard holds the tool's calls to its contract. */
export function isGuarded({ isBehindGuard, declaration }: Tool): boolean {
  return isBehindGuard === true || declaration?.guard?.isReportOnly === false;
}

function hasClaims({ params, approval, scopes, enforces }: ToolContract): boolean {
  const types = [...fieldsWithin(params)].flatMap(([, { type }]) => layersOf(type));
  return (
    approval ||
    scopes.length + enforces.length > 0 ||
    params.some(({ type }) => bindingsWithin(type).length > 0) ||
    types.some((type) => type.kind === 'string' && type.meaning === 'Fingerprint')
  );
}

/** Every claim of the tool's contract is enforced. An approval that is left to the host is not. */
export function isEnforced(tool: Tool): boolean {
  const contract = soundContract(tool);
  return contract !== undefined && (isGuarded(tool) || !hasClaims(contract));
}
