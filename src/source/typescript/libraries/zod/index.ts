import type { CallModel, Library } from '../../../machine/packages.js';
import { UNDEFINED } from '../../../machine/values.js';
import { taking } from '../../builtins/globals.js';
import { BUNDLE } from '../../modules.js';
import { buildSchema } from './builders.js';
import { toJsonSchema, zodToJsonSchema } from './json.js';

const build: CallModel = (m, call, { origin }) => {
  const { module, path } = origin!;
  const name = path.replace(/^z(od)?\./, '');
  if (name === 'toJSONSchema') return toJsonSchema(m, call.args[0] ?? UNDEFINED, call.args[1] ?? UNDEFINED, call.at);
  return buildSchema(m, module === 'zod/v3' ? 3 : module.startsWith('zod/') ? 4 : undefined, name, call);
};

export const ZOD: readonly Library[] = [
  { modules: ['zod', 'zod/**'], rows: { '{,z.}{,coerce.,iso.}*': build } },
  { modules: [BUNDLE], rows: { '{z,zod}.{,coerce.,iso.}*': build } },
  {
    modules: ['zod-to-json-schema'],
    rows: {
      '{,zodToJsonSchema}': taking((m, schema, { args: [, options = UNDEFINED], at }) =>
        zodToJsonSchema(m, schema, options, at),
      ),
    },
  },
];
