import { type Claim, claimsOf, eachClaimOf } from '../../flows/claims.js';
import type { Violation } from '../../model/finding.js';
import { own } from '../../model/json.js';
import { type Server, subjectOf, type Tool } from '../../model/project.js';
import { code, plural } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { mendFor, whyGuardFails } from './unenforced-help.js';

export const unenforced = defineServerRule({
  id: 'drift/unenforced',
  severity: 'error',
  // That no source was read is no debt, and stays in sight.
  traits: { canBeBaselined: ({ subject }) => subject.tool !== undefined },
  summary: 'Nothing enforces a claim of the contract.',
  explanation:
    "A constraint is enforced by the served schema where the library validates calls against it, by a check that the handler makes before every use of the value, or by the guard. Scopes, `enforces` and `Fingerprint` need the guard. `requires human_approval` is enforced by the guard or by the handler's own elicitation; failing those it is left to the host, which is a finding only if `readOnlyHint` tells the host not to ask. The guard counts where the source hands the server and this contract's module to `guardServer` on every path, not in report-only mode and not from a stale module, or where `toolcharter.yml` lists the server under `guarded`. A server whose source is not read gets one notice instead.",
  *check(server) {
    yield* unseen(server);
    for (const tool of server.tools.filter(({ declaration }) => declaration)) {
      for (const claim of claimsOf(tool)) if (!claim.by && !isLeftToHost(tool, claim)) yield violationOf(tool, claim);
    }
  },
});

function isLeftToHost({ definition }: Tool, { kind }: Claim): boolean {
  return kind === 'approval' && own(own(definition?.json, 'annotations'), 'readOnlyHint') !== true;
}

function violationOf(tool: Tool, claim: Claim): Violation {
  const { kind, text, param, at, witness } = claim;
  const owner = param === undefined ? code(tool.name) : `${code(param)} of ${code(tool.name)}`;
  const fault = whyGuardFails(tool);
  const reason = fault?.reason ?? (kind === 'approval' ? '`readOnlyHint` tells the host not to ask' : undefined);
  const guard = tool.declaration!.guard;
  return {
    subject: subjectOf(tool, param),
    key: text,
    at,
    message: `nothing enforces ${code(text)} on ${owner}${reason ? `: ${reason}` : ''}`,
    help: fault?.help ?? mendFor(tool, claim),
    witness,
    related: guard && [{ at: guard.at, label: 'the guard' }],
    evidence: [text],
  };
}

function hasOpenClaim(tool: Tool): boolean {
  for (const claim of eachClaimOf(tool)) if (!claim.by && !isLeftToHost(tool, claim)) return true;
  return false;
}

function* unseen({ name, tools }: Server): Generator<Violation> {
  const unread = tools.filter((tool) => tool.definition && !tool.declaration && hasOpenClaim(tool));
  if (unread.length === 0) return;
  yield {
    subject: { server: name },
    at: unread[0]!.contract!.at,
    severity: 'notice',
    message: `what enforces the contracts of ${plural(unread.length, 'tool')} was not seen, since no source was read for ${unread.length === 1 ? 'it' : 'them'}`,
    help: 'if the server runs behind `toolcharter guard`, list it under `guarded` in `toolcharter.yml`',
  };
}
