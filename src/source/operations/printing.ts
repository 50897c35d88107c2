// What a server prints to standard output, where it may also speak the protocol.
import type { Span } from '../../model/source.js';
import { nodesIn } from '../ir/walk.js';
import type { Machine } from '../machine/machine.js';
import type { CallModel } from '../machine/packages.js';
import type { Branch } from '../machine/paths.js';
import { type Call, placeOf } from '../machine/values.js';
import { Servers } from '../servers/servers.js';
import { Sources } from '../sources.js';

class Prints {
  /** With the file that began the work, while the server is set up. */
  readonly all = new Map<Span, string | undefined>();
}

function isOnEveryPath(branch: Branch | undefined): boolean {
  return !branch || (!branch.waiting && isOnEveryPath(branch.parent));
}

/** One that depends on something may be for another transport, or for `--help`. */
export function print(m: Machine, call: Call): void {
  if (m.undecided === 0 && isOnEveryPath(m.branch))
    m.state(Prints).all.set(call.callee, m.request ? undefined : (m.stack[0]?.call ?? call).at.file.path);
}

export const PRINTS: CallModel = (m, call) => {
  print(m, call);
  return undefined;
};

/** The places where a stdio server surely prints. None if its code puts something else in the place of the output. */
export function printsOf(m: Machine): Span[] {
  const { stdio } = m.state(Servers);
  const places = [...m.state(Prints).all].filter(
    ([, start]) => stdio && (start ?? stdio.file.path) === stdio.file.path,
  );
  const redirects = (): boolean =>
    [...m.state(Sources).programs.values()].some((program) =>
      [...nodesIn(program)].some((node) => {
        const target = node.op === 'set' ? node.target : node.op === 'call' ? node.callee : undefined;
        const name = target?.op === 'get' || target?.op === 'name' ? target.name : '';
        return node.op === 'set'
          ? target!.op === 'get' && /^(log|stdout|write|console)$/.test(name)
          : name === 'redirect_stdout';
      }),
    );
  return places.length === 0 || redirects() ? [] : places.map(([at]) => placeOf(at));
}
