import { isList, valueAt } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule } from './definitions.js';

export const variadic = defineDefinitionRule({
  id: 'definition/variadic',
  severity: 'warning',
  summary: "A function's `**kwargs` is served as a required parameter.",
  explanation:
    'The Python SDK makes a parameter of every name in a signature, also of `*args` and `**kwargs`. The model must then invent a value for it, and a call without one is refused. A decorator that lacks `functools.wraps` does this too. In a snapshot only the name `kwargs` shows it.',
  *flawsOf({ name: tool, json, variadic: names = ['kwargs'] }) {
    const required = valueAt(json, ['inputSchema', 'required']);
    for (const name of isList(required) ? names.filter((each) => required.includes(each)) : []) {
      yield {
        path: ['inputSchema', 'properties', name],
        part: 'key',
        message: `${code(tool)} requires ${code(name)}, which in Python collects other arguments and is none itself`,
        help: 'take it out of the signature, or give the decorator that adds it `functools.wraps`',
      };
    }
  },
});
