// What a contract claims of calls, and what stands behind each claim.
import { working } from '../model/collections.js';
import type { ToolContract } from '../model/contract.js';
import type { Json } from '../model/json.js';
import { lazy } from '../model/lazy.js';
import { printBinding, printName } from '../model/print.js';
import { isGuarded, soundContract, type Tool } from '../model/project.js';
import type { Span } from '../model/source.js';
import { type Binding, type Field, fieldsWithin, layersOf, type Type, unionOf } from '../model/type.js';
import { includes } from '../prover/index.js';
import { forEachType } from '../prover/type-cache.js';
import { paramsIn } from '../terms/walk.js';
import { usesOf } from './confinement.js';
import { withChecks, withSchema } from './enforced.js';

const LONGEST_WITNESS = 200;

export type Enforcer = 'guard' | 'schema' | 'handler';

export interface Claim {
  readonly kind: 'constraint' | 'approval' | 'scope' | 'call' | 'fingerprint';
  /** Much as the contract writes it. */
  readonly text: string;
  readonly at: Span;
  /** Dotted. */
  readonly param?: string;
  readonly binding?: Binding;
  /** Undefined where nothing does. */
  readonly by?: Enforcer;
  /** A value that the claim refuses, and that gets to the handler's uses. */
  readonly witness?: Json;
}

/** With those of its bindings that pass, and without an object's fields, which have claims of their own. */
function keeping(type: Type, isKept: (binding: Binding) => boolean): Type {
  if (type.kind === 'union') return unionOf(type.members.map((member) => keeping(member, isKept)));
  const bindings = type.bindings?.filter(isKept);
  if (type.kind === 'list') return { ...type, bindings, element: keeping(type.element, isKept) };
  return type.kind === 'object' ? { ...type, bindings, fields: [] } : { ...type, bindings };
}

/** Many tools of a server claim the same of the same schema. */
const includedIn = forEachType((wide) => forEachType((narrow) => includes(wide, narrow)));

function constraintsOf(tool: Tool, param: string, { type, at }: Field): Claim[] {
  const bindings = new Map(
    layersOf(type).flatMap(({ bindings: own = [] }) => own.map((binding) => [printBinding(binding), binding])),
  );
  const served = lazy(() =>
    withSchema(
      keeping(type, () => false),
      tool,
      param,
      at,
    ),
  );
  return Array.from(bindings, ([text, binding]): Claim => {
    const claim = { kind: 'constraint', text, at, param, binding } as const;
    if (isGuarded(tool)) return { ...claim, by: 'guard' };
    if (!tool.declaration) return claim;
    const claimed = keeping(type, (other) => printBinding(other) === text);
    if (includedIn(claimed)(served()).kind === 'proved') return { ...claim, by: 'schema' };
    const proof = includedIn(claimed)(withChecks(served(), tool, param, at));
    if (proof.kind === 'proved') return { ...claim, by: 'handler' };
    // The prover does not know every test that the handler makes.
    const isTested = usesOf(tool, param).some(({ conditions }) => conditions.some((it) => paramsIn(it).has(param)));
    const isShown = proof.kind === 'refuted' && !proof.assuming?.length && !isTested;
    return {
      ...claim,
      witness: isShown && JSON.stringify(proof.witness).length <= LONGEST_WITNESS ? proof.witness : undefined,
    };
  });
}

/** Only the guard knows the caller, the whole call and the state that was previewed. */
function ofGuardAlone({ scopes, enforces, params, at }: ToolContract): Claim[] {
  const isFingerprint = (type: Type): boolean => type.kind === 'string' && type.meaning === 'Fingerprint';
  return [
    ...scopes.map((group): Claim => ({
      kind: 'scope',
      text: `scope ${group.map(({ name }) => printName(name)).join(' or ')}`,
      at,
    })),
    ...enforces.map((clause): Claim => ({ kind: 'call', text: `enforces ${printBinding(clause)}`, at: clause.at })),
    ...[...fieldsWithin(params)].flatMap(([param, field]): Claim[] =>
      layersOf(field.type).some(isFingerprint)
        ? [{ kind: 'fingerprint', text: 'Fingerprint', at: field.at, param }]
        : [],
    ),
  ];
}

/** One at a time, for a caller that wants only the first of some kind. */
export function* eachClaimOf(tool: Tool): Generator<Claim> {
  const contract = soundContract(tool);
  if (!contract) return;
  const by = isGuarded(tool) ? 'guard' : undefined;
  const handler = tool.declaration?.handler;
  const asks = handler?.asksFirst && !handler.isCutShort ? 'handler' : undefined;
  if (contract.approval) yield { kind: 'approval', text: 'requires human_approval', at: contract.at, by: by ?? asks };
  for (const [param, field] of fieldsWithin(contract.params)) yield* constraintsOf(tool, param, field);
  for (const claim of ofGuardAlone(contract)) yield { ...claim, by };
}

export const claimsOf = working((tool: Tool): readonly Claim[] => [...eachClaimOf(tool)]);

/** Every claim of the tool's contract is enforced. An approval that is left to the host is not. */
export function isEnforced(tool: Tool): boolean {
  return soundContract(tool) !== undefined && claimsOf(tool).every(({ by }) => by);
}
