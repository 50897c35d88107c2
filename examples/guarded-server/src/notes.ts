// The handlers check nothing themselves: a call reaches them only if notes.contracts admits it.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fingerprint, type GuardOptions } from 'toolcharter/runtime';
import { z } from 'zod';
import type { DeleteNoteArguments, ReadNoteArguments, SaveNoteArguments } from '../generated/notes.contracts.js';

const [folder = 'notes', scope = 'notes_write'] = process.argv.slice(2);

const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const reply = (text: string) => ({ content: [{ type: 'text' as const, text }] });

export const host: GuardOptions = {
  capabilities: { Notes: { root: resolve(folder) } },
  // Over HTTP, leave this out: the scopes of the request's OAuth token then apply.
  scopes: [scope],
  fingerprint: (call) => fingerprint(textOf(call.arguments.path as string)),
};

export const READ_NOTE = {
  description: 'Read a note. One that does not exist yet is empty.',
  inputSchema: z.object({ path: z.string() }),
  outputSchema: z.object({ text: z.string(), fingerprint: z.string() }),
  annotations: { readOnlyHint: true },
};

export function readNote({ path }: ReadNoteArguments) {
  const text = textOf(path);
  const structuredContent = { text, fingerprint: fingerprint(text) };
  return { ...reply(JSON.stringify(structuredContent)), structuredContent };
}

export const SAVE_NOTE = {
  description: 'Replace the text of a note. `expected` is the fingerprint that read_note gave.',
  inputSchema: z.object({ path: z.string(), text: z.string(), expected: z.string() }),
};

export function saveNote({ path, text }: SaveNoteArguments) {
  writeFileSync(path, text);
  return reply('saved');
}

export const DELETE_NOTE = {
  description: 'Delete a note.',
  inputSchema: z.object({ path: z.string() }),
};

export function deleteNote({ path }: DeleteNoteArguments) {
  rmSync(path);
  return reply('deleted');
}
