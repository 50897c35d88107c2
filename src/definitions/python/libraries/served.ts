import { declaredIn } from '../evaluator/attributes.js';
import { call } from '../evaluator/calls.js';
import { dictOf, emptyDict, lookUp } from '../evaluator/containers.js';
import type { Machine } from '../evaluator/machine.js';
import { concatenate } from '../evaluator/strings.js';
import {
  constant,
  given,
  list,
  native,
  quote,
  stringOf,
  truthOf,
  unknown,
  unknownArguments,
  type Value,
  whyUnknown,
} from '../evaluator/values.js';
import type { Mount, Server } from './server.js';
import { isModel, nameOf, toolsIn, toolWith } from './tool-objects.js';

/** The tools of each server that is not mounted on another, as it lists them. */
export function servedTools(m: Machine, servers: readonly Server[]): Value[] {
  for (const server of servers) server.adoptRequestHandlers();
  const mounts = servers.flatMap((server) => server.mounts);
  const mounted = new Set(mounts.map(({ child }) => child));
  const mayHavePrefix = mounts.some(({ prefix }) => prefix);
  const toolsOf = (assumed: boolean): Value[] =>
    servers
      .filter((server) => !mounted.has(server) && Boolean(server.kind.assumed) === assumed)
      .flatMap((server) => listed(m, server));
  const seen = toolsOf(false);
  // Code that nothing calls may be an older copy of a tool that is seen to be registered.
  const names = new Set(seen.map((tool) => stringOf(nameOf(m, tool))));
  names.delete(undefined);
  const others = toolsOf(true).filter((tool) => !names.has(stringOf(nameOf(m, tool))));
  const unsure = (name: Value): Value => unknown(name.at, 'its server may be mounted under a prefix');
  return [...seen, ...others.map((tool) => (mayHavePrefix ? renamed(m, tool, unsure) : tool))];
}

export function ownAndMounted(m: Machine, server: Server): Value[] {
  const mounted = server.mounts.flatMap((mount) => {
    const tools = m.nested(server.self.at, () => listed(m, mount.child));
    return tools.map((tool) => renamed(m, tool, (name) => mountedName(mount, name)));
  });
  return [...server.tools, ...mounted];
}

const LISTING_METHODS = ['_list_tools_mcp', '_mcp_list_tools', 'list_tools'];
const EDITS_TOOLS = /\.parameters|input_?schema|Tool\(|\.name\s*=[^=]/i;

/** A subclass or a middleware has the last word on the list. */
function listed(m: Machine, server: Server): Value[] {
  if (server.kind.isLowLevel) return server.listers.flatMap((lister) => lowLevelTools(m, server, lister));
  let tools = ownAndMounted(m, server);
  const through = (owner: Value, names: readonly string[], more: (tools: Value[]) => Value[]): void => {
    const lineage = owner.kind === 'instance' ? (owner.type?.lineage ?? []) : [];
    const method = names.map((name) => declaredIn(lineage, name)).find(Boolean);
    if (!method) return;
    const args = { ...unknownArguments(method.at), positional: [owner, ...more(tools)] };
    const result = toolsIn(m, call(m, method, args, method.at));
    if (result.every(isModel)) tools = result;
    // One that cannot be followed is taken to hide tools, unless it shows signs of doing more.
    else if (lineage.some(({ node }) => EDITS_TOOLS.test(node.text))) {
      tools = [...tools, unknown(lineage[0]!.at, `${quote(lineage[0]!.at)} changes the list of tools at run time`)];
    }
  };
  through(server.self, LISTING_METHODS, () => []);
  for (const middleware of server.middleware.toReversed()) {
    through(middleware, ['on_list_tools'], (current) => [
      unknown(middleware.at),
      native(middleware.at, (_, at) =>
        list(
          current.map((tool) => toolWith(m, tool, emptyDict(at))),
          at,
        ),
      ),
    ]);
  }
  return tools;
}

/** One handler answers for all of them, so each is given it with its own name. */
function lowLevelTools(m: Machine, { caller }: Server, lister: Value): Value[] {
  return toolsIn(m, call(m, lister, unknownArguments(lister.at), lister.at)).map((tool) => {
    const name = stringOf(nameOf(m, tool));
    if (!caller || name === undefined) return tool;
    const fn: Value = { kind: 'bound', callee: caller, args: given(constant(name, tool.at)), at: tool.at };
    return toolWith(m, tool, dictOf({ fn }, tool.at));
  });
}

function mountedName({ prefix, renames }: Mount, name: Value): Value {
  const hasPrefix = prefix !== undefined && truthOf(prefix) !== false;
  const replacement = renames && (renames.kind === 'dict' ? lookUp(renames, name) : whyUnknown(renames));
  if (!replacement) return hasPrefix ? concatenate([prefix, constant('_', name.at), name], name.at) : name;
  return hasPrefix
    ? unknown(replacement.at, "whether a new name keeps the prefix depends on `fastmcp`'s version")
    : replacement;
}

function renamed(m: Machine, tool: Value, rename: (name: Value) => Value): Value {
  const name = nameOf(m, tool);
  return name ? toolWith(m, tool, dictOf({ name: rename(name) }, name.at)) : tool;
}
