import type { Command } from 'commander';
import { errorsOf, findingsOf, inReadingOrder } from '../engine/findings.js';
import { loadProject } from '../engine/load.js';
import { type ContractedTool, guardedTools, isContracted } from '../compile/guarded-tools.js';
import { CannotCheck } from '../model/cannot-check.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { positionAt } from '../model/source.js';
import { code, codeList } from '../model/wording.js';
import { contractRules } from '../rules/contract/index.js';
import { loadContracts } from '../runtime/contracts.js';
import { Guard } from '../runtime/guard.js';
import { relayStdio } from '../runtime/relay/stdio.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { hostFromFlags, type HostFlags } from './guard-host.js';
import { folderArgument, policyOption, repeated, splitAtCommand } from './options.js';
import { EXIT, printError, printNote } from './output.js';

interface GuardFlags extends HostFlags {
  readonly server?: string;
  readonly policy?: readonly string[];
}

export function define(command: Command): void {
  command
    .usage('[dir] [options] -- COMMAND...')
    .addArgument(folderArgument())
    .argument('[command...]', 'after `--`: starts the server')
    .option('--field <Capability.field=value>', "give a capability's field its value; may repeat", repeated)
    .option('--field-env <Capability.field=NAME>', 'the same, from an environment variable; may repeat', repeated)
    .option('--scope <name>', 'grant a scope; may repeat', repeated)
    .option('--relative-to <dir>', 'where the server opens relative paths (default: the working directory)')
    .option('--server <name>', 'whose contracts apply, if the folder holds several servers')
    .addOption(policyOption())
    .action(async (_folder, _command, flags: GuardFlags) => {
      const { folders, command: server } = splitAtCommand(command);
      await guard(folders, server, flags);
    });
}

async function guard(
  [folder = '.', ...more]: readonly string[],
  [program, ...args]: readonly string[],
  flags: GuardFlags,
): Promise<void> {
  if (!program || more.length > 0) {
    throw new CannotCheck(
      'the command that starts the server must follow `--`',
      'as in `toolcharter guard -- node server.js`',
    );
  }
  const workspace = new DiskWorkspace(folder);
  const project = await loadProject(workspace, { root: workspace.root, policies: flags.policy });
  const tools = toolsOfServer(project, flags.server);
  const errors = contractErrors(project, tools[0]?.server);
  if (errors.length > 0) {
    for (const { rule, at, message, help } of errors) {
      printError(`${at.file.path}:${positionAt(at.file, at.start).line}: ${message} (${rule})`, help);
    }
    printError('the server was not started, since its contracts cannot be enforced');
    process.exitCode = EXIT.findings;
    return;
  }

  const note = (text: string): void => printNote(`toolcharter: ${text}`);
  if (tools.length === 0) note(`${code(folder)} has no tool contract, so every tool is hidden`);
  const compiled = guardedTools(project, tools);
  const enforced = new Guard([await loadContracts(compiled)], {
    ...hostFromFlags(compiled.tools, flags, note),
    onViolation: (tool, [first]) => note(`refused ${code(tool)} by ${code(first!.constraint)}: ${first!.message}`),
  });
  process.exitCode = await relayStdio(enforced, [program, ...args], note);
}

function toolsOfServer({ program, tools }: Project, named: string | undefined): ContractedTool[] {
  const names = [...program.contracts.keys()];
  // The folder's own server is meant, not an example below it.
  const server = named ?? names.find((name) => name === '.');
  if (server === undefined ? names.length > 1 : !names.includes(server)) {
    throw new CannotCheck(
      server === undefined ? 'several servers have contracts here' : `the server ${code(server)} has no contracts`,
      names.length > 0 ? `give \`--server\` one of ${codeList(names, 'or')}` : undefined,
    );
  }
  return tools.filter(isContracted).filter((tool) => server === undefined || tool.server === server);
}

/** Neither the configuration nor a waiver can make a contract that has an error enforceable. */
function contractErrors(project: Project, server: string | undefined): Finding[] {
  const unread = errorsOf(project.problems).filter(
    ({ traits, at }) => traits.isAboutInput && at.file.path.endsWith('.contracts'),
  );
  const errors = [
    ...unread,
    ...contractRules.flatMap((rule) =>
      rule.severity === 'error' ? findingsOf(rule, 'error', rule.check(project)) : [],
    ),
  ];
  const isOwn = ({ subject }: Finding): boolean => !server || (subject.server ?? server) === server;
  const own = errors.filter(isOwn);
  // A tool may be broken by a declaration in another server's file.
  const isBroken = project.tools.some((tool) => tool.server === server && tool.contract?.broken);
  return inReadingOrder(own.length === 0 && isBroken ? errors : own);
}
