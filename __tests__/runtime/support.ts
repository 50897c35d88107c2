import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { loadProject } from '../../src/engine/load.js';
import { guardedTools, isContracted } from '../../src/compile/guarded-tools.js';
import { loadContracts } from '../../src/runtime/index.js';
import type { Files } from '../support/files.js';
import { workspaceOf } from '../support/memory.js';
import { ROOT, run, ScratchProject } from '../support/project.js';

export async function contractsOf(text: string, files: Files = {}) {
  const project = await loadProject(workspaceOf({ 'toolcharter.yml': 'policies: []', 'a.contracts': text, ...files }));
  if (project.problems[0]) throw new Error(project.problems[0].message);
  return loadContracts(guardedTools(project, project.tools.filter(isContracted)));
}

/** Each violation of a refusal as `parameter: constraint`; undefined for any other result. */
export function refusalOf(result) {
  if (!result.isError || !result.content[0].text.includes('CONTRACT_VIOLATION')) return undefined;
  return briefly(JSON.parse(result.content[0].text).violations);
}

export function briefly(violations) {
  return violations.map(({ parameter, constraint }) => (parameter ? `${parameter}: ${constraint}` : constraint));
}

export const POST_HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

export const APPROVE = { action: 'accept', content: { approve: true } };

/** The official client. With `answer` it supports elicitation; `modern` makes it speak 2026-07-28. */
export async function clientOn(transport, { answer, modern = false }: { answer?: any; modern?: boolean } = {}) {
  const client = new Client(
    { name: 'test', version: '1' },
    {
      capabilities: answer ? { elicitation: { form: {} } } : {},
      ...(modern && { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    },
  );
  if (answer) client.setRequestHandler('elicitation/create', async ({ params }) => answer(params));
  onTestFinished(() => client.close());
  await client.connect(transport);
  return Object.assign(client, { call: (name, values = {}) => client.callTool({ name, arguments: values }) });
}

export function nodeTransport(project: ScratchProject, ...args: string[]) {
  const env = project.env as Record<string, string>;
  return new StdioClientTransport({ command: process.execPath, args, cwd: project.dir, env, stderr: 'ignore' });
}

/** A project in which the bundle is installed as a package, with the packages that a server needs beside it. */
export function installedProject(files: Files = {}) {
  const project = new ScratchProject({
    '.gitignore': 'node_modules\nbuild\n',
    'package.json': { type: 'module' },
    'node_modules/.keep': '',
    ...files,
  });
  symlinkSync(ROOT, join(project.dir, 'node_modules/toolcharter'));
  for (const name of ['@modelcontextprotocol', '@types', 'zod']) {
    symlinkSync(join(ROOT, 'node_modules', name), join(project.dir, 'node_modules', name));
  }
  return project;
}

export function node(project: ScratchProject, ...args: string[]) {
  return run(process.execPath, args, { cwd: project.dir, env: project.env });
}

export function tsc(project: ScratchProject, ...args: string[]) {
  return node(project, join(ROOT, 'node_modules/typescript/bin/tsc'), ...args);
}

/** Lets a build pass that has contracts and no definitions. */
export const CONTRACTS_ONLY = {
  'toolcharter.yml': 'policies: []\nservers: {}\nrules: { "drift/*": "off", "contract/untyped-param": "off" }\n',
};
