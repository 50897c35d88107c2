import type { CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { reasonOf } from '../model/cannot-check.js';
import { VERSION } from '../model/generated/version.js';
import { creation, edit, essentials, repair, validation } from './guidance.js';
import type { Registry } from './registry.js';
import {
  anyJson,
  anyObject,
  contractName,
  essentialFields,
  operationFields,
  summaries,
  validationErrors,
} from './schemas.js';

export const SERVER_NAME = 'json-contracts';

const READS = { readOnlyHint: true, openWorldHint: false };
const context = anyObject.optional().describe('Facts that the input assumes, such as the date. Returned unchanged.');

async function answer(work: () => object | Promise<object>): Promise<CallToolResult> {
  try {
    const result = await work();
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    return { content: [{ type: 'text', text: JSON.stringify({ error: reasonOf(error) }) }], isError: true };
  }
}

export function registerTools(server: McpServer, registry: Registry): void {
  server.registerTool(
    'list_contracts',
    {
      description: 'Lists the JSON contracts, each with its description and hashes.',
      inputSchema: z.object({}),
      outputSchema: z.object({ contracts: summaries }),
      annotations: READS,
    },
    () => answer(() => ({ contracts: registry.summaries() })),
  );
  server.registerTool(
    'read_contract',
    {
      description: 'Gives one JSON contract in full: schema, rules, examples and operations.',
      inputSchema: z.object({ contract: contractName }),
      outputSchema: z.object({ ...essentialFields, description: z.string(), operations: anyObject }),
      annotations: READS,
    },
    (call) =>
      answer(() => {
        const contract = registry.get(call.contract);
        return { ...essentials(contract), description: contract.description ?? '', operations: contract.operations };
      }),
  );
  server.registerTool(
    'get_json_contract',
    {
      description:
        'Gives what is needed to turn a text into JSON under a contract. Write the JSON yourself, then call `validate_json`.',
      inputSchema: z.object({
        contract: contractName,
        input: z.string().describe('The text to turn into JSON.'),
        context,
      }),
      outputSchema: z.object({ ...operationFields, operation: z.literal('create') }),
      annotations: READS,
    },
    (call) => answer(() => creation(registry.get(call.contract), call.input, call.context)),
  );
  server.registerTool(
    'get_edit_contract',
    {
      description:
        'Gives what is needed to change valid JSON under a contract. Write the new JSON yourself, then call `validate_json`.',
      inputSchema: z.object({
        contract: contractName,
        currentJson: anyJson.describe('The value to change. It must be valid.'),
        input: z.string().describe('The change, in words.'),
        context,
      }),
      outputSchema: z.object({ ...operationFields, operation: z.literal('edit'), currentJson: anyJson }),
      annotations: READS,
    },
    (call) => answer(() => edit(registry.get(call.contract), call.currentJson, call.input, call.context)),
  );
  server.registerTool(
    'validate_json',
    {
      description: "Says whether a value is valid for a contract's schema. If it is not, call `get_repair_contract`.",
      inputSchema: z.object({ contract: contractName, json: anyJson.describe('The value itself, not its text.') }),
      outputSchema: z.object({
        valid: z.boolean(),
        contract: z.string(),
        errors: validationErrors,
        json: anyJson.optional(),
      }),
      annotations: READS,
    },
    (call) => answer(() => validation(registry.get(call.contract), call.json)),
  );
  server.registerTool(
    'get_repair_contract',
    {
      description: 'Says how to correct an invalid value: each faulty field, what was found there and what is allowed.',
      inputSchema: z.object({
        contract: contractName,
        invalidJson: anyJson.describe('The value to correct.'),
        validationErrors: validationErrors.optional().describe('Faults to add to those that the schema shows.'),
      }),
      outputSchema: z.object({
        ...essentialFields,
        instructions: z.array(z.string()),
        invalidJson: anyJson,
        validationErrors,
      }),
      annotations: READS,
    },
    (call) => answer(() => repair(registry.get(call.contract), call.invalidJson, call.validationErrors)),
  );
  server.registerTool(
    'status',
    {
      description: "Gives the server's version, its settings and the contracts that it has loaded.",
      inputSchema: z.object({}),
      outputSchema: z.object({
        server: z.string(),
        version: z.string(),
        contractsDir: z.string(),
        watchContracts: z.boolean(),
        allowInvalidContracts: z.boolean(),
        loaded: z.number(),
        contracts: summaries,
      }),
      annotations: READS,
    },
    () =>
      answer(() => {
        const contracts = registry.summaries();
        return { server: SERVER_NAME, version: VERSION, ...registry.settings, loaded: contracts.length, contracts };
      }),
  );
  server.registerTool(
    'reload_contracts',
    {
      description: 'Reads the folder of contracts again. If that fails, the loaded contracts stay.',
      inputSchema: z.object({}),
      outputSchema: z.object({ loaded: z.number(), contracts: z.array(z.string()) }),
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    () =>
      answer(() => {
        registry.reload();
        const contracts = registry.summaries().map(({ name }) => name);
        return { loaded: contracts.length, contracts };
      }),
  );
}
