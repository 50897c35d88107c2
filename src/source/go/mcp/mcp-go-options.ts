// How mark3labs/mcp-go declares things: a struct, and options that are functions of it.
import { apply } from '../../machine/calls.js';
import { each, optionsOf, orElse } from '../../machine/choices.js';
import { decide } from '../../machine/compute.js';
import { forEach } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { setIndex } from '../../machine/members.js';
import { define, open, own } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import {
  ABSENT,
  type Call,
  type Item,
  type Obj,
  primitive,
  stringOf,
  unknown,
  type Value,
} from '../../machine/values.js';
import { Packages } from '../packages.js';
import { type Act, libraryStruct, nothing, read, taking, worth, write } from '../stdlib/kit.js';
import { itemsIn } from '../values/elements.js';
import { Encoded } from '../values/json.js';
import { typeArguments } from '../values/operators.js';
import { copyOf, pointerTo, structOf } from '../values/structs.js';
import { ANY, BOOL, mapOf, NIL, RAW_JSON, STRING, type Type } from '../values/types.js';
import { Inferences, MCP_GO } from './flavours.js';
import { FUNCTION, PROMPT, PROMPT_ARGUMENT, RESOURCE } from './go-sdk.js';

const SCHEMA = libraryStruct('ToolInputSchema', () => [
  ['Type!', STRING],
  ['Properties Defs=$defs', mapOf(ANY)],
  ['Required', STRING.slice()],
  ['AdditionalProperties', ANY],
]);
SCHEMA.encode = (m, json) => {
  if (!json.slots.has('properties')) define(m, json, 'properties', m.table(json.at));
  return json;
};

const HINTS = libraryStruct('ToolAnnotation', () => [
  ['Title', STRING],
  ['ReadOnlyHint DestructiveHint IdempotentHint OpenWorldHint', BOOL.pointer()],
]);

export const TOOL = libraryStruct(
  'Tool',
  () => [
    ['Name! Title Description', STRING],
    ['InputSchema! OutputSchema!', SCHEMA],
    ['RawInputSchema RawOutputSchema', RAW_JSON],
    ['Annotations!', HINTS],
    ['Meta=- Icons=-', ANY],
  ],
  { GetName: (m, { self }) => read(m, self, 'Name') },
);
TOOL.encode = (m, json) => {
  for (const side of ['Input', 'Output']) {
    const name = `${side.toLowerCase()}Schema`;
    const isUnset = (it: Value): boolean =>
      side === 'Output' && it.kind === 'object' && stringOf(own(m, it, 'type')) === '';
    const built = (): Value => each(own(m, json, name), (it) => (isUnset(it) ? ABSENT : it));
    define(m, json, name, orElse(own(m, json, `raw${side}Schema`), built));
    define(m, json, `raw${side}Schema`, ABSENT);
  }
  return json;
};

/** An option that is not known may add anything to `opened`. */
function configure(m: Machine, target: Value, options: readonly Item[], opened: () => Value): void {
  forEach(m, options, (option) => {
    for (const one of optionsOf(option)) if (one.kind === 'unknown') open(m, opened(), one);
    return apply(m, option, [target], option.at);
  });
}

/** `act` is given the option's own call, then what the option is applied to, then the option's arguments. */
const option =
  (act: Act): CallModel =>
  (m, call) =>
    m.native((_, { args: [target = NIL] }) => act(m, call, target, ...call.args, NIL) ?? NIL, call.at);

const setsField = (name: string, holder?: string): CallModel =>
  option((m, _, target, value) => write(m, holder ? read(m, target, holder) : target, name, value));

function setKeyword(m: Machine, schema: Value, keyword: string, value: Value): Value {
  setIndex(m, schema, primitive(keyword, value.at), value, value.at);
  return NIL;
}

function appendTo(m: Machine, holder: Value, name: string, item: Value): Value {
  return write(m, holder, name, m.list(item.at, [...itemsIn(m, read(m, holder, name), item.at), item]));
}

function property(m: Machine, type: string | undefined, options: readonly Item[], { at }: Call): Obj {
  const schema = m.table(at, {
    type: type ? primitive(type, at) : undefined,
    properties: type === 'object' ? m.table(at) : undefined,
  });
  configure(m, schema, options, () => schema);
  return schema;
}

const withProperty: CallModel = (m, given, callee) =>
  option((_, call, tool, name) => {
    const type = callee.member!.slice('With'.length).toLowerCase();
    const schema = property(m, type === 'any' ? undefined : type, call.items.slice(1), call);
    const input = read(m, tool, 'InputSchema');
    const flag = each(own(m, schema, 'required'), (it) => (it.kind === 'list' ? NIL : it));
    // An option that is not known may be `Required()`.
    const isRequired = flag === ABSENT && schema.rest.value !== ABSENT ? schema.rest.value : flag;
    if (flag !== NIL) define(m, schema, 'required', ABSENT);
    decide(m, isRequired, () => appendTo(m, input, 'Required', name), nothing);
    setIndex(m, read(m, input, 'Properties'), name, schema, call.at);
    return NIL;
  })(m, given, callee);

