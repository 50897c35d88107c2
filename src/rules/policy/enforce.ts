// `enforce` is met by what the contract, the schema and the handler's checks admit together.
import { meetsBare, sinkOf, withChecks, withSchema } from '../../flows/enforced.js';
import type { Violation } from '../../model/finding.js';
import type { Enforcement } from '../../model/policy.js';
import type { Tool } from '../../model/project.js';
import type { Field } from '../../model/type.js';
import { enforces, type Proof } from '../../prover/index.js';
import { passable, wayOf } from '../flow/rule.js';

export interface Enforced extends Pick<Violation, 'sink' | 'related' | 'witness'> {
  readonly proof: Proof;
}

export function judgeEnforcement(tool: Tool, param: string, { type, at }: Field, enforcement: Enforcement): Enforced {
  const declared = enforces(type, enforcement);
  if (declared.kind === 'proved' || !tool.declaration) return { proof: declared, witness: witnessOf(declared) };
  if (meetsBare(tool, param, enforcement)) return { proof: { kind: 'proved' } };
  const proof = enforces(withChecks(withSchema(type, tool, param, at), tool, param, at), enforcement);
  const sink = sinkOf(enforcement);
  const flows = tool.declaration.handler?.flows.filter((flow) => flow.param === param && flow.sink === sink) ?? [];
  if (proof.kind === 'proved' || flows.length === 0) return { proof, witness: witnessOf(proof) };

  // The prover does not know every check on the way, so only a value that was run through them is shown.
  const [{ flow, verdict } = { flow: flows[0]!, verdict: undefined }] = passable(tool, flows);
  const found = verdict?.kind === 'open' && !enforcement.args?.length ? verdict.witness : undefined;
  const isHarmless = sink === 'sql' && !JSON.stringify(found ?? '').includes('DELETE');
  const witness =
    flow.conditions.length === 0 && found === undefined ? witnessOf(proof) : isHarmless ? undefined : found;
  return { proof, sink, related: wayOf(flow), witness };
}

function witnessOf(proof: Proof): Violation['witness'] {
  return proof.kind === 'refuted' ? proof.witness : undefined;
}
