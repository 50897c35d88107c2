import { type Command, InvalidArgumentError, Option } from 'commander';
import { errorsOf, findingsOf, inReadingOrder } from '../engine/findings.js';
import { loadProject } from '../engine/load.js';
import { type ContractedTool, guardedTools, isContracted } from '../compile/guarded-tools.js';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { positionAt } from '../model/source.js';
import { code, codeList, plural } from '../model/wording.js';
import { contractRules } from '../rules/contract/index.js';
import { loadContracts } from '../runtime/contracts.js';
import { Guard } from '../runtime/guard.js';
import type { GuardOptions } from '../runtime/host.js';
import { appendToLog } from '../runtime/log.js';
import { callViolation, type Violation } from '../runtime/violation.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { checkRoots, hostFromFlags, type HostFlags } from './guard-host.js';
import type { HttpFlags } from './guard-http.js';
import { folderArgument, policyOption, repeated, splitAtCommand } from './options.js';
import { EXIT, printError, printNote } from './output.js';

interface GuardFlags extends HostFlags, HttpFlags {
  readonly server?: string;
  readonly policy?: readonly string[];
  readonly reportOnly?: boolean;
  readonly log?: string;
  readonly timeout: number;
}

const note = (text: string): void => printNote(`toolcharter: ${text}`);

export function define(command: Command): void {
  command
    .usage('[dir] [options] (-- COMMAND... | --url UPSTREAM --listen [HOST:]PORT)')
    .addArgument(folderArgument())
    .argument('[command...]', 'after `--`: starts a stdio server')
    .option('--report-only', 'judge each call, and let it through')
    .option('--log <file>', 'append a JSON line for each call')
    .option('--field <Capability.field=value>', "give a capability's field its value; may repeat", repeated)
    .option('--field-env <Capability.field=NAME>', 'the same, from an environment variable; may repeat', repeated)
    .addOption(new Option('--scope <name>', 'grant a scope; may repeat').argParser(repeated).conflicts('jwks'))
    .option('--relative-to <dir>', 'where the server opens relative paths; without it they are refused')
    .option('--server <name>', 'whose contracts apply, if the folder holds several servers')
    .addOption(policyOption())
    .option('--timeout <seconds>', 'how long the server may be silent about a request; 0 for ever', seconds, 600)
    .optionsGroup('For a Streamable HTTP server:')
    .option('--url <upstream>', "the server's endpoint")
    .option('--listen <[host:]port>', 'where clients reach the guard; the host defaults to 127.0.0.1')
    .option('--allow-host <name>', 'a name by which clients know the guard; may repeat', repeated)
    .option('--allow-origin <origin>', 'a site whose pages may call; may repeat', repeated)
    .option('--jwks <url|file>', 'verify bearer tokens with these keys, and take the scopes and the caller from them')
    .option('--issuer <iss>', 'the issuer that a token must name')
    .option('--audience <aud>', 'the audience that a token must name')
    .action(async (_folder, _command, flags: GuardFlags) => {
      const { folders, command: server } = splitAtCommand(command);
      await guard(folders, server, flags);
    });
}

function seconds(text: string): number {
  if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, below a million.');
}

async function guard(
  folders: readonly string[],
  [program, ...args]: readonly string[],
  flags: GuardFlags,
): Promise<void> {
  checkUsage(folders, program, flags);
  const loaded = await loadGuard(folders[0] ?? '.', flags);
  if (!loaded) {
    printError('the guard was not started, since the contracts cannot be enforced');
    process.exitCode = EXIT.findings;
    return;
  }
  const mode = flags.reportOnly ? 'report-only, refusing nothing' : 'enforcing';
  const log = flags.log === undefined ? '' : `; logging to ${code(flags.log)}`;
  const announce = (what: string): void =>
    note(`guarding ${plural(loaded.toolCount, 'tool')} of ${what}; ${mode}${log}`);
  const options = { guard: loaded.guard, timeoutSeconds: flags.timeout, note };
  if (program === undefined) return (await import('./guard-http.js')).guardHttp(flags, options, announce);
  const { relayStdio } = await import('../runtime/relay/stdio.js');
  // Its arguments may hold a key.
  announce(`${code(program)} on stdio`);
  process.exitCode = await relayStdio([program, ...args], options);
}

function checkUsage(folders: readonly string[], program: string | undefined, flags: GuardFlags): void {
  const { url, listen, allowHost, allowOrigin, jwks, issuer, audience } = flags;
  const isHttp = (url ?? listen ?? allowHost ?? allowOrigin ?? jwks ?? issuer ?? audience) !== undefined;
  const help =
    'use `toolcharter guard -- node server.js`, or `toolcharter guard --url http://127.0.0.1:8000/mcp --listen 8080`';
  if (isHttp && program !== undefined)
    throw new CannotCheck('the options for an HTTP server do not go with a command', help);
  if (isHttp && (url === undefined || listen === undefined)) {
    throw new CannotCheck('an HTTP server needs both `--url` and `--listen`', help);
  }
  if (folders.length > 1 || (!isHttp && !program)) {
    throw new CannotCheck('the command that starts the server must follow `--`', help);
  }
}

/** Undefined once it has printed why the contracts cannot be enforced. */
async function loadGuard(folder: string, flags: GuardFlags): Promise<{ guard: Guard; toolCount: number } | undefined> {
  const workspace = new DiskWorkspace(folder);
  const project = await loadProject(workspace, { root: workspace.root, policies: flags.policy });
  const tools = toolsOfServer(project, flags.server);
  const errors = contractErrors(project, tools[0]?.server);
  for (const { rule, at, message, help } of errors) {
    printError(`${at.file.path}:${positionAt(at.file, at.start).line}: ${message} (${rule})`, help);
  }
  if (errors.length > 0) return undefined;

  if (tools.length === 0) note(`${code(folder)} has no tool contract, so no call is admitted`);
  const compiled = guardedTools(project, tools);
  const contracts = await loadContracts(compiled);
  const host = { ...hostFromFlags(compiled.tools, flags, note), ...recording(flags) };
  checkRoots(contracts, host, note);
  const barred = tools[0] && flags.policy ? await barredTools(project, tools[0].server, flags) : undefined;
  return { guard: new Guard([contracts], host, barred), toolCount: tools.length };
}

function recording({ log, reportOnly }: GuardFlags): GuardOptions {
  try {
    if (log !== undefined) appendToLog(log, '');
  } catch (error) {
    throw new CannotCheck(`the log ${code(log!)} cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
  const verb = reportOnly ? 'would refuse' : 'refused';
  return {
    log,
    reportOnly,
    onViolation: (tool, [first]) => note(`${verb} ${code(tool)} by ${code(first!.constraint)}: ${first!.message}`),
    onError: (error) => note(reasonOf(error)),
  };
}

async function barredTools(project: Project, server: string, flags: GuardFlags): Promise<Map<string, Violation>> {
  const { policyErrors } = await import('./guard-policy.js');
  const barred = new Map<string, Violation>();
  for (const { rule, subject, message } of policyErrors(project, server, flags.policy!)) {
    const { tool } = subject;
    const consequence = tool === undefined ? 'warning' : `${flags.reportOnly ? 'would hide' : 'hiding'} ${code(tool)}`;
    note(`${consequence}: ${message} (${rule})`);
    if (tool !== undefined && !barred.has(tool))
      barred.set(tool, callViolation(rule, 'the tool breaks this policy rule'));
  }
  return barred;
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
