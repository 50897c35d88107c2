import type { Violation } from '../../model/finding.js';
import { own } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { type Offered, offeringsOf, placeOf } from '../offerings.js';
import { defineRule } from '../rule.js';

/** RFC 6570: an operator, then names with commas between, each perhaps with `*` or a length. */
const EXPRESSION = /\{[+#./;?&]?([^{}]+)\}/g;

export const resourceTemplate = defineRule({
  id: 'definition/resource-template',
  severity: 'error',
  summary: "A resource's URI template is malformed, or disagrees with its function.",
  explanation:
    'Each variable of the template is passed to the function by name. One that the function does not take, or a required parameter that the template lacks, stops the server at its start or fails every read.',
  *check({ servers }) {
    for (const { name: server, resources, source } of servers) {
      for (const resource of offeringsOf({ resources })) {
        const template = own(resource.json, 'uriTemplate');
        if (typeof template !== 'string' || !/[{}]/.test(template.replace(EXPRESSION, ''))) continue;
        yield {
          ...placeOf(server, resource),
          at: resource.locate(['uriTemplate']),
          message: `the template of ${resource.title} has a brace that holds no variable`,
          help: 'write each variable as `{name}`',
          evidence: [],
        };
      }
      for (const resource of offeringsOf({ resources: source?.resources })) yield* disagreements(server, resource);
    }
  },
});

function* disagreements(server: string, resource: Offered): Generator<Violation> {
  const { takes, json, title } = resource;
  const key = own(json, 'uriTemplate') === undefined ? 'uri' : 'uriTemplate';
  if (!takes || typeof own(json, key) !== 'string') return;
  const variables = [...resource.id.matchAll(EXPRESSION)].flatMap(([, names]) =>
    names!.split(',').map((name) => name.replace(/\*$|:\d+$/, '')),
  );
  const help = 'use the same names in the template and in the function';
  for (const variable of variables) {
    if (takes.some(({ name }) => name === variable)) continue;
    const message = `${title} has the variable ${code(variable)}, which its function does not take`;
    yield { ...placeOf(server, resource, variable), at: resource.locate([key]), message, help, evidence: [] };
  }
  for (const { name, isRequired, at } of takes) {
    if (!isRequired || variables.includes(name)) continue;
    const message = `the function of ${title} requires ${code(name)}, which the URI does not hold`;
    yield { ...placeOf(server, resource, name), at, message, help, evidence: [] };
  }
}
