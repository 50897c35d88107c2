// What hover and completion say of the language's own names. docs/language.md is the full account.
import type { BuiltinKind } from '../language/lower/observer.js';
import { BUILTIN_PARAMS, isBuiltin } from '../language/vocabulary.js';
import type { Effect } from '../model/contract.js';
import type { BuiltinName } from '../model/expression.js';
import type { SubjectKind } from '../model/policy.js';
import { printType } from '../model/print.js';

const PATH = 'A string that names a file or folder. Confine it with `@ within("/root")`.';
const URL = 'A string that is a URL. Confine it with `@ hosts([...])`.';
const ANY = 'Any JSON value. `json("name")` is one that is valid for the JSON contract of that name.';
const LEVEL = 'A level of the default scale, `HIGH > MEDIUM > LOW`.';

const CONSTRAINTS: Readonly<Record<BuiltinName | 'sensitivity', string>> = {
  within:
    'Admits the root and what lies under it, by whole segments, after normalising. The guard also resolves symbolic links.',
  hosts:
    'Admits an http or https URL whose host is listed. `*.example.com` is any subdomain, but not the domain itself.',
  SelectOnly: 'Admits exactly one SQL statement that only reads. Text that does not parse is refused.',
  tables: 'Admits SQL that touches only these tables.',
  forbidden: 'Admits SQL that has none of these words as a token.',
  not_option: 'Admits a string that does not start with `-`.',
  one_of: 'Admits only the listed values.',
  pattern: 'Admits a string in which the regular expression finds a match. It is not anchored.',
  max_length: 'Admits a string of at most this length.',
  max_items: 'Admits a list of at most this many items.',
  min: 'Admits this number and those above it.',
  max: 'Admits this number and those below it.',
  sensitivity: 'Labels the value with a sensitivity level, as in `@ sensitivity(HIGH)`.',
};

const EFFECTS: Readonly<Record<Effect, string>> = {
  read: 'The tool changes nothing.',
  write: 'The tool adds or changes data.',
  destructive: 'The tool does what cannot be undone.',
  send: 'The tool passes data outside.',
  ingest: 'The tool returns text that outsiders can write.',
  exec: 'The tool runs commands or code.',
};

const SUBJECTS: Readonly<Record<SubjectKind, string>> = {
  tools: 'Each tool of each server.',
  params: 'Each parameter, and each field of an object at any depth.',
  servers: 'Each server.',
  prompts: 'Each prompt of each server.',
  resources: 'Each resource and resource template of each server.',
  waivers: 'Each waiver in `toolcharter.yml`.',
  json_contracts: 'Each JSON contract.',
};

const DOCS: Readonly<Record<BuiltinKind, Readonly<Record<string, string>>>> = {
  constraint: CONSTRAINTS,
  effect: EFFECTS,
  subjects: SUBJECTS,
  level: { HIGH: LEVEL, MEDIUM: LEVEL, LOW: LEVEL },
  type: {
    string: 'Any string.',
    int: 'A whole number.',
    number: 'Any number.',
    boolean: '`true` or `false`.',
    json: ANY,
    any: ANY,
    Path: PATH,
    path: PATH,
    URL,
    url: URL,
    SqlQuery:
      'A string of SQL. Confine it with `@ SelectOnly` or `@ tables([...])`. Name its dialect, as in `SqlQuery("mysql")`: `postgres`, `mysql`, `sqlite` or `sqlserver`.',
    secret: "A credential. It belongs in a capability's field, which the host supplies at run time.",
    Fingerprint: 'The hash of what a preview showed. The guard refuses the call when it is stale.',
  },
  member: {
    length: 'The length of a string or a list.',
    lowercase: 'The string in lower case.',
    uppercase: 'The string in upper case.',
    starts_with:
      'Whether it starts with the text. On a `Path` this means `within`; on a `URL` it compares the origin, then whole path segments.',
    ends_with: 'Whether the string ends with the text.',
    contains: 'Whether a string holds the text, or a list the value.',
    matches: 'Whether the regular expression finds a match. It is not anchored.',
    within: CONSTRAINTS.within,
    name: "The path's last segment.",
    extension: "The path's extension in lower case, with its dot.",
    exists: 'Whether the path exists. Known only at run time.',
    is_file: 'Whether the path is a file. Known only at run time.',
    is_directory: 'Whether the path is a folder. Known only at run time.',
    scheme: "The URL's scheme.",
    host: "The URL's host.",
    port: "The URL's port.",
    path: "The URL's path.",
    sensitivity: "The tool's label; on `data`, the label of the `source` or `destination` of a flow.",
    max_sensitivity: "The scope's ceiling; the lowest level if it has none, or if the tool has no scope.",
  },
  fact: {
    name: 'The name of the tool, parameter, field, server, prompt, resource or JSON contract.',
    description: 'Its description; `""` if it has none.',
    title: 'The title of the tool, or else that of its annotations; `""` if it has none.',
    annotations: "The tool's hints, as in `annotations.readOnlyHint`. A missing one is `null`.",
    output_schema: "The tool's `outputSchema`; `null` if it has none.",
    enforced: 'Whether something enforces every claim of the contract.',
    guarded: 'Whether the guard stands in front of every tool of the server.',
    instructions: 'What the server tells the model about itself; `""` if it says nothing.',
    tool_count: 'How many tools the server has.',
    uri: "The resource's URI, or its template.",
    rule: 'The id of the rule that is waived.',
    owner: "The waiver's owner.",
    reason: "The waiver's reason.",
    days_left: 'The days until the waiver expires: 0 on its last day.',
    contracted: 'Whether the tool has a contract.',
    effect: '`effect(e)`: whether the tool declares that effect.',
    sensitivity: '`sensitivity(L)`: whether it is labelled at that level or above.',
    labelled: 'Whether the tool declares both an effect and a sensitivity.',
    human_approval: 'A person confirms each call of the tool.',
    capability: '`capability(C)`: whether the tool requires that capability; without a name, any.',
    scope: '`scope(S)`: whether the tool requires that scope; without a name, any.',
    any_param: '`any_param(condition)`: whether it holds for some parameter of the tool.',
    any_tool: '`any_tool(condition)`: whether it holds for some tool of the server.',
    any_field: '`any_field(condition)`: whether it holds for some field of the JSON contract.',
    optional: 'Whether the parameter may be left out.',
    schema: 'Its JSON Schema.',
    type: '`type(T)`: whether the parameter has that type, looking through lists, unions and named types.',
    constrained: 'Whether a constraint is bound to the parameter.',
    rules: "The JSON contract's rules.",
    examples: "The JSON contract's examples.",
    tool: "The parameter's tool, as in `tool.effect(read)`. Of a waiver, the name of its tool, if it has one.",
    user: 'The caller. The host supplies its members at run time.',
    tool_output: 'What the tool returns, as in `tool_output.sensitivity`.',
    granted_scope: 'The scope of the call, as in `granted_scope.max_sensitivity`.',
    data: 'The flow named by `between (a, b)`, as in `data.sensitivity(source)`.',
    source: 'The first parameter in `between (a, b)`.',
    destination: 'The second parameter in `between (a, b)`.',
  },
};

