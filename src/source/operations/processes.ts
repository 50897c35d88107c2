// Programs, command lines and code.
import { posix } from 'node:path';
import { code } from '../../model/wording.js';
import { seeSink } from '../handlers/evidence.js';
import { doubtAbout, either, optionsOf, present } from '../machine/choices.js';
import { joined } from '../machine/collections.js';
import { truthOf } from '../machine/compute.js';
import { itemsOf } from '../machine/lists.js';
import type { Machine } from '../machine/machine.js';
import type { CallModel } from '../machine/packages.js';
import { passingOn } from '../machine/unread.js';
import { type Call, type Item, numberOf, primitive, stringOf, type Value } from '../machine/values.js';
import { type Deed, report, worstOf } from './deeds.js';
import { type Act, type Place, row } from './rows.js';
import { ARGUMENT, paramsIn, SETTING, spellingsOf } from './spellings.js';
import { deedOfName } from './verbs.js';

const SHELL = /^((ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/i;
const SHELL_OPTION = /^(-[a-z]*c|\/c|-command)$/i;
const INTERPRETER = /^(python[\d.]*|node|bun|ruby|perl|php|osascript|Rscript)$/;
const CODE_OPTION = /^(-[cepr]|--eval)$/;

const PROGRAMS: readonly (readonly [RegExp, Deed])[] = [
  [/^(ls|cat|head|tail|grep|rg|du|df|ps|wc|stat|file|which|where|whoami|uname|uptime|pwd|echo|cd|sort|jq)$/, 'read'],
  [/^(rm|rmdir|shred)$/, 'remove'],
  [/^(mv|cp|mkdir|touch|chmod|chown|ln|tee|p?kill|killall)$/, 'write'],
];
const OF_GIT: readonly (readonly [RegExp, Deed])[] = [
  [/^(status|log|diff|show|blame|grep|describe|shortlog|(ls|rev|cat|show|for|merge|name|diff)-[\w-]+)$/, 'read'],
  [
    /^(add|commit|push|pull|merge|rebase|reset|revert|restore|checkout|switch|cherry-pick|clone|init|mv|apply)$/,
    'write',
  ],
  [/^(rm|clean)$/, 'remove'],
];

/** Commands that their name alone does not give away. They are matched from the program, or from git's subcommand, on. */
const BY_OPERANDS: readonly (readonly [RegExp, Deed])[] = [
  [/^git (branch|tag)( \S+)* (-[dD]|--delete)( |$)/, 'remove'],
  [/^git (stash|worktree|remote|notes) (drop|clear|remove|rm|prune)( |$)/, 'remove'],
  [/^git (stash|worktree|remote|notes|submodule) (push|save|pop|apply|add|move|rename|set-url|update)( |$)/, 'write'],
  [/^(find( \S+)* -delete|curl( \S+)* (-X ?|--request )DELETE)( |$)/, 'remove'],
  [/^(sed( \S+)* (-i\S*|--in-place\S*)|curl( \S+)* (-X ?|--request )(PUT|PATCH))( |$)/, 'write'],
];
const DRY_RUN = /^--dry-run(?!=(none|false))/;
const GIT_DRY_RUN =
  /^git ((add|clean|mv|push|rm)( \S+)* -[dfxXr]*n[dfxXr]*|apply(?!.* --apply)( \S+)* --(check|(num)?stat))( |$)/;
const REDIRECTS = /\s[12&]?>>?\s*(?!\/dev\/|nul\b)[^\s&>]/i;

/** As a method's name these may be nouns, or act on the server's own streams and pages. */
const WRITING_SUBCOMMAND =
  /^(build|run|label|annotate|drain|launch|sync|pull|cp|mv|rollout|use-context|click|tap|swipe|press|fill|send-keys|new-\w+|rmi)$/;

function deedIn(table: typeof PROGRAMS, word: string): Deed | undefined {
  return table.find(([pattern]) => pattern.test(word))?.[1];
}

function deedOfSubcommand(word: string): Deed | undefined {
  // What these do is the program's own affair.
  if (/^(test|to|as|format|convert|render|extract|download|export|load|encode|decode)\b/.test(word)) return undefined;
  return WRITING_SUBCOMMAND.test(word) ? 'write' : deedOfName(word);
}

function deedOfGit(subcommand: string): Deed | undefined {
  return deedIn(OF_GIT, subcommand);
}

function programIn(word: string): string {
  return posix.basename(word.replace(/["']/g, '').replaceAll('\\', '/')).replace(/\.(exe|cmd)$/i, '');
}

function judge(command: string): { readonly deed: Deed; readonly name: string; readonly isGuess?: boolean } {
  const [first = '', ...rest] = command.trim().split(/\s+/);
  const name = programIn(first);
  const known = deedIn(PROGRAMS, name);
  if (known) return { name, deed: known };
  const isWord = (word: string, place: number): boolean =>
    /^[a-z][\w-]*$/.test(word) && !/^-[Ccn]$/.test(rest[place - 1] ?? '');
  const words = rest.filter(isWord);
  const line = [name, ...rest.slice(name === 'git' ? rest.findIndex(isWord) : 0)].join(' ');
  if (rest.some((word) => DRY_RUN.test(word)) || GIT_DRY_RUN.test(line)) return { name, deed: 'unknown' };
  const deed = deedIn(BY_OPERANDS, line);
  if (deed) return { name: name === 'git' ? `git ${words[0]}` : name, deed };
  const deedOf = name === 'git' ? deedOfGit : deedOfSubcommand;
  const verbs = words.slice(0, name === 'git' ? 1 : 3).filter(deedOf);
  // `gh run list`
  const verb = verbs.find((word) => deedOf(word) === 'read') ?? verbs[0];
  return verb ? { name: `${name} ${verb}`, deed: deedOf(verb)!, isGuess: name !== 'git' } : { name, deed: 'unknown' };
}

function run(m: Machine, call: Call, line: Value, commands: readonly string[]): void {
  const programs = commands.map((command) => programIn(command.trim().split(/\s/)[0]!));
  const isKnown = (program: string): boolean => !/^$|^-|[\uE000\uE001]/.test(program);
  const params = paramsIn(m, line);
  for (const program of new Set(programs)) {
    const { deed, name, isGuess } = worstOf(commands.filter((_, place) => programs[place] === program).map(judge))!;
    report(m, call, {
      medium: 'process',
      what:
        isKnown(program) || deed !== 'unknown'
          ? `runs ${code(name.replace(/[\uE000\uE001]/g, '…'))}`
          : 'runs a program',
      target: isKnown(program) ? program : undefined,
      deed,
      more: commands.some((command) => /^\s*\uE001(\s|$)/.test(command)) && program === ARGUMENT ? ['exec'] : [],
      params,
      isGuess,
    });
  }
}

export const runCommandLine: Act = (m, call, line) => {
  if (!line) return;
  seeSink(m, call, line, { sink: 'shell', isGuess: false });
  const texts = spellingsOf(m, line);
  const commands = texts.flatMap((text) => text.replace(/(?<=\s)("[^"]*"|'[^']*')/g, SETTING).split(/&&|\|\|?|;/));
  // A guess, since the line is not parsed.
  if (texts.some((text) => REDIRECTS.test(text.replace(/"[^"]*"|'[^']*'/g, SETTING))))
    report(m, call, {
      medium: 'file',
      what: 'redirects output to a file',
      deed: 'write',
      params: paramsIn(m, line),
      isGuess: true,
    });
  run(
    m,
    call,
    line,
    commands.filter((command) => command.trim()),
  );
};

/** Where the list may be one of several, the words of the others stand in between. */
function firstOf(items: readonly Item[]): Value | undefined {
  const sure = items.findIndex((item) => !doubtAbout(item));
  const words = items.slice(0, sure < 0 ? undefined : sure + 1).map(present);
  return words.length > 1 ? either(words, doubtAbout(items[0]!)!) : words[0];
}

const SSH_TAKES_VALUE = /^-[46AaCfGgKkMNnqsTtVvXxYy]*[BbcDEeFIiJLlmOoPpQRSWw]$/;

/** ssh joins what follows its options and its destination into a line for that host's shell. */
function remoteStart(items: readonly Item[], texts: readonly (readonly string[])[]): number {
  const reads = (place: number, pattern: RegExp): boolean => texts[place]!.some((text) => pattern.test(text));
  const operands = [...items.keys()].filter(
    (place) => place > 0 && !reads(place, /^-/) && !reads(place - 1, SSH_TAKES_VALUE),
  );
  // Settings may be options too.
  const mayBeOption = (place: number, index: number): boolean =>
    items[place]!.kind === 'many' || (reads(place, /^\uE000$/) && reads(operands[index + 1] ?? 0, /^\S+@\S+$/));
  const destination = operands.findIndex((place, index) => !mayBeOption(place, index));
  return destination < 0 ? items.length : (operands[destination + 1] ?? items.length);
}

/** `argv` is the program and its arguments, or the program alone. With a true `shell` they are joined into a line. */
export const runProgram: Act = (m, call, argv, shell) => {
  for (const given of argv ? optionsOf(argv) : []) {
    const isList = given.kind === 'list' || (given.kind === 'unknown' && given.operator?.startsWith('split'));
    const items = isList ? itemsOf(m, given, call.at) : [given];
    const words = items.map(present);
    const inShell = shell ? optionsOf(shell).map((option) => truthOf(m, option)) : [false];
    if (inShell.includes(true))
      runCommandLine(m, call, isList ? joined(m, items, primitive(' ', call.at), call.at) : given);
    if (inShell.every(Boolean)) continue;
    const texts = words.map((word) => spellingsOf(m, word));
    const programs = (texts[0] ?? []).map(programIn);
    const after = (program: RegExp, option: RegExp): Value | undefined => {
      const place = texts.findIndex((spellings) => spellings.some((text) => option.test(text)));
      return place > 0 && programs.some((name) => program.test(name)) ? firstOf(items.slice(place + 1)) : undefined;
    };
    // Another program may start the shell: `sudo sh -c`, `docker exec box sh -c`.
    const inner = texts.findIndex(
      (spellings, place) =>
        place > 0 &&
        spellings.some((text) => SHELL.test(programIn(text))) &&
        SHELL_OPTION.test(stringOf(words[place + 1]) ?? ''),
    );
    if (inner > 0) runCommandLine(m, call, words[inner + 2]);
    // adb joins what follows into a line for the device's shell.
    const remote = programs.includes('adb') ? words.findIndex((word) => stringOf(word) === 'shell') : -1;
    if (remote > 0)
      seeSink(m, call, joined(m, items.slice(remote + 1), primitive(' ', call.at), call.at), {
        sink: 'shell',
        isGuess: false,
      });
    // `process.env.SHELL` is a shell too.
    const isUnnamed = programs.includes(SETTING) && stringOf(words[1]) === '-c' && words.length === 3;
    const [line, source] = [after(SHELL, SHELL_OPTION), after(INTERPRETER, CODE_OPTION)];
    const start = programs.includes('ssh') ? remoteStart(items, texts) : items.length;
    if (source) runCode(m, call, source);
    else if (line ?? isUnnamed) runCommandLine(m, call, line ?? words[2]);
    else if (start < items.length) {
      runProgram(m, call, m.list(call.at, items.slice(0, start)));
      runCommandLine(m, call, joined(m, items.slice(start), primitive(' ', call.at), call.at));
    } else {
      const list = isList ? given : m.list(call.at, items);
      seeSink(m, call, list, { sink: 'argument', isGuess: false });
      const source = given.kind === 'unknown' && isList ? given.operands![0] : list;
      run(m, call, list, spellingsOf(m, source));
    }
  }
};

/** Signal 0 only asks whether the process is there. */
export const signalProcess: Act = (m, call, id, signal) => {
  const params = paramsIn(m, id);
  if (params.length > 0 && numberOf(signal) !== 0)
    report(m, call, { medium: 'process', what: 'stops a process', deed: 'write', params });
};

export const runCode: Act = (m, call, source) => {
  if (!source) return;
  seeSink(m, call, source, { sink: 'eval', isGuess: false });
  const isWhole = spellingsOf(m, source).some((text) => text.trim() === ARGUMENT);
  const params = paramsIn(m, source);
  report(m, call, { medium: 'code', what: 'runs code', deed: 'unknown', more: isWhole ? ['exec'] : [], params });
};

/** How to break out of a part of a template is not known. */
const runAsCode: Act = (m, call, source) => {
  if (paramsIn(m, source).length === 0) return;
  if (spellingsOf(m, source).some((text) => text.trim() === ARGUMENT)) runCode(m, call, source);
  else seeSink(m, call, source!, { sink: 'eval', isGuess: true });
};

/** A template or a pickle runs whatever it holds, and gives something made from the call's arguments. */
export function interpreting(source: Place): CallModel {
  const see = row(runAsCode, source);
  return (m, call, callee) => see(m, call, callee) ?? passingOn(m, callee, call);
}
