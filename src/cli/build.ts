import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { checkProject } from '../engine/check.js';
import { loadProject } from '../engine/load.js';
import { asBuilt } from '../compile/build-plan.js';
import { parseKey } from '../compile/signature.js';
import { mapTools } from '../model/project.js';
import { code } from '../model/wording.js';
import { renderTerminal } from '../report/terminal.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { planOutput, UNSIGNED, writeOrRemove } from './build-output.js';
import { readNamedFile } from './named-file.js';
import { folderArgument, policyOption } from './options.js';
import { EXIT, printError, printNote, printReport, usesColor } from './output.js';

interface BuildFlags {
  readonly out?: string;
  readonly check?: boolean;
  readonly sign?: string;
  readonly policy?: readonly string[];
}

export function define(command: Command): void {
  command
    .addArgument(folderArgument())
    .option('--out <dir>', 'where to write (default: generated/ in the folder)')
    .addOption(new Option('--check', 'write nothing; fail if what is there is stale').conflicts('sign'))
    .option('--sign <keyfile>', 'sign the manifest with this Ed25519 private key (PEM)')
    .addOption(policyOption())
    .action(build);
}

async function build(folder: string, flags: BuildFlags): Promise<void> {
  const key = flags.sign === undefined ? undefined : parseKey('private', readNamedFile(flags.sign), flags.sign);
  const workspace = new DiskWorkspace(folder);
  const project = await loadProject(workspace, { root: workspace.root, policies: flags.policy });
  // The guard needs what is built here, so it is taken to be wired in. A signature vouches for what really is.
  const report = await checkProject(
    key ? asBuilt(project) : mapTools(project, (tool) => ({ ...tool, isBehindGuard: true })),
  );
  if (report.findings.length > 0) printReport(renderTerminal(report, { color: usesColor() }));
  if (report.verdict === 'fail') return fail('the check failed, so nothing was built');
  const broken = project.tools.find(({ contract }) => contract?.broken);
  if (broken) return fail(`the contract of ${code(broken.name)} has an error that \`toolcharter.yml\` hides`);

  const out = flags.out ?? join(folder, 'generated');
  const { changes, losesSignature } = planOutput(out, project, key);
  if (changes.size === 0) return printNote(`${code(out)} is up to date`);
  if (flags.check) {
    for (const [path, text] of changes) {
      printNote(`${code(path)} ${text === undefined ? 'is left over' : existsSync(path) ? 'is stale' : 'is missing'}`);
    }
    return fail(`${code(out)} is not up to date`, 'run `toolcharter build` and commit the result');
  }
  for (const [path, text] of changes) {
    writeOrRemove(path, text);
    printNote(`${text === undefined ? 'removed' : 'wrote'} ${code(path)}`);
  }
  if (losesSignature) printNote(UNSIGNED);
}

function fail(message: string, help?: string): void {
  printError(message, help);
  process.exitCode = EXIT.findings;
}
