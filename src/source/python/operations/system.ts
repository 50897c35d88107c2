// Files, processes, code and standard output.
import { seeSink } from '../../handlers/evidence.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { primitive, type Value } from '../../machine/values.js';
import {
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
import { sendRequest } from '../../operations/http.js';
import { print } from '../../operations/printing.js';
import { interpreting, runCode, runCommandLine, runProgram, signalProcess } from '../../operations/processes.js';
import { type Act, constant, firstOf, from, type Place, row, SELF, valueAt } from '../../operations/rows.js';
import { uses } from '../../operations/services.js';
import { spellingsOf } from '../../operations/spellings.js';
import { nameOf } from '../values/kit.js';

const FILE = firstOf([0, 'file'], 'filename', 'name', 'path');
const opens = row(openFile, FILE, [1, 'mode']);
const [SOURCE, TARGET]: readonly Place[] = [
  [0, 'src'],
  [1, 'dst'],
];

const flagsIn = (value: Value): string =>
  value.kind === 'unknown' && value.operands ? value.operands.map(flagsIn).join() : nameOf(value);

/** The flags of `os.open`, as a mode. */
const FLAGS: Place = (_, { args: [, given], at }) => {
  const flags = given ? flagsIn(given) : '';
  return primitive(flags.includes('O_APPEND') ? 'a' : /O_(WRONLY|RDWR|CREAT|TRUNC)/.test(flags) ? 'w' : 'r', at);
};

/** These also take an open file or bytes, which a call of another package has made. */
const readDocument: Act = (m, call, source) => {
  if (source && !(source.kind === 'unknown' && source.origin)) readFile(m, call, source);
};

/** It is handed a path or a URL, and tells them apart by their start. */
const readSource: Act = (m, call, source) => {
  if (spellingsOf(m, source).every((text) => /^https?:/.test(text))) sendRequest(m, call, undefined, source);
  else if (source) seeSink(m, call, source, { sink: 'file', isGuess: true });
};

/** The other loaders make no objects that a document names. */
const UNSAFE_YAML: Place = (m, call, callee) => {
  const loader = valueAt(m, call, callee, [1, 'Loader']);
  return loader && /^yaml\.C?(Unsafe)?Loader$/.test(nameOf(loader)) ? call.args[0] : undefined;
};

const prints: CallModel = (m, call, callee) => {
  const file = valueAt(m, call, callee, 'file');
  if (!file || nameOf(file) === 'sys.stdout') print(m, call);
  return undefined;
};

export const SYSTEM: readonly Library[] = [
  {
    modules: ['builtins'],
    rows: { open: opens, '{eval,exec}': row(runCode, 0), print: prints },
  },
  { modules: ['sys'], rows: { 'stdout.write': prints } },
  { modules: ['io', 'codecs', 'gzip', 'bz2', 'lzma', 'aiofiles', 'tarfile'], rows: { open: opens } },
  { modules: ['zipfile'], rows: { ZipFile: opens } },
  {
    modules: ['zipfile', 'tarfile'],
    rows: { '*().extractall': row(writeFile, [0, 'path'], SELF) },
  },
  { modules: ['anyio'], rows: { open_file: opens, '{run,open}_process': row(runProgram, 0) } },
  {
    modules: ['os', 'aiofiles'],
    rows: {
      '{os.,}{listdir,scandir,walk}': row(readFile, firstOf([0, 'path'], 'top')),
      '{os.,}{remove,unlink,rmdir,removedirs}': row(removeFile, [0, 'path']),
      '{os.,}{mkdir,makedirs}': row(makeFolder, 0),
      '{os.,}{rename,renames,replace}': row(moveFile, SOURCE, TARGET),
      '{os.,}{symlink,link}': row(copyFile, SOURCE, TARGET),
      '{os.,}truncate': row(writeFile, 0),
    },
  },
  {
    modules: ['os'],
    rows: {
      open: row(openFile, 0, FLAGS),
      '{chmod,chown}': row(changeFile, 0),
      '{system,popen}': row(runCommandLine, 0),
      'kill{,pg}': row(signalProcess, 0, 1),
      'execv{,e,p,pe}': row(runProgram, 1),
    },
  },
  {
    modules: ['shutil'],
    rows: {
      rmtree: row(removeFile, [0, 'path']),
      move: row(moveFile, SOURCE, TARGET),
      '{copy,copy2,copyfile,copytree,unpack_archive}': row(copyFile, SOURCE, TARGET),
      make_archive: row(copyFile, [2, 'root_dir'], [0, 'base_name']),
    },
  },
  {
    modules: ['tempfile'],
    rows: {
      '{mkstemp,NamedTemporaryFile}': row(
        (m, call, folder, mode) => folder && openFile(m, call, folder, mode),
        'dir',
        constant('w'),
      ),
    },
  },
  {
    modules: ['openpyxl', 'docx', 'pptx', 'PIL', 'fitz', 'pymupdf', 'pypdf', 'PyPDF2', 'pdfplumber'],
    rows: {
      '{**.,}{load_workbook,Document,Presentation,PdfReader,open,add_picture}': row(readDocument, 0),
      '{**().save,{**.,}PdfWriter().write}': row(saveTo, 0, SELF),
    },
  },
  {
    modules: ['pathlib', 'anyio'],
    rows: {
      'Path().{read_text,read_bytes,iterdir,glob,rglob}': row(readFile, SELF),
      'Path().{write_text,write_bytes,touch}': row(writeFile, SELF, 0),
      'Path().open': row(openFile, SELF, [0, 'mode']),
      'Path().{unlink,rmdir}': row(removeFile, SELF),
      'Path().mkdir': row(makeFolder, SELF),
      'Path().chmod': row(changeFile, SELF),
      'Path().{rename,replace}': row(moveFile, SELF, 0),
      'Path().{symlink_to,hardlink_to}': row(copyFile, 0, SELF),
    },
  },
  {
    modules: ['pandas', 'polars', 'matplotlib'],
    rows: {
      '{{read,scan}_{csv,excel,parquet,table,pickle},ExcelFile}': row(readFile, 0),
      '**.{{to,write}_{csv,excel,parquet,json,pickle},savefig}': row(saveTo, 0, SELF),
    },
  },
  {
    modules: ['numpy'],
    rows: { '{load,loadtxt,genfromtxt}': row(readDocument, 0), 'save{,z,z_compressed,txt}': row(saveTo, 0, from(1)) },
  },
  { modules: ['xml', 'lxml', 'defusedxml'], rows: { '{**.,}{etree,ElementTree}.parse': row(readDocument, 0) } },
  { modules: ['sqlite3', 'aiosqlite', 'duckdb'], rows: { connect: row(readFile, [0, 'database']) } },
  {
    modules: ['subprocess'],
    rows: {
      '{run,call,check_call,check_output,Popen}': row(runProgram, [0, 'args'], 'shell'),
      'get{,status}output': row(runCommandLine, 0),
    },
  },
  {
    modules: ['asyncio'],
    rows: {
      '{subprocess.,}create_subprocess_exec': row(runProgram, from(0)),
      '{subprocess.,}create_subprocess_shell': row(runCommandLine, [0, 'cmd']),
    },
  },
  {
    modules: ['paramiko'],
    rows: {
      '**.exec_command': row(runCommandLine, [0, 'command']),
      '**{open_sftp,from_transport}().{remove,unlink,rmdir}': uses('another host', 'remove'),
      '**{open_sftp,from_transport}().{put,putfo,mkdir,rename,posix_rename,chmod,symlink}': uses(
        'another host',
        'write',
      ),
    },
  },
  { modules: ['asyncssh'], isPartial: true, rows: { '**.{run,create_process}': row(runCommandLine, [0, 'command']) } },
  { modules: ['cv2'], rows: { imread: row(readFile, 0), '{imwrite,VideoWriter}': row(writeFile, 0, 1) } },
  { modules: ['xlsxwriter'], rows: { Workbook: row(saveTo, 0) } },
  { modules: ['send2trash'], rows: { send2trash: row(removeFile, 0) } },
  {
    modules: ['fabric'],
    isPartial: true,
    rows: { 'Connection().{run,sudo,local}': row(runCommandLine, [0, 'command']) },
  },
  { modules: ['markitdown'], rows: { '**.convert_local': row(readDocument, 0), '**.convert': row(readSource, 0) } },
  { modules: ['pandas'], rows: { '{eval,**().{query,eval}}': row(runCode, [0, 'expr']) } },
  { modules: ['pickle', 'dill', 'cloudpickle', 'jsonpickle'], rows: { '{loads,decode}': interpreting(0) } },
  { modules: ['yaml'], rows: { 'unsafe_load{,_all}': interpreting(0), 'load{,_all}': interpreting(UNSAFE_YAML) } },
  { modules: ['jinja2'], rows: { '{Template,Environment().from_string}': interpreting([0, 'source']) } },
  { modules: ['mako'], rows: { 'template.Template': interpreting([0, 'text']) } },
  { modules: ['flask'], isPartial: true, rows: { render_template_string: interpreting(0) } },
  { modules: ['sympy'], rows: { '{**.,}{sympify,parse_expr}': row(runCode, 0) } },
];
