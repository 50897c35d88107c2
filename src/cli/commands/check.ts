import { type Command, Option } from 'commander';
import type { FailOn } from '../../model/report.js';
import { type Format, FORMATS } from '../../report/formats.js';
import { pathInRepository } from '../../workspace/git.js';
import { folderArgument, policyOption } from '../options.js';
import { EXIT, usesColor } from '../output.js';

interface Flags {
  readonly policy?: readonly string[];
  readonly format: Format;
  readonly failOn: FailOn;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check contracts against policy and the real tool definitions')
    .addArgument(folderArgument())
    .addOption(policyOption())
    .addOption(new Option('--format <format>', 'how to print the report').choices(Object.keys(FORMATS)).default('text'))
    .addOption(
      new Option('--fail-on <level>', 'the lowest level that fails the check')
        .choices(['error', 'warning', 'never'])
        .default('error'),
    )
    .action(run);
}

async function run(folder: string, { policy, format, failOn }: Flags): Promise<void> {
  const [{ check }, { DiskWorkspace }, render] = await Promise.all([
    import('../../engine/check.js'),
    import('../../workspace/disk.js'),
    FORMATS[format](),
  ]);
  const workspace = new DiskWorkspace(folder);
  const report = await check(workspace, { root: workspace.root, policies: policy, failOn });
  process.stdout.write(
    render(report, {
      color: usesColor(),
      folder: /sarif|gitlab/.test(format) ? pathInRepository(workspace.root) : undefined,
    }),
  );
  process.exitCode = report.verdict === 'pass' ? EXIT.passed : EXIT.findings;
}
