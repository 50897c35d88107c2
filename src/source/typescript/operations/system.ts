// Files, processes, code and standard output.
import { compute } from '../../machine/compute.js';
import type { Library } from '../../machine/packages.js';
import { primitive } from '../../machine/values.js';
import {
  appendFile,
  changeFile,
  copyFile,
  makeFolder,
  moveFile,
  openFile,
  readFile,
  removeFile,
  saveTo,
  writeFile,
} from '../../operations/files.js';
import { PRINTS } from '../../operations/printing.js';
import { interpreting, runCode, runCommandLine, runProgram, signalProcess } from '../../operations/processes.js';
import { argv, constant, firstOf, itselfOr, option, type Place, row, SELF } from '../../operations/rows.js';
import { uses } from '../../operations/services.js';
import { commandTemplates } from './templates.js';

const LAST: Place = (_, { args }) => args.at(-1);
const BEFORE_LAST: Place = (_, { args }) => args.at(-2);
const WORDS: Place = (m, { args: [line], at }) => line && compute(m, 'split', [line, primitive(' ', at)], at);
const spawns = row(runProgram, argv(0, 1), firstOf(option(2, 'shell'), option(1, 'shell')));

export const SYSTEM: readonly Library[] = [
  {
    modules: ['fs', 'fs-extra', 'graceful-fs'],
    rows: {
      '{promises.,}{readFile,readdir,opendir,createReadStream,readJson,readJSON}{,Sync}': row(readFile, 0),
      '{promises.,}{writeFile,truncate,ensureFile,outputFile,outputJson,writeJson,writeJSON}{,Sync}': row(
        writeFile,
        0,
        1,
      ),
      '{promises.,}appendFile{,Sync}': row(appendFile, 0),
      '{promises.,}{rm,rmdir,unlink,remove,emptyDir}{,Sync}': row(removeFile, 0),
      '{promises.,}{mkdir,mkdirp,mkdirs,ensureDir}{,Sync}': row(makeFolder, 0),
      '{promises.,}{chmod,chown,utimes}{,Sync}': row(changeFile, 0),
      '{promises.,}{copyFile,cp,copy,symlink,link}{,Sync}': row(copyFile, 0, 1),
      '{promises.,}{rename,move}{,Sync}': row(moveFile, 0, 1),
      '{promises.,}open{,Sync}': row(openFile, 0, 1),
      createWriteStream: row(openFile, 0, firstOf(option(1, 'flags'), constant('w'))),
    },
  },
  { modules: ['rimraf', 'del', 'trash'], rows: { '{,rimraf*,sync,delete*}': row(removeFile, 0) } },
  { modules: ['sharp'], isPartial: true, rows: { '**.toFile': row(saveTo, 0, SELF) } },
  { modules: ['adm-zip'], isPartial: true, rows: { '**.extractAllTo': row(saveTo, 0, SELF) } },
  {
    modules: ['tar'],
    isPartial: true,
    rows: { '{x,extract}': row(copyFile, option(0, 'file', 'f'), option(0, 'cwd', 'C')) },
  },
  { modules: ['write-file-atomic'], rows: { '{,sync}': row(writeFile, 0, 1) } },
  {
    modules: ['child_process'],
    rows: {
      'exec{,Sync}': row(runCommandLine, 0),
      '{execFile,spawn}{,Sync}': spawns,
      fork: row(runProgram, argv(constant('node'), 1)),
    },
  },
  ...commandTemplates(spawns),
  { modules: ['execa', 'cross-spawn', 'nano-spawn', 'tinyexec'], rows: { '{,sync,spawn,x,execa,execaSync}': spawns } },
  { modules: ['execa'], rows: { '{execaCommand,command}{,Sync}': row(runProgram, WORDS, option(1, 'shell')) } },
  { modules: ['node-pty'], rows: { spawn: spawns } },
  {
    modules: ['shelljs'],
    isPartial: true,
    // Options come first, so paths are counted from the end.
    rows: {
      exec: row(runCommandLine, 0),
      '{cat,head,tail,ls}': row(readFile, LAST),
      rm: row(removeFile, LAST),
      mkdir: row(makeFolder, LAST),
      '{touch,chmod}': row(changeFile, LAST),
      '{cp,ln}': row(copyFile, BEFORE_LAST, LAST),
      mv: row(moveFile, BEFORE_LAST, LAST),
    },
  },
  {
    modules: ['ssh2'],
    rows: {
      'Client().exec': row(runCommandLine, 0),
      '**.{unlink,rmdir}': uses('another host', 'remove'),
      '**.{fastPut,writeFile,appendFile,createWriteStream,mkdir,rename,chmod,symlink}': uses('another host', 'write'),
    },
  },
  {
    modules: ['node-ssh'],
    rows: {
      'NodeSSH().exec{,Command}': row(runCommandLine, 0),
      'NodeSSH().{put*,mkdir}': uses('another host', 'write'),
      'NodeSSH().{with*,request*}': uses('another host', 'unknown'),
    },
  },
  { modules: ['ejs', 'pug'], rows: { '{render,compile}': interpreting(0) } },
  { modules: ['nunjucks'], rows: { '{**.,}renderString': interpreting(0) } },
  { modules: ['lodash', 'lodash-es'], rows: { template: interpreting(0) } },
  { modules: ['vm'], rows: { '{Script,compileFunction}': row(runCode, 0) } },
  {
    modules: [''],
    rows: {
      eval: row(runCode, 0),
      'process.kill': row(signalProcess, 0, 1),
      Function: row(runCode, LAST),
      '{console.{log,info,debug,table,dir},process.stdout.write}': PRINTS,
      '{Bun.file,Deno.read{,Text}File{,Sync}}': row(readFile, 0),
      '{Bun.write,Deno.write{,Text}File{,Sync}}': row(writeFile, 0, 1),
      'Deno.remove{,Sync}': row(removeFile, 0),
      'Bun.spawn{,Sync}': row(runProgram, itselfOr(0, 'cmd')),
      'Deno.Command': row(runProgram, argv(0, option(1, 'args'))),
    },
  },
];
