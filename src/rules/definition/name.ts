import { code } from '../../model/wording.js';
import { defineDefinitionRule } from './definitions.js';

const ACCEPTED_EVERYWHERE = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;

function objectionTo(name: string): string {
  if (!/^[A-Za-z0-9_.-]{1,128}$/.test(name))
    return 'MCP advises 1 to 128 of `A-Z a-z 0-9 _ . -`, and hosts refuse others';
  if (name.includes('.')) return 'MCP allows a dot, but Anthropic and OpenAI refuse it';
  return name.length > 64
    ? 'MCP allows it, but OpenAI refuses more than 64 characters'
    : 'MCP allows it, but Gemini refuses a name that starts with a digit or `-`';
}

export const name = defineDefinitionRule({
  id: 'definition/name',
  severity: 'warning',
  summary: "A tool's name is one that MCP advises against, or that a model host refuses.",
  explanation:
    'One refused name fails the whole request to the model. Anthropic, OpenAI and Gemini all accept `^[A-Za-z_][A-Za-z0-9_-]{0,63}$`.',
  *flawsOf(definition) {
    if (ACCEPTED_EVERYWHERE.test(definition.name)) return;
    yield {
      path: ['name'],
      message: `the name ${code(definition.name)} is not portable: ${objectionTo(definition.name)}`,
      help: 'use up to 64 letters, digits, `_` and `-`, starting with a letter; put the readable name in `title`',
    };
  },
});
