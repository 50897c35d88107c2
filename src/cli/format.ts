import type { Command } from 'commander';
import { formatContracts } from '../language/format.js';
import { parseContracts } from '../language/parse.js';
import { CannotCheck } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import { positionAt } from '../model/source.js';
import { code, plural, visible } from '../model/wording.js';
import { inertInLogs } from '../report/terminal.js';
import { readConfig } from '../workspace/config.js';
import { discover } from '../workspace/discovery.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { isProblem, readSource } from '../workspace/workspace.js';
import { folderArgument } from './options.js';
import { EXIT, printError, printNote, printReport } from './output.js';

export function define(command: Command): void {
  command
    .addArgument(folderArgument())
    .option('--check', 'write nothing; list the files that would change, and fail if there are any')
    .action(format);
}

async function format(folder: string, { check = false }: { check?: boolean }): Promise<void> {
  const workspace = new DiskWorkspace(folder);
  const { files } = discover(workspace, await readConfig(workspace));
  const paths = new Set(files.filter(({ kind }) => kind === 'contracts').map(({ path }) => path));
  if (paths.size === 0) throw new CannotCheck('no `.contracts` file was found', '`toolcharter init` drafts them');

  let changed = 0;
  let skipped = 0;
  for (const path of paths) {
    const texts = layOut(workspace, path);
    if (!texts) skipped++;
    if (!texts || texts.after === texts.before) continue;
    if (!check) workspace.write(path, texts.after);
    printReport(inertInLogs(`${visible(path)}\n`));
    changed++;
  }
  const outcome = check ? 'would change' : 'changed';
  printNote(`${changed} of ${plural(paths.size, 'file')} ${outcome}${skipped > 0 ? `; ${skipped} left alone` : ''}`);
  process.exitCode = skipped > 0 || (check && changed > 0) ? EXIT.findings : EXIT.passed;
}

/** Undefined, once it has said why, for a file that cannot be formatted. */
function layOut(workspace: DiskWorkspace, path: string): { before: string; after: string } | undefined {
  const file = readSource(workspace, path, LIMITS.contractsFileBytes);
  if (isProblem(file)) {
    printError(file.message, file.help);
    return undefined;
  }
  // Decoding dropped the byte order mark, which the file keeps.
  const before = Buffer.from(workspace.read(path, LIMITS.contractsFileBytes)).toString();
  const syntax = parseContracts({ path, text: before });
  const after = formatContracts(before, syntax);
  if (after !== undefined) return { before, after };
  const { at, message, help } = syntax.problems[0]!;
  const { line, column } = positionAt(file, Math.max(0, at.start - (before.length - file.text.length)));
  printError(`${code(`${path}:${line}:${column}`)}: ${message}`, help);
  return undefined;
}
