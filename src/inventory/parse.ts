import { z } from 'zod';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { EFFECTS } from '../model/contract.js';
import { code } from '../model/wording.js';
import type { Inventory } from './inventory.js';

const [text, count] = [z.string(), z.int().nonnegative()];
const [texts, optionalText, effects] = [z.array(text), text.nullable(), z.array(z.enum(EFFECTS))];
const place = z.object({ file: text, line: count });

const inventory = z.object({
  version: z.literal(1),
  repositories: z.array(
    z.object({
      repository: text,
      // It becomes a link, in a page and in Markdown.
      url: text.regex(/^https?:\/\/[\w.:-]+\/[\w%.~!*'/-]*$/).nullable(),
      status: z.enum(['passed', 'failed', 'unchecked']),
      gaps: texts,
      errors: count,
      baselined: count,
    }),
  ),
  tools: z.array(
    z.object({
      repository: text,
      server: text,
      name: text,
      effects,
      evidence: effects,
      handler: z.enum(['followed', 'partly followed', 'not read']),
      sensitivity: optionalText,
      approval: z.boolean(),
      claims: texts,
      enforced: z.boolean(),
      errors: texts,
      baselined: texts,
      waived: texts,
      source: place.nullable(),
      contract: place.nullable(),
    }),
  ),
  waivers: z.array(
    z.object({
      repository: text,
      rule: text,
      server: optionalText,
      tool: optionalText,
      param: optionalText,
      file: optionalText,
      prompt: text.optional(),
      resource: text.optional(),
      reason: text,
      owner: text,
      expires: z.iso.date(),
      source: place,
    }),
  ),
}) satisfies z.ZodType<Inventory>;

export function parseInventory(path: string, json: string): Inventory {
  try {
    return inventory.parse(JSON.parse(json));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0]! : undefined;
    const cause = issue ? `${issue.path.join('.') || 'its top level'}: ${issue.message}` : reasonOf(error);
    throw new CannotCheck(
      `${code(path)} is not an inventory: ${code(cause)}`,
      'give a folder, or a file that `toolcharter inventory --format json` wrote',
    );
  }
}