export const KEYWORD_DOCS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    tool: 'The contract of the tool that the server has under this name.',
    constraint: 'A named condition on values or, without arguments, on the context of a call.',
    capability: 'A named grant, with its fields and constraints. A tool uses it through `requires`.',
    resource: 'The same as `capability`.',
    type: 'Names a type, with its constraints.',
    scope: 'The operations that a holder of this scope may carry out.',
    sensitivity_level: 'Declares a scale of sensitivity levels, highest first.',
    sensitivity: 'In a tool, the most sensitive data that it returns. At the top level, names a class of data.',
    policy: 'Rules that every tool, parameter, server or JSON contract must meet.',
    test: 'Claims about calls and rules. They run in every check.',
    effect: 'Exactly one of `read`, `write` and `destructive`; then any of `send`, `ingest` and `exec`.',
    requires: 'A capability, a scope or `human_approval`. A comma needs both; `or` needs one of several scopes.',
    performs: "The scope operations that the tool carries out. By default, the one with the tool's name.",
    param: 'A parameter. `?` after its name means that it may be left out.',
    parameter: 'The same as `param`.',
    enforces: 'A constraint on the whole call: on its context, on several parameters, or on a flow.',
    between: 'Names the source and the destination of a flow.',
    returns: "The type of the result. It is compared with the tool's `outputSchema`.",
    extends: "Adds another scope's lines, and inherits its ceiling.",
    max_sensitivity: 'The most sensitive data that this scope may see.',
    allows: 'An operation of the scope. Lines for one operation are alternatives.',
    rule: 'Names a rule. Its id is `policy/<policy>/<rule>`.',
    warn: 'Makes the rule a warning.',
    all: 'Every subject that `with` selects must meet `require` or `enforce`.',
    no: 'No subject may meet the condition after `with`.',
    require: 'A condition that each subject must meet.',
    enforce:
      "On params, what the parameter's constraints admit must lie inside what this one admits. On tools, it must hold.",
    because: 'The reason, which findings show.',
    accepts: "The contract's types and constraints admit this call.",
    rejects: "The contract's types or constraints refuse this call.",
    violates: "The test's tools break this rule.",
    satisfies: "The test's tools meet this rule.",
  }),
);

export function builtinDoc(kind: BuiltinKind, name: string): string | undefined {
  return Object.hasOwn(DOCS[kind], name) ? DOCS[kind][name] : undefined;
}

export function builtinSignature(kind: BuiltinKind, name: string): string {
  if (kind !== 'constraint' || !isBuiltin(name)) return name;
  const [value, ...more] = BUILTIN_PARAMS[name].map(printType);
  return `${value} @ ${name}${more.length > 0 ? `(${more.join(', ')})` : ''}`;
}
