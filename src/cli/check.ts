import { type Command, Option } from 'commander';
import { CannotCheck } from '../model/cannot-check.js';
import type { FailOn } from '../model/report.js';
import { type Format, FORMATS } from '../report/formats.js';
import { pathInRepository } from '../workspace/git.js';
import { folderArgument, policyOption } from './options.js';
import { EXIT, printReport, usesColor } from './output.js';

interface Flags {
  readonly base?: string;
  readonly onlyNew?: boolean;
  readonly policy?: readonly string[];
  readonly format: Format;
  readonly failOn: FailOn;
}

export function define(command: Command): void {
  command
    .addArgument(folderArgument())
    .option('--base <ref>', 'compare with the merge base of this branch or commit, and apply its gate too')
    .option('--only-new', 'let findings that the base already has pass')
    .addOption(policyOption())
    .addOption(new Option('--format <format>', 'how to print the report').choices(Object.keys(FORMATS)).default('text'))
    .addOption(
      new Option('--fail-on <level>', 'the lowest level that fails the check')
        .choices(['error', 'warning', 'never'])
        .default('error'),
    )
    .action(run);
}

async function run(folder: string, { base: ref, onlyNew, policy, format, failOn }: Flags): Promise<void> {
  if (onlyNew && ref === undefined) throw new CannotCheck('`--only-new` needs a base', 'add `--base REF`');
  const [{ check }, { DiskWorkspace }, { baseAt, mergeBase }, render] = await Promise.all([
    import('../engine/check.js'),
    import('../workspace/disk.js'),
    import('../workspace/base.js'),
    FORMATS[format](),
  ]);
  const workspace = new DiskWorkspace(folder);
  const { root } = workspace;
  const base = ref === undefined ? undefined : baseAt(root, mergeBase(root, ref));
  const report = await check(workspace, {
    root,
    policies: policy,
    failOn,
    base,
    onlyNew,
    withPatch: format === 'markdown',
  });
  printReport(
    render(report, {
      color: usesColor(),
      folder: /sarif|gitlab/.test(format) ? pathInRepository(root) : undefined,
    }),
  );
  process.exitCode = report.verdict === 'pass' ? EXIT.passed : EXIT.findings;
}
