// The server and the requests of mark3labs/mcp-go.
import { apply } from '../../machine/calls.js';
import { each, optionsOf, present } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { setEntry } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { type Call, type Item, type Obj, primitive, type Value } from '../../machine/values.js';
import { type Offer, Servers } from '../../servers/servers.js';
import { libraryStruct, read, taking, worth } from '../stdlib/kit.js';
import { unmarshal } from '../stdlib/settings.js';
import { element } from '../values/elements.js';
import { Encoded, fromJson } from '../values/json.js';
import { attempted, resultAt, results } from '../values/results.js';
import { pointerTo, structOf } from '../values/structs.js';
import { ANY, NIL, type Type, typeOf } from '../values/types.js';
import { MCP_GO } from './flavours.js';
import { FUNCTION, PROMPT, RESOURCE, RESULT } from './go-sdk.js';
import { DECLARATIONS, TOOL } from './mcp-go-options.js';
import { answerOf, anyArgument, asTable, elicited, type Methods, objectWith, offer } from './offers.js';

const [TYPES, SERVER] = [`${MCP_GO}/mcp`, `${MCP_GO}/server`];

const argumentsOf = (m: Machine, request: Value | undefined): Value => read(m, read(m, request, 'Params'), 'Arguments');

/** What stands in for an argument that is left out is the server's own choice, so it is not followed. */
const argumentIn = (m: Machine, request: Value | undefined, key: Value, { at }: Call): Value =>
  each(element(m, argumentsOf(m, request), key, at), (it) => (it.kind === 'primitive' ? undefined : it));

const getters = (prefix: string): string =>
  ['String', 'Int', 'Float', 'Bool'].flatMap((kind) => [`${prefix}${kind}`, `${prefix}${kind}Slice`]).join(' ');

const REQUEST = libraryStruct('CallToolRequest', () => [], {
  'GetArguments GetRawArguments': (m, { self }) => argumentsOf(m, self),
  [getters('Get')]: (m, call, key) => argumentIn(m, call.self, key, call),
  [getters('Require')]: (m, call, key) => attempted(m, argumentIn(m, call.self, key, call), call.at),
  BindArguments: (m, call, target) => unmarshal(m, call, new Encoded(m, argumentsOf(m, call.self), call.at), target),
});

function requestOf(m: Machine, args: Obj, name: string): Value {
  const { at } = args;
  const params = { Name: primitive(name, at), Arguments: asTable(args), URI: anyArgument(args) };
  return structOf(m, REQUEST, at, {
    Params: objectWith(m, TYPES, 'CallToolParams', at, {}, params),
    Header: m.symbol('net/http', ['Header', '()'], at),
  });
}

export function serverMethods(isValidated: boolean): Methods {
  const tools: { Tool: Value; Handler: Value }[] = [];
  const add = (m: Machine, kind: Offer['kind'], declared: Value, handler: Value, { at }: Call): void => {
    if (kind === 'tool' && !m.request) tools.push({ Tool: declared, Handler: handler });
    offer(m, declared, {
      kind,
      site: at,
      isValidated,
      answer: (args, name) => answerOf(m, handler, [requestOf(m, args, name)], 2, at),
    });
  };
  const listed = (m: Machine, { at }: Call): Obj => {
    const table = m.table(at);
    for (const pair of tools)
      setEntry(m, table, read(m, pair.Tool, 'Name'), pointerTo(m, structOf(m, SERVER_TOOL, at, pair)));
    return table;
  };
  const one =
    (kind: Offer['kind'], skipped = 0): Methods[string] =>
    (m, call) =>
      add(m, kind, call.args[skipped] ?? NIL, call.args[skipped + 1] ?? NIL, call);
  const all =
    (kind: Offer['kind'], field: string, skipped = 0): Methods[string] =>
    (m, call) => {
      for (const pair of call.items.slice(skipped).flatMap((item: Item) => optionsOf(present(item))))
        if (pair.kind !== 'primitive') add(m, kind, read(m, pair, field), read(m, pair, 'Handler'), call);
    };
  return {
    'AddTool AddTaskTool': one('tool'),
    AddSessionTool: one('tool', 1),
    'AddTools SetTools AddTaskTools': all('tool', 'Tool'),
    AddSessionTools: all('tool', 'Tool', 1),
    ListTools: listed,
    GetTool: (m, call) => element(m, listed(m, call), call.args[0] ?? NIL, call.at),
    AddPrompt: one('prompt'),
    'AddPrompts SetPrompts': all('prompt', 'Prompt'),
    'AddResource AddResourceTemplate': one('resource'),
    'AddResources SetResources': all('resource', 'Resource'),
    'AddResourceTemplates SetResourceTemplates': all('resource', 'Template'),
    RequestElicitation: elicited,
  };
}

