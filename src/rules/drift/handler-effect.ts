import { raiseEffect } from '../../fixes/effects.js';
import { flowInto, shows } from '../../flows/effects.js';
import { verdictOn } from '../../flows/verdicts.js';
import type { Violation } from '../../model/finding.js';
import { countedOperations } from '../../model/handler.js';
import { soundContract, subjectOf, type Tool } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { wayOf } from '../flow/rule.js';
import { defineServerRule } from '../rule.js';
import { stepsOf, told } from './handler-ways.js';

type Lacking = 'destructive' | 'exec' | 'send';

const HELP: Readonly<Record<Lacking, string>> = {
  destructive: 'change the effect to `destructive`, since an argument chooses what is removed',
  exec: 'let the argument pick from a fixed list, or add `exec` to the effect if callers are meant to run what they like',
  send: 'add `send` to the effect, since what the tool is given can leave for someone else',
};

function lacking(tool: Tool, effect: Lacking): Violation | undefined {
  const all = countedOperations(tool.declaration!.handler!).filter((it) => shows(tool, it, effect));
  const operation = all.find(({ isGuess }) => !isGuess) ?? all[0];
  if (!operation) return undefined;
  const declared = tool.contract!.effect;
  const flow = effect === 'exec' ? flowInto(tool, operation) : undefined;
  const verdict = flow && verdictOn(tool, flow);
  const claim = declared ? `\`effect ${declared.effects.join(', ')}\` without \`${effect}\`` : 'no effect';
  const deed = flow
    ? { ...operation, what: `runs ${code(flow.param)} as ${flow.sink === 'eval' ? 'code' : 'a command'}` }
    : operation;
  return {
    subject: subjectOf(tool, flow?.param.split('.')[0]),
    key: effect,
    at: (declared ?? tool.contract!).at,
    message: `${code(tool.name)} has ${claim}, but its handler ${told(deed)}`,
    severity: (verdict ? verdict.kind !== 'open' : operation.isGuess) ? 'warning' : undefined,
    sink: flow?.sink,
    witness: verdict?.kind === 'open' ? verdict.witness : undefined,
    related: flow ? wayOf(flow) : stepsOf(operation),
    help: HELP[effect],
    evidence: [...new Set(all.map(({ what }) => what))],
    fixes: raiseEffect(tool, effect, operation),
  };
}

export const handlerEffect = defineServerRule({
  id: 'drift/handler-effect',
  severity: 'error',
  traits: {
    // A first effect for an unchanged handler only brings old debt to light.
    wasLatent({ evidence = [] }, { declaration, contract }) {
      const old = new Set<unknown>(declaration?.handler?.operations.map(({ what }) => what));
      return !contract?.effect && evidence.every((clue) => old.has(clue));
    },
  },
  summary: 'A handler shows `destructive`, `exec` or `send`, and the contract lacks it.',
  explanation:
    'Policy asks for approval by effect, so one that is left out skips it. `destructive` is shown where an argument chooses what is removed; `exec` where an argument is the command or the code, and no check confines it; `send` by mail, chat, or a body for a host that an argument chooses. Where only a name says so, it is a warning.',
  *check({ tools }) {
    for (const tool of tools) {
      if (!soundContract(tool) || !tool.declaration?.handler) continue;
      const effects = tool.contract!.effect?.effects ?? [];
      // `drift/handler-writes` tells a `read` tool that it is destructive.
      const wanted: Lacking[] = effects.includes('read') ? ['exec', 'send'] : ['destructive', 'exec', 'send'];
      // `toolcharter fix` gives a contract its first effect, but never `exec`.
      for (const effect of effects.length > 0 ? wanted : (['exec'] as const)) {
        const violation = effects.includes(effect) ? undefined : lacking(tool, effect);
        if (violation) yield violation;
      }
    }
  },
});
