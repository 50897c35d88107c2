import { lstatSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { STARTERS } from '../json-contracts/starters.js';
import { CannotCheck } from '../model/cannot-check.js';
import { code } from '../model/wording.js';
import { writeFile } from '../workspace/write-file.js';
import { AS_JSON, contractsOption, type JsonFlags } from './options.js';
import { printJson, printNote } from './output.js';

export function define(command: Command): void {
  command
    .addOption(contractsOption())
    .option('--force', 'overwrite files of the same names')
    .option(...AS_JSON)
    .action(init);
}

function init({ contracts: folder, force = false, json }: JsonFlags): void {
  const copied: string[] = [];
  const skipped: string[] = [];
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new CannotCheck(`${code(folder)} is not a folder`, 'name a folder with `--contracts`');
  for (const [name, contract] of Object.entries(STARTERS)) {
    const file = `${name}.json`;
    const path = join(folder, file);
    const entry = lstatSync(path, { throwIfNoEntry: false });
    // A starter is not written through a link, which may lead to any file.
    if (force && entry?.isSymbolicLink()) rmSync(path);
    const isKept = entry !== undefined && !force;
    if (!isKept) writeFile(path, `${JSON.stringify(contract, null, 2)}\n`);
    (isKept ? skipped : copied).push(file);
    if (!json) printNote(isKept ? `kept ${code(path)}; \`--force\` overwrites it` : `wrote ${code(path)}`);
  }
  if (json) printJson({ initialized: true, force, contractsDir: resolve(folder), copied, skipped });
}
