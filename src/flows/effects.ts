// An effect that rests on an argument being the command, the code or the host holds only where no check confines it.
import type { Effect } from '../model/contract.js';
import { type Flow, type Operation, restsOnHost } from '../model/handler.js';
import type { Tool } from '../model/project.js';
import { choosesFreely } from './verdicts.js';

/** The flow by which an argument is the command, the code or the host, and which no check confines. */
export function flowInto(tool: Tool, { way }: Operation): Flow | undefined {
  const { at } = way.at(-1)!;
  return tool.declaration!.handler!.flows.find((flow) => {
    const end = flow.way.at(-1)!.at;
    return end.file === at.file && end.start === at.start && choosesFreely(tool, flow);
  });
}

export function shows(tool: Tool, operation: Operation, effect: Effect): boolean {
  const { medium, effects } = operation;
  if (effect === 'exec' && (medium === 'process' || medium === 'code')) return flowInto(tool, operation) !== undefined;
  return effects.includes(effect) && (!restsOnHost(operation, effect) || flowInto(tool, operation) !== undefined);
}
