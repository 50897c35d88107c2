import { existsSync, lstatSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Command, Option } from 'commander';
import { checkProject } from '../engine/check.js';
import { loadProject } from '../engine/load.js';
import { type BuildPlan, folded, folderOfModule, planBuild } from '../compile/build-plan.js';
import { MANIFEST_FILE, MANIFEST_FORMAT } from '../compile/manifest.js';
import { parseKey, signed, unsigned } from '../compile/signature.js';
import { sourceOfModule } from '../compile/validator-module.js';
import { CannotCheck } from '../model/cannot-check.js';
import { isObject, type JsonObject, sameJson } from '../model/json.js';
import { code } from '../model/wording.js';
import { renderTerminal } from '../report/terminal.js';
import { JsonText } from '../runtime/json-text.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { writeFile } from '../workspace/write-file.js';
import { readNamedFile } from './named-file.js';
import { folderArgument, policyOption } from './options.js';
import { EXIT, printError, printNote, printReport, usesColor } from './output.js';

interface BuildFlags {
  readonly out?: string;
  readonly check?: boolean;
  readonly sign?: string;
  readonly policy?: readonly string[];
}

/** The new text of each file that must change, by its path; `undefined` removes it. */
type Changes = Map<string, string | undefined>;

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
  const report = await checkProject(project);
  if (report.findings.length > 0) printReport(renderTerminal(report, { color: usesColor() }));
  if (report.verdict === 'fail') return fail('the check failed, so nothing was built');
  const broken = project.tools.find(({ contract }) => contract?.broken);
  if (broken) return fail(`the contract of ${code(broken.name)} has an error that \`toolcharter.yml\` hides`);

  const out = flags.out ?? join(folder, 'generated');
  const plan = planBuild(project);
  const changes = moduleChanges(out, plan);
  const manifestPath = join(out, MANIFEST_FILE);
  const oldManifest = manifestAt(manifestPath);
  // A signature stands for as long as what it signed does.
  if (key || !oldManifest || !sameJson(unsigned(oldManifest), plan.manifest)) {
    const manifest = key ? signed(plan.manifest, key, new Date(), project.policySources) : plan.manifest;
    changes.set(manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
  }

  if (changes.size === 0) return printNote(`${code(out)} is up to date`);
  if (flags.check) {
    for (const [path, text] of changes) {
      printNote(`${code(path)} ${text === undefined ? 'is left over' : existsSync(path) ? 'is stale' : 'is missing'}`);
    }
    return fail(`${code(out)} is not up to date`, 'run `toolcharter build` and commit the result');
  }
  for (const [path, text] of changes) {
    if (text === undefined) rmSync(path);
    else writeFile(path, text);
    printNote(`${text === undefined ? 'removed' : 'wrote'} ${code(path)}`);
  }
  if (!key && oldManifest?.signature && changes.has(manifestPath)) {
    printNote('the manifest has changed and is no longer signed; sign it again with `--sign`');
  }
}

function fail(message: string, help?: string): void {
  printError(message, help);
  process.exitCode = EXIT.findings;
}

/** Removals come first: where case is ignored, a left-over name may be a new module's. */
function moduleChanges(out: string, { modules }: BuildPlan): Changes {
  const changes: Changes = new Map();
  for (const path of existsSync(out) ? new DiskWorkspace(out).match(['**/*.contracts.ts']) : []) {
    const target = join(out, path);
    const source = !modules.has(path) && lstatSync(target).isFile() ? sourceOfModule(readNamedFile(target)) : undefined;
    // A module in any other folder belongs to another build.
    if (source !== undefined && ['.', folderOfModule(source)].includes(posix.dirname(path)))
      changes.set(target, undefined);
  }
  const removed = new Set(Array.from(changes.keys(), folded));
  for (const [path, text] of modules) {
    const target = join(out, path);
    const old = textAt(target);
    if (old !== undefined && sourceOfModule(old) === undefined) refuseToOverwrite(target);
    if (old !== text || removed.has(folded(target))) changes.set(target, text);
  }
  return changes;
}

function manifestAt(path: string): JsonObject | undefined {
  const text = textAt(path);
  if (text === undefined) return undefined;
  // By its text, so that one with a merge conflict in it can be built again.
  if (!text.includes(`"${MANIFEST_FORMAT}"`)) refuseToOverwrite(path);
  const json = JsonText.parse(text);
  return json && isObject(json.value) && !json.scan.isTooDeep && json.scan.repeatDepth === undefined ? json.value : {};
}

function textAt(path: string): string | undefined {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (entry && !entry.isFile()) refuseToOverwrite(path);
  // An empty file holds nothing to lose.
  return entry?.size ? readNamedFile(path) : undefined;
}

function refuseToOverwrite(path: string): never {
  throw new CannotCheck(`${code(path)} was not written by \`toolcharter build\``, 'move it, or choose another `--out`');
}
