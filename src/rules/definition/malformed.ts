import { isList, isObject, type Json, type JsonPath, own } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule, type Flaw } from './definitions.js';

interface Expectation {
  readonly what: string;
  readonly test: (value: Json) => boolean;
  readonly fields?: Readonly<Record<string, Expectation>>;
}

const TEXT: Expectation = { what: 'a string', test: (value) => typeof value === 'string' };
const FLAG: Expectation = { what: '`true` or `false`', test: (value) => typeof value === 'boolean' };
const OBJECT: Expectation = { what: 'an object', test: isObject };

const FIELDS: Readonly<Record<string, Expectation>> = {
  title: TEXT,
  description: TEXT,
  outputSchema: OBJECT,
  _meta: OBJECT,
  annotations: {
    ...OBJECT,
    fields: { title: TEXT, readOnlyHint: FLAG, destructiveHint: FLAG, idempotentHint: FLAG, openWorldHint: FLAG },
  },
  icons: {
    what: 'a list of objects that each have a `src`',
    test: (value) => isList(value) && value.every((icon) => typeof own(icon, 'src') === 'string'),
  },
  execution: {
    ...OBJECT,
    fields: {
      taskSupport: {
        what: '`forbidden`, `optional` or `required`',
        test: (value) => value === 'forbidden' || value === 'optional' || value === 'required',
      },
    },
  },
};

function* flawsIn(
  tool: string,
  parent: Json,
  fields: Readonly<Record<string, Expectation>>,
  above: JsonPath,
): Generator<Flaw> {
  for (const name in fields) {
    const value = own(parent, name);
    // Python's `model_dump` writes `null` for what the wire leaves out.
    if (value === undefined || value === null) continue;
    const { what, test, fields: inner } = fields[name]!;
    const path = [...above, name];
    if (!test(value))
      yield {
        path,
        message: `MCP forbids this: \`${path.join('.')}\` of ${code(tool)} is not ${what}`,
        help: `make it ${what}, or leave it out`,
      };
    else if (inner) yield* flawsIn(tool, value, inner, path);
  }
}

export const malformed = defineDefinitionRule({
  id: 'definition/malformed',
  severity: 'error',
  summary: 'A field of a tool has a type that MCP forbids.',
  explanation:
    'The official clients reject the whole list for one such tool. A hint given as the string `"false"` is read as true by clients that do not.',
  flawsOf: ({ name, json }) => flawsIn(name, json, FIELDS, []),
});
