// `mcp`'s low-level `Server`, whose handlers list what is served and answer for all of it.
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { present } from '../../machine/choices.js';
import { truthOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { BASE } from '../../machine/members.js';
import { propertiesOf } from '../../machine/objects.js';
import { primitive, RUN_TIME, stringOf, unknown, type Value } from '../../machine/values.js';
import type { Answer, Offer } from '../../servers/servers.js';
import { Modules } from '../modules/load.js';
import { variablesOf } from '../values/attributes.js';
import { derived, everyItem, field, nameOf, NONE, option, rowOf, usable } from '../values/kit.js';
import { contextOf } from './answers.js';
import type { Kind } from './components.js';
import type { Method } from './methods.js';
import type { Responder, Server } from './server.js';

export const REQUESTS: Readonly<Record<string, string>> = {
  list_tools: 'tools/list',
  call_tool: 'tools/call',
  list_prompts: 'prompts/list',
  get_prompt: 'prompts/get',
  list_resources: 'resources/list',
  list_resource_templates: 'resources/templates/list',
  read_resource: 'resources/read',
};

const HANDLERS: Readonly<Record<Kind, { readonly lists: readonly string[]; readonly call: string }>> = {
  tool: { lists: ['tools/list'], call: 'tools/call' },
  prompt: { lists: ['prompts/list'], call: 'prompts/get' },
  resource: { lists: ['resources/list', 'resources/templates/list'], call: 'resources/read' },
};

const decorator =
  (request: string): Method =>
  (m, server, call) =>
    m.native((_, { args: [fn = unknown(call.at)] }) => {
      // SDK 1 checks calls against the listed schema from 1.10 on. SDK 2 has no such decorator, and does not.
      const { major, minor, isPinned } = m.state(Modules).layout.versionOf('mcp', call.at.file.path);
      const wish = option(m, call, 'validate_input');
      const isValidated = !(isPinned && major <= 1 && minor < 10) && (!wish || truthOf(m, wish) === true);
      server.respond(request, { fn, form: 'plain', isValidated });
      return fn;
    }, call.at);

export const LOW_LEVEL_METHODS: Readonly<Record<string, Method>> = {
  ...Object.fromEntries(Object.entries(REQUESTS).map(([name, request]) => [name, decorator(request)])),
  add_request_handler: (_, server, { args }) =>
    server.respond(stringOf(args[0]) ?? '', { fn: args.at(-1) ?? NONE, form: 'params' }),
  run: () => NONE,
};

/** With what was put straight into `request_handlers`. */
function respondersOf(m: Machine, server: Server, request: string): Responder[] {
  const put = propertiesOf(m, server.requestHandlers).properties.filter(({ keyValue }) => {
    const name = nameOf(keyValue)
      .replace(/^mcp\.|Request$/g, '')
      .replace(/\B[A-Z]/g, '_$&')
      .toLowerCase();
    return rowOf(REQUESTS, name) === request;
  });
  return [
    ...(server.responders.get(request) ?? []),
    ...put.map(({ value }) => ({ fn: present(value), form: 'request' as const })),
  ];
}

function ask(m: Machine, { fn, form }: Responder, fields: Readonly<Record<string, Value>>, at: Span): Value {
  const params = m.object(at, { ...fields, [BASE]: unknown(at, RUN_TIME) });
  if (form === 'params') return apply(m, fn, [contextOf(m, 'mcp', at), params], at);
  const request = m.object(at, { params, [BASE]: unknown(at, RUN_TIME) });
  return apply(m, fn, form === 'plain' && Object.keys(fields).length > 0 ? Object.values(fields) : [request], at);
}

/** Everything that can be in the answer to a request for a list. */
export function listedIn(m: Machine, answer: Value): Value[] {
  const pages = usable(answer).map(
    (page) =>
      ['tools', 'prompts', 'resources', 'resourceTemplates', 'resource_templates']
        .map((name) => field(page, name))
        .find(Boolean) ?? page,
  );
  return [...new Set(pages.flatMap((page) => everyItem(m, page)))];
}

/** How a call of anything of this kind is answered, if a handler for that is there. */
export function dispatcherOf(m: Machine, server: Server, kind: Kind): Partial<Offer> | undefined {
  const responder = respondersOf(m, server, HANDLERS[kind].call).at(-1);
  if (!responder) return undefined;
  const { at } = responder.fn;
  const answer: Answer = (args, name) => {
    const uri =
      kind === 'resource' &&
      (args.slots.size > 0
        ? derived(m, at, ...[...args.slots.values()].map(({ value }) => value))
        : unknown(at, RUN_TIME));
    const sent = variablesOf(args);
    sent.rest.value = args.rest.value;
    return ask(m, responder, uri ? { uri } : { name: primitive(name, at), arguments: sent }, at);
  };
  return { answer, site: at, isDispatched: true, isValidated: kind === 'tool' && responder.isValidated };
}

export function listedBy(m: Machine, server: Server, kind: Kind): Value[] {
  const listers = HANDLERS[kind].lists.flatMap((request) => respondersOf(m, server, request));
  return listers.flatMap((lister) =>
    listedIn(
      m,
      outcomeOf(m, () => ask(m, lister, {}, lister.fn.at)),
    ),
  );
}

/** What the library gets from a function of the project, which is nothing if that throws. */
export function outcomeOf(m: Machine, work: () => Value): Value {
  const result = work();
  const isThrown = m.exit !== undefined;
  m.exit = undefined;
  return isThrown ? NONE : result;
}