const withInferred: CallModel = (m, given, callee) =>
  option((_, { at }, tool) => {
    const [type] = typeArguments.get(callee) ?? [];
    const isInput = callee.member!.includes('Input');
    const schema = type ? m.state(Inferences).mcpGo.of(type.bare, at) : unknown(at);
    if (isInput) write(m, read(m, tool, 'InputSchema'), 'Type', primitive('', at));
    else if (schema.kind === 'object') define(m, schema, 'type', primitive('object', at));
    return write(m, tool, isInput ? 'RawInputSchema' : 'RawOutputSchema', new Encoded(m, schema, at));
  })(m, given, callee);

function built(
  m: Machine,
  type: Type,
  { items, at }: Call,
  fields: Readonly<Record<string, Value>>,
  count: number,
): Value {
  const struct = structOf(m, type, at, fields);
  configure(m, pointerTo(m, struct), items.slice(count), () =>
    type === TOOL ? read(m, read(m, struct, 'InputSchema'), 'Properties') : NIL,
  );
  return struct;
}

const keywordOf = (name: string): string =>
  ({ Min: 'minimum', Max: 'maximum' })[name] ??
  (name.startsWith('Default') ? 'default' : name[0]!.toLowerCase() + name.slice(1));

export const DECLARATIONS: Library['rows'] = {
  Tool: worth(TOOL),
  'Tool{Input,Output,Arguments}Schema': worth(SCHEMA),
  ToolAnnotation: worth(HINTS),
  Prompt: worth(PROMPT),
  PromptArgument: worth(PROMPT_ARGUMENT),
  'Resource{,Template}': worth(RESOURCE),
  '{Tool,Property,Prompt,Argument,Resource,ResourceTemplate}Option': worth(FUNCTION),
  NewTool: taking((m, call, Name) => {
    const { at } = call;
    const [no, yes] = [false, true].map((truth) => pointerTo(m, primitive(truth, at)));
    const InputSchema = structOf(m, SCHEMA, at, { Type: primitive('object', at), Properties: m.table(at) });
    const Annotations = structOf(m, HINTS, at, {
      ReadOnlyHint: no,
      DestructiveHint: yes,
      IdempotentHint: no,
      OpenWorldHint: yes,
    });
    const hints: Record<string, Value> = m.state(Packages).isBefore(MCP_GO, 0, 21) ? {} : { Annotations };
    return built(m, TOOL, call, { Name, InputSchema, ...hints }, 1);
  }),
  NewToolWithRawSchema: taking((m, { at }, Name, Description, RawInputSchema) =>
    structOf(m, TOOL, at, { Name, Description, RawInputSchema }),
  ),
  'With{String,Number,Integer,Boolean,Array,Object,Any}': withProperty,
  'With{,Cached}{Input,Output}Schema': withInferred,
  WithRawInputSchema: setsField('RawInputSchema'),
  WithRawOutputSchema: setsField('RawOutputSchema'),
  WithSchemaAdditionalProperties: setsField('AdditionalProperties', 'InputSchema'),
  '{With{,Prompt,Resource,Template}Description,ArgumentDescription}': setsField('Description'),
  '{With{Tool,Prompt,Resource,Template}Title,ArgumentTitle}': setsField('Title'),
  'With{,Template}MIMEType': setsField('MIMEType'),
  WithToolAnnotation: option((m, _, tool, hints) => write(m, tool, 'Annotations', copyOf(m, hints))),
  WithTitleAnnotation: setsField('Title', 'Annotations'),
  'With*HintAnnotation': (m, given, callee) =>
    option((_, __, tool, hint) =>
      write(m, read(m, tool, 'Annotations'), callee.member!.slice(4, -10), pointerTo(m, hint)),
    )(m, given, callee),
  'With{*Icons,DeferLoading,TaskSupport,Annotations,TemplateAnnotations,LastModified,ResourceSize}': option(nothing),
  Required: option((m, { at }, schema) => setKeyword(m, schema, 'required', primitive(true, at))),
  Enum: option((m, { items, at }, schema) => setKeyword(m, schema, 'enum', m.list(at, items))),
  '{Description,Title,Default{String,Number,Bool,Array},{Min,Max}{,Length,Items,Properties},Pattern,MultipleOf,Items,UniqueItems,{,Additional}Properties,PropertyNames}':
    (m, given, callee) =>
      option((_, __, schema, value) => setKeyword(m, schema, keywordOf(callee.member!), value))(m, given, callee),
  WithStringEnumItems: option((m, { at }, schema, values) =>
    setKeyword(m, schema, 'items', m.table(at, { type: primitive('string', at), enum: values })),
  ),
  'With{String,Number,Integer,Boolean}Items': (m, given, callee) =>
    option((_, call, schema) =>
      setKeyword(m, schema, 'items', property(m, callee.member!.slice(4, -5).toLowerCase(), call.items, call)),
    )(m, given, callee),
  NewPrompt: taking((m, call, Name) => built(m, PROMPT, call, { Name }, 1)),
  WithArgument: option((m, call, prompt, Name) =>
    appendTo(m, prompt, 'Arguments', built(m, PROMPT_ARGUMENT, call, { Name }, 1)),
  ),
  RequiredArgument: option((m, { at }, argument) => write(m, argument, 'Required', primitive(true, at))),
  NewResource: taking((m, call, URI, Name) => built(m, RESOURCE, call, { URI, Name }, 2)),
  NewResourceTemplate: taking((m, call, URITemplate, Name) => built(m, RESOURCE, call, { URITemplate, Name }, 2)),
};
