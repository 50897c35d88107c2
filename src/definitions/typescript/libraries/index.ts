import type { Span } from '../../../model/source.js';
import { globalModel, identity, type Model, modelled } from '../builtins/globals.js';
import { apply } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { get } from '../evaluator/objects.js';
import { isNullish, stringOf, UNDEFINED, unknown, type Value } from '../evaluator/values.js';
import type { Servers } from './servers.js';
import { typeBoxBuilder } from './typebox.js';
import { toStandardJsonSchema, valibotBuilder, valibotToJsonSchema } from './valibot.js';
import { DRAFT_2020, DRAFT_7, jsonSchemaOf } from './zod-json.js';
import { zodBuilder } from './zod.js';

/** Stands for the name of a package in what a bundle exports. */
export const BUNDLE = 'a bundle';

/** What stands for `path` within a package, or with no `module` for a global. */
export function libraryModel(m: Machine, servers: Servers, module: string, path: string, at: Span): Value | undefined {
  if (module === '' || module === 'tslib') return globalModel(m, path, at);
  if (module === BUNDLE) {
    if (path === 'McpServer') return servers.model('@modelcontextprotocol/sdk/server', path);
    return /^z(od)?\./.test(path) ? libraryModel(m, servers, 'zod', path.replace(/^\w+/, 'z'), at) : undefined;
  }
  if (/^zod($|\/)/.test(module)) {
    const name = path.replace(/^z\./, '');
    if (name === 'toJSONSchema') return modelled(m, toJsonSchema);
    return zodBuilder(m, module === 'zod' ? undefined : module === 'zod/v3' ? 3 : 4, name);
  }
  if (module === 'zod-to-json-schema' && path === 'zodToJsonSchema') return modelled(m, zodToJsonSchema);
  if (module === '@sinclair/typebox' || module === 'typebox') return typeBoxBuilder(m, path);
  if (module === 'valibot') return valibotBuilder(m, path);
  if (module === '@valibot/to-json-schema' && path === 'toJsonSchema') return modelled(m, valibotToJsonSchema);
  if (module === '@valibot/to-json-schema' && path === 'toStandardJsonSchema') return modelled(m, toStandardJsonSchema);
  if (module === 'module' && path === 'createRequire')
    return m.native(() =>
      modelled(m, (_, name, call) => (stringOf(name) ? m.host.load(stringOf(name)!, call.at) : unknown(call.at))),
    );
  if (module === 'util' && path === 'promisify') return modelled(m, identity);
  if (module.startsWith('@sentry/') && path === 'wrapMcpServerWithSentry') return modelled(m, identity);
  if (/^(mcp-handler|@vercel\/mcp-adapter)$/.test(module) && path === 'createMcpHandler') {
    return modelled(m, (_, setUp, call) => {
      apply(m, setUp, [servers.make(call.at)], call.at);
      return unknown(call.at);
    });
  }
  return servers.model(module, path);
}

const option = (m: Machine, options: Value | undefined, name: string): Value =>
  isNullish(options) ? UNDEFINED : get(m, options!, name, options!.at);

const toJsonSchema: Model = (m, schema, { args: [, options], at }) => {
  const [io, target] = [option(m, options, 'io'), option(m, options, 'target')];
  if (io.kind !== 'primitive' || target.kind !== 'primitive' || !isNullish(option(m, options, 'override')))
    return unknown(at, 'has options that are not modelled');
  const dialect =
    target.value === undefined || target.value === 'draft-2020-12'
      ? DRAFT_2020
      : /^draft-0?7$/.test(String(target.value))
        ? DRAFT_7
        : undefined;
  return jsonSchemaOf(m, schema, { io: io.value === 'input' ? 'input' : 'output', version: 4, dialect });
};

const zodToJsonSchema: Model = (m, schema, { args: [, options], at }) => {
  if (schema.kind === 'schema' && schema.version === 4) return unknown(at, 'gives an empty schema for zod 4');
  const target = option(m, options, 'target');
  const isUsual = isNullish(target) || stringOf(target) === 'jsonSchema7';
  const changesShape =
    options?.kind === 'primitive' ||
    ['name', 'override', 'postProcess'].some((name) => !isNullish(option(m, options, name)));
  if (changesShape || !(isUsual || stringOf(target) === 'openApi3'))
    return unknown(at, 'has options that are not modelled');
  return jsonSchemaOf(m, schema, { io: 'input', version: 3, dialect: isUsual ? DRAFT_7 : undefined });
};