const newServer: CallModel = (m, { items, at }) => {
  const isValidated = items.some((it) => it.kind === 'unknown' && it.origin?.path === 'WithInputSchemaValidation()');
  const server = objectWith(m, SERVER, 'MCPServer', at, serverMethods(isValidated));
  m.state(Servers).made(server);
  return server;
};

/** Each gives a plain handler, which fills the third argument of the typed one from the request. */
const typedHandler = (isStructured: boolean): CallModel =>
  taking((m, { at }, handler) =>
    m.native((_, { args: [context = NIL, request = NIL] }) => {
      const args = fromJson(m, argumentsOf(m, request), typeOf(m, handler)?.shape.params?.[2] ?? ANY);
      const all = apply(m, handler, [context, request, args], at);
      if (!isStructured) return all;
      return results(
        m,
        at,
        pointerTo(m, structOf(m, RESULT, at, { StructuredContent: resultAt(m, all, 0) })),
        resultAt(m, all, 1),
      );
    }, at),
  );

const newResult: CallModel = (m, { items, args, at }, { member }) => {
  const IsError = primitive(member!.includes('Error'), at);
  const StructuredContent = /Structured|JSON/.test(member!) ? args[0] : undefined;
  const result = pointerTo(m, structOf(m, RESULT, at, { Content: m.list(at, items), StructuredContent, IsError }));
  return member!.endsWith('JSON') ? attempted(m, result, at) : result;
};

const pairOf = (field: string, type: Type): Type =>
  libraryStruct(`Server${field}`, () => [
    [field, type],
    ['Handler', FUNCTION],
  ]);

const SERVER_TOOL = pairOf('Tool', TOOL);

export const MARK3LABS: readonly Library[] = [
  {
    modules: [TYPES],
    rows: {
      ...DECLARATIONS,
      CallToolResult: worth(RESULT),
      'NewToolResult*': newResult,
      NewTypedToolHandler: typedHandler(false),
      NewStructuredToolHandler: typedHandler(true),
      'Parse{Argument,Boolean,String,StringMap,Int*,UInt*,Float*}': taking((m, call, request, key) =>
        argumentIn(m, request, key, call),
      ),
      'ElicitationResponseAction*': {
        value: (_, { member, at }) => primitive(member!.slice('ElicitationResponseAction'.length).toLowerCase(), at),
      },
    },
  },
  {
    modules: [SERVER],
    rows: {
      '{NewMCPServer,MCPServer}': newServer,
      WithInstructions: taking((m, _, text) => void m.state(Servers).instructions.push(text)),
      '{ServeStdio,NewStdioServer}': (m, { at }) => void (m.state(Servers).stdio ??= at),
      'Server{,Task}Tool': worth(SERVER_TOOL),
      ServerPrompt: worth(pairOf('Prompt', PROMPT)),
      ServerResource: worth(pairOf('Resource', RESOURCE)),
      ServerResourceTemplate: worth(pairOf('Template', RESOURCE)),
      '*HandlerFunc': worth(FUNCTION),
      '**.RequestElicitation': elicited,
    },
  },
];
