import type { Command } from 'commander';
import { unreadableSource } from '../engine/blind-spots.js';
import { loadDefinitions } from '../engine/load-definitions.js';
import { secretMaskIn } from '../engine/secret-mask.js';
import { maskedJson } from '../engine/secrets.js';
import { CannotCheck } from '../model/cannot-check.js';
import type { ToolDefinition } from '../model/definition.js';
import { isList, isObject, type JsonObject, own } from '../model/json.js';
import { positionAt, type Span } from '../model/source.js';
import { readConfig } from '../workspace/config.js';
import { discover } from '../workspace/discovery.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { folderArgument } from './options.js';
import { EXIT, printError, printReport } from './output.js';

export function define(command: Command): void {
  command.addArgument(folderArgument()).action(tools);
}

async function tools(folder: string): Promise<void> {
  const workspace = new DiskWorkspace(folder);
  const discovery = discover(workspace, await readConfig(workspace));
  const definitionsCache = new Map();
  const options = { functions: [], followsHandlers: false };
  const servers = await loadDefinitions(workspace, discovery.files, options, definitionsCache);
  const entries: JsonObject[] = [];
  const faults = [...unreadableSource(workspace, discovery)].map(({ message }) => message);
  for (const [server, { snapshot, source, problems }] of servers) {
    for (const definition of snapshot?.definitions ?? source!.tools)
      entries.push(entryOf(definition, servers.size > 1 ? server : undefined));
    faults.push(...problems.map(({ at, message }) => `${placeOf(at)}: ${message}`));
    for (const { at, reason } of snapshot ? [] : source!.unnamed)
      faults.push(`${placeOf(at)}: the name of a tool is unknown: ${reason}`);
  }
  if (entries.length === 0 && faults.length === 0)
    throw new CannotCheck('no tool was found', 'commit a snapshot made by `toolcharter snapshot`');
  const shown = maskedJson(entries, await secretMaskIn([workspace], { root: workspace.root, definitionsCache }));
  printReport(`${JSON.stringify({ tools: shown }, undefined, 2)}\n`);
  for (const fault of faults) printError(fault);
  if (faults.length > 0) process.exitCode = EXIT.findings;
}

/** As the tool is served where all its parameters are. */
function withAllRequired({ json, requiredWhereServed = [] }: ToolDefinition): JsonObject {
  const schema = own(json, 'inputSchema');
  if (requiredWhereServed.length === 0 || !isObject(schema)) return json;
  const always = own(schema, 'required');
  return { ...json, inputSchema: { ...schema, required: [...(isList(always) ? always : []), ...requiredWhereServed] } };
}

function entryOf(definition: ToolDefinition, server: string | undefined): JsonObject {
  const { gaps, conditional } = definition;
  const json = withAllRequired(definition);
  const unknown = gaps.map(({ path, reason, at }) => ({ path, reason, at: placeOf(at) }));
  const notes = {
    ...(server !== undefined && { 'toolcharter/server': server }),
    ...(conditional && { 'toolcharter/conditional': conditional }),
    ...(unknown.length > 0 && { 'toolcharter/unknown': unknown }),
  };
  const meta = own(json, '_meta');
  return Object.keys(notes).length === 0 ? json : { ...json, _meta: { ...(isObject(meta) && meta), ...notes } };
}

function placeOf({ file, start }: Span): string {
  return `${file.path}:${positionAt(file, start).line}`;
}
