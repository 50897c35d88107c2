import type { Span } from '../../../model/source.js';
import { attribute } from '../evaluator/attributes.js';
import { call } from '../evaluator/calls.js';
import { emptyDict, lookUp, put } from '../evaluator/containers.js';
import type { Machine } from '../evaluator/machine.js';
import { equal } from '../evaluator/operators.js';
import {
  argument,
  type Arguments,
  type Dict,
  given,
  list,
  native,
  present,
  stringOf,
  Table,
  unknown,
  type Value,
} from '../evaluator/values.js';
import { splitFirst, withFunction } from './function-tool.js';
import { ownAndMounted } from './served.js';
import type { Server } from './server.js';
import { nameOf } from './tool-objects.js';

type Method = (args: Arguments, at: Span) => Value | void;

/** Undefined for a name that has no bearing on tools. */
export function serverMethod(m: Machine, server: Server, name: string): Method | undefined {
  const decorator =
    (use: (handler: Value, at: Span) => void): Method =>
    (_, at) =>
      withFunction(given(), at, (handler) => use(handler, at));
  switch (name) {
    case '__init__':
      return (args, at) => server.initialise(args, at);
    case 'tool':
      return (args, at) => withFunction(args, at, (fn, options, site) => register(m, server, fn, options, site));
    case 'add_tool':
      return (args, at) => {
        const [tool, options] = splitFirst(args, at);
        server.add(tool, options, at);
        return tool;
      };
    case 'remove_tool':
      return (args, at) => {
        if (m.heap.isConditional(server.self.attributes)) return;
        const removed = argument(args, 'name', 0) ?? unknown(at);
        server.tools = server.tools.filter((tool) => !equal(nameOf(m, tool) ?? unknown(at), removed));
      };
    case 'get_tool':
      return (args, at) => present(lookUp(byName(m, server.tools, at), argument(args, 'name', 0) ?? unknown(at)));
    case 'get_tools':
      return (_, at) => byName(m, ownAndMounted(m, server), at);
    case 'list_tools':
      if (server.kind.isLowLevel) return decorator((handler, at) => server.handle('tools/list', handler, at));
      return (_, at) => list(ownAndMounted(m, server), at);
    case 'call_tool':
      return server.kind.isLowLevel ? decorator((handler) => (server.caller = handler)) : undefined;
    case 'add_request_handler':
      return ({ positional }, at) => server.handle(stringOf(positional[0]), positional.at(-1) ?? unknown(at), at);
    case 'mount':
    case 'import_server':
      return (args, at) => server.mount(args, at);
    case 'add_middleware':
      return ({ positional }) => void server.middleware.push(...positional);
    case 'add_provider':
    case 'add_transform':
    case 'add_tool_transformation':
      return (_, at) => server.addUnknown(at);
    case 'resource':
    case 'prompt':
    case 'custom_route':
      return decorator(() => {});
    default:
      return undefined;
  }
}

/** The parts inside a server through which code reaches its tools. */
export function serverPart(m: Machine, server: Server, name: string, at: Span): Value | undefined {
  if (name === 'request_handlers') return (server.requestHandlers ??= emptyDict(at));
  if (name === '_tools') return byName(m, server.tools, at);
  if (name !== '_tool_manager' && name !== 'local_provider' && name !== '_local_provider') return undefined;
  const attributes = new Table().set(
    'list_tools',
    native(at, () => list([...server.tools], at)),
  );
  return { kind: 'instance', server, attributes, at };
}

function byName(m: Machine, tools: readonly Value[], at: Span): Dict {
  const dict = emptyDict(at);
  for (const tool of tools) put(m, dict, nameOf(m, tool) ?? unknown(at), tool);
  return dict;
}

/** In `mcp`, the decorator goes through `add_tool`, which a subclass may replace. */
function register(m: Machine, server: Server, fn: Value, options: Arguments, at: Span): void {
  const override = server.kind.library === 'mcp' ? attribute(m, server.self, 'add_tool', at) : undefined;
  if (override?.kind === 'bound') call(m, override, { ...options, positional: [fn, ...options.positional] }, at);
  else server.add(fn, options, at);
}
