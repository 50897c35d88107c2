// The official SDK.
import { optionsOf, orElse } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { define, own } from '../../machine/objects.js';
import type { Library } from '../../machine/packages.js';
import { ABSENT, type Call, type Obj, primitive, unknown, type Value } from '../../machine/values.js';
import { type Offer, Servers } from '../../servers/servers.js';
import { Packages } from '../packages.js';
import { libraryStruct, read, worth, write } from '../stdlib/kit.js';
import { Encoded, fromJson } from '../values/json.js';
import { typeArguments } from '../values/operators.js';
import { ANY, basic, BOOL, mapOf, NIL, STRING, Type, typeOf } from '../values/types.js';
import { GO_SDK, Inferences } from './flavours.js';
import { answerOf, anyArgument, asTable, elicited, type Methods, objectWith, offer } from './offers.js';

const MODULE = `${GO_SDK}/mcp`;

const HINTS = libraryStruct('ToolAnnotations', () => [
  ['Title', STRING],
  ['ReadOnlyHint IdempotentHint', BOOL],
  ['DestructiveHint OpenWorldHint', BOOL.pointer()],
]);
HINTS.encode = (m, json) => {
  for (const name of m.state(Packages).isBefore(GO_SDK, 1, 7) ? [] : ['readOnlyHint', 'idempotentHint'])
    define(
      m,
      json,
      name,
      orElse(own(m, json, name), () => primitive(false, json.at)),
    );
  return json;
};

const UNSERVED: readonly [string, Type][] = [
  ['Meta=-', mapOf(ANY)],
  ['Icons=-', ANY.slice()],
];
export const TOOL = libraryStruct('Tool', () => [
  ['Name! Title Description', STRING],
  ['InputSchema OutputSchema', ANY],
  ['Annotations', HINTS.pointer()],
  ...UNSERVED,
]);
export const PROMPT_ARGUMENT = libraryStruct('PromptArgument', () => [
  ['Name! Title Description', STRING],
  ['Required', BOOL],
]);
export const PROMPT = libraryStruct('Prompt', () => [
  ['Name! Title Description', STRING],
  ['Arguments', PROMPT_ARGUMENT.slice()],
  ...UNSERVED,
]);
export const RESOURCE = libraryStruct('Resource', () => [
  ['Name! Title Description URI=uri URITemplate=uriTemplate MIMEType=mimeType', STRING],
  ...UNSERVED,
]);
export const RESULT = libraryStruct(
  'CallToolResult',
  () => [['Content', ANY.slice()], ['StructuredContent', ANY], ['IsError', BOOL], ...UNSERVED],
  {
    SetError: (m, { self, at }) => write(m, self, 'IsError', primitive(true, at)),
  },
);

export const FUNCTION = new Type({ form: 'func' }, 'Handler');

function handlerFor([input = ANY, output = ANY]: readonly Type[]): Type {
  const type = new Type({ form: 'func', params: [ANY, ANY, input], results: [ANY, output, basic('error')] });
  return Object.assign(type, { instantiate: handlerFor });
}

function requestOf(m: Machine, type: string, params: Readonly<Record<string, Value>>, { at }: Obj): Value {
  const Params = objectWith(m, MODULE, 'CallToolParamsRaw', at, {}, params);
  const Session = m.symbol(MODULE, ['ServerSession', '()'], at);
  return objectWith(m, MODULE, type, at, { GetParams: () => Params }, { Params, Session });
}

const toolRequest = (m: Machine, args: Obj, name: string): Value =>
  requestOf(
    m,
    'CallToolRequest',
    { Name: primitive(name, args.at), Arguments: new Encoded(m, asTable(args), args.at) },
    args,
  );

function adds(kind: Offer['kind'], request: (m: Machine, args: Obj, name: string) => Value): Methods[string] {
  return (m, { args: [declared = NIL, handler = NIL], at }) =>
    offer(m, declared, {
      kind,
      site: at,
      answer: (args, name) => answerOf(m, handler, [request(m, args, name)], 2, at),
    });
}

export const SERVER_METHODS: Methods = {
  AddTool: adds('tool', toolRequest),
  AddPrompt: adds('prompt', (m, args) => requestOf(m, 'GetPromptRequest', { Arguments: asTable(args) }, args)),
  'AddResource AddResourceTemplate': adds('resource', (m, args) =>
    requestOf(m, 'ReadResourceRequest', { URI: anyArgument(args) }, args),
  ),
  'Run Connect': (m, { args: [, transport = NIL], at }) => {
    if (optionsOf(transport).some((it) => /^(New)?StdioTransport$/.test(typeOf(m, it)?.name ?? '')))
      m.state(Servers).stdio ??= at;
    return unknown(at, 'may fail');
  },
};

function newServer(m: Machine, { args: [, options = NIL], at }: Call): Value {
  const server = objectWith(m, MODULE, 'Server', at, SERVER_METHODS);
  m.state(Servers).made(server);
  if (options.kind === 'object') m.state(Servers).instructions.push(read(m, options, 'Instructions'));
  return server;
}

/** It infers the schemas that the tool lacks from the handler's types, and validates each call. */
export function addTool(
  m: Machine,
  { args: [, tool = NIL, given = NIL], at }: Call,
  written: readonly Type[] = [],
): Value {
  for (const handler of optionsOf(given)) {
    const { params, results } = typeOf(m, handler)?.shape ?? {};
    const [input = params?.[2], output = results?.[1]] = written;
    const schemaOf = (type: Type | undefined): Value => {
      if (type) return type === ANY ? m.lift({ type: 'object' }, at) : m.state(Inferences).goSdk.of(type.bare, at);
      return handler.kind === 'unknown' ? handler : unknown(handler.at, 'has a type that is not known');
    };
    const answer = (args: Obj, name: string): Value =>
      answerOf(m, handler, [toolRequest(m, args, name), fromJson(m, asTable(args), input ?? ANY)], 3, at);
    offer(m, tool, { kind: 'tool', site: at, answer, isValidated: true }, (entry) => {
      define(
        m,
        entry,
        'inputSchema',
        orElse(own(m, entry, 'inputSchema'), () => schemaOf(input)),
      );
      const isUntyped = output?.shape.methods?.length === 0;
      define(
        m,
        entry,
        'outputSchema',
        orElse(own(m, entry, 'outputSchema'), () => (isUntyped ? ABSENT : schemaOf(output))),
      );
    });
  }
  return NIL;
}

export const OFFICIAL: Library = {
  modules: [MODULE],
  rows: {
    '{NewServer,Server}': newServer,
    AddTool: (m, call, callee) => addTool(m, call, typeArguments.get(callee)),
    'Server().AddTool': (m, call) => SERVER_METHODS['AddTool']!(m, call) ?? NIL,
    Tool: worth(TOOL),
    ToolAnnotations: worth(HINTS),
    Prompt: worth(PROMPT),
    PromptArgument: worth(PROMPT_ARGUMENT),
    'Resource{,Template}': worth(RESOURCE),
    CallToolResult: worth(RESULT),
    Meta: worth(mapOf(ANY)),
    '{Tool,Prompt,Resource,Method}Handler': worth(FUNCTION),
    Middleware: worth(FUNCTION),
    ToolHandlerFor: worth(handlerFor([])),
    '**.Elicit': elicited,
  },
};
