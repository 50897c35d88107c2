// Writes src/schemas/generated/: each dialect's meta-schema, and a validator for each keyword of it.
import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { writeGenerated } from './write-generated.mjs';

const REFS = 'node_modules/ajv/dist/refs';
const NOTES = ['$comment', 'default', 'deprecated', 'format'];
const read = (path) => JSON.parse(readFileSync(`${REFS}/${path}`, 'utf8'));

function vocabulariesOf(folder) {
  const names = readdirSync(`${REFS}/${folder}/meta`).toSorted();
  return [read(`${folder}/schema.json`), ...names.map((name) => read(`${folder}/meta/${name}`))];
}

/** One schema for all the vocabularies, with `nested` wherever a subschema stands. */
function merged(vocabularies, nested) {
  const definitions = Object.assign({}, ...vocabularies.map((each) => each.$defs ?? each.definitions));
  const keywords = Object.assign({}, ...vocabularies.map((each) => each.properties));
  const inline = (node) => {
    if (typeof node !== 'object' || node === null) return node;
    if (Array.isArray(node)) return node.map(inline);
    if (node.$dynamicRef || node.$recursiveRef || node.$ref === '#') return nested;
    const { $ref, ...rest } = node;
    const entries = Object.entries(rest).filter(([key]) => !NOTES.includes(key));
    const own = Object.fromEntries(entries.map(([key, value]) => [key, inline(value)]));
    return $ref ? { ...inline(definitions[$ref.split('/').at(-1)]), ...own } : own;
  };
  const properties = Object.fromEntries(Object.entries(keywords).map(([name, schema]) => [name, inline(schema)]));
  return { type: ['object', 'boolean'], properties };
}

const draft07 = read('json-schema-draft-07.json');
// draft-07 asks that an `enum` be neither empty nor repetitive, but only as a SHOULD.
draft07.properties.enum = { type: 'array' };
const draft04 = { properties: { exclusiveMinimum: { type: 'boolean' }, exclusiveMaximum: { type: 'boolean' } } };

for (const [dialect, vocabularies] of Object.entries({
  '2020-12': vocabulariesOf('json-schema-2020-12'),
  '2019-09': vocabulariesOf('json-schema-2019-09'),
  'draft-07': [draft07],
  'draft-04': [draft07, draft04],
})) {
  const ajv = new Ajv({ strict: false, messages: false, code: { source: true, lines: true } });
  const oneLevel = merged(vocabularies, { type: ['object', 'boolean'] });
  // Keywords that take the same values share a validator.
  const forms = [...new Set(Object.values(oneLevel.properties).map((schema) => JSON.stringify(schema)))];
  for (const [index, form] of forms.entries()) ajv.addSchema(JSON.parse(form), `form${index}`);
  const code = standaloneCode(
    ajv,
    Object.fromEntries(forms.map((_, index) => [`form${index}`, `form${index}`])),
  ).replaceAll('require("ajv/dist/runtime/equal").default', 'require("node:util").isDeepStrictEqual');
  const keywords = Object.entries(oneLevel.properties).map(
    ([keyword, schema]) => `['${keyword}', exports.form${forms.indexOf(JSON.stringify(schema))}]`,
  );
  writeGenerated(
    `src/schemas/generated/meta-${dialect}.cjs`,
    `exports.metaSchema = ${JSON.stringify(merged(vocabularies, { $ref: '#' }))};
exports.oneLevel = ${JSON.stringify(oneLevel)};
${code}
exports.keywords = new Map([${keywords.join(', ')}]);
`,
  );
}
