import type { GetPromptResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { isObject, type Json, type JsonObject } from '../model/json.js';
import { creation, edit, type Guidance, repair, type ValidationError } from './guidance.js';
import type { Registry } from './registry.js';
import { contractName, validationErrors } from './schemas.js';

const context = z.string().optional().describe('A JSON object of facts that the input assumes.');

/** A prompt's arguments are strings. One that is not JSON, such as a model's broken output, stays a string. */
function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

function contextIn(text: string | undefined): JsonObject {
  const value = parsed(text || '{}');
  if (!isObject(value)) throw new Error('`context` must be the text of a JSON object');
  return value;
}

function errorsIn(text: string | undefined): ValidationError[] {
  const { data } = validationErrors.safeParse(parsed(text || '[]'));
  if (!data) throw new Error('`validationErrors` must be the text of the `errors` that `validate_json` gives');
  return data;
}

/** The fields stay one JSON value, so that no input can pass for an instruction. */
function promptOf({ instructions, ...fields }: Guidance): GetPromptResult {
  const text = `${instructions.map((line) => `- ${line}`).join('\n')}\n\n${JSON.stringify(fields, null, 2)}`;
  return { messages: [{ role: 'user', content: { type: 'text', text } }] };
}

export function registerPrompts(server: McpServer, registry: Registry): void {
  server.registerPrompt(
    'json_contract_prompt',
    {
      description: 'Turn a text into JSON under a contract.',
      argsSchema: z.object({
        contract: contractName,
        input: z.string().describe('The text to turn into JSON.'),
        context,
      }),
    },
    (call) => promptOf(creation(registry.get(call.contract), call.input, contextIn(call.context))),
  );
  server.registerPrompt(
    'edit_contract_prompt',
    {
      description: 'Change valid JSON under a contract.',
      argsSchema: z.object({
        contract: contractName,
        currentJson: z.string().describe('The value to change, as JSON text.'),
        input: z.string().describe('The change, in words.'),
        context,
      }),
    },
    (call) =>
      promptOf(edit(registry.get(call.contract), parsed(call.currentJson), call.input, contextIn(call.context))),
  );
  server.registerPrompt(
    'repair_contract_prompt',
    {
      description: 'Correct JSON that is not valid for a contract.',
      argsSchema: z.object({
        contract: contractName,
        invalidJson: z.string().describe('The value to correct, as JSON text.'),
        validationErrors: z
          .string()
          .optional()
          .describe('Further faults, as a JSON list of `path`, `message` and `keyword`.'),
      }),
    },
    (call) => promptOf(repair(registry.get(call.contract), parsed(call.invalidJson), errorsIn(call.validationErrors))),
  );
}
