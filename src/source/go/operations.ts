// What Go's libraries do to the world.
import { narrowed, optionsOf } from '../machine/choices.js';
import type { Library } from '../machine/packages.js';
import { primitive, type Value } from '../machine/values.js';
import { compute } from '../machine/compute.js';
import { BROWSERS } from '../operations/browsers.js';
import {
  changeFile,
  copyFile,
  makeFolder,
  moveFile,
  openFile,
  readFile,
  removeFile,
  writeFile,
} from '../operations/files.js';
import { sendRequest } from '../operations/http.js';
import { PRINTS } from '../operations/printing.js';
import { runCommandLine, runProgram } from '../operations/processes.js';
import { type Act, constant, from, NAME, type Place, row } from '../operations/rows.js';
import { byName, MONGODB_METHOD, REDIS_COMMAND, uses } from '../operations/services.js';
import { addClause, quoting, runSql } from '../operations/sql.js';
import { read } from './stdlib/kit.js';
import { textOfUrl } from './stdlib/places.js';
import { contentOf } from './stdlib/text.js';

function flagsIn(value: Value): string[] {
  return optionsOf(value).flatMap((it) =>
    it.kind !== 'unknown' ? [] : (it.operands?.flatMap(flagsIn) ?? it.origin?.path ?? []),
  );
}

/** The flags of `os.OpenFile`, as a mode of C's `fopen`. */
const MODE: Place = (_, { args: [, flags], at }) => {
  const names = flags ? flagsIn(flags).join() : '';
  return primitive(names.includes('O_APPEND') ? 'a' : /O_(WRONLY|RDWR|CREATE|TRUNC)/.test(names) ? 'w' : 'r', at);
};

const body =
  (place: number): Place =>
  (m, { args }) =>
    args[place] && contentOf(m, args[place]);

/** A request from `NewRequest` was seen where it was made. */
const sendWrittenOut: Act = (m, call, request) => {
  const written = request && narrowed(request, ({ kind }) => kind === 'object');
  if (!written) return;
  const [method, url] = ['Method', 'URL'].map((name) => read(m, written, name)) as [Value, Value];
  const isSet = method.kind !== 'unknown' || method.params.length > 0;
  sendRequest(m, call, isSet ? method : undefined, textOfUrl(m, url, call.at));
};

/** Under a root, an argument chooses no path outside it. */
const UNDER_ROOT: Place = (m, { args: [path], at }) => path && compute(m, 'scrambled', [path], at);

const files = (prefix: string, path: Place): Library['rows'] => ({
  [`${prefix}{ReadFile,Open,ReadDir}`]: row(readFile, path),
  [`${prefix}{WriteFile,Truncate}`]: row(writeFile, path, 1),
  [`${prefix}Create`]: row(openFile, path, constant('w')),
  [`${prefix}OpenFile`]: row(openFile, path, MODE),
  [`${prefix}Remove{,All}`]: row(removeFile, path),
  [`${prefix}Mkdir{,All}`]: row(makeFolder, path),
  [`${prefix}{Chmod,Chown,Chtimes}`]: row(changeFile, path),
});

const sql = (dialect?: 'postgres'): Library['rows'] => {
  const [plain, withContext] = [row(runSql(dialect), 0, from(1)), row(runSql(dialect), 1, from(2))];
  return {
    '**.{Query,QueryRow,Exec,Prepare,Queryx,QueryRowx,MustExec,NamedExec,NamedQuery}': dialect ? withContext : plain,
    '**.{Query,QueryRow,Exec,Prepare,Queryx,QueryRowx,MustExec,NamedExec}Context': withContext,
  };
};

/** Their calls are named like writes, and change nothing that lasts. */
const QUIET = [
  'time',
  'log/slog',
  'hash',
  'hash/*',
  'crypto/**',
  'math/**',
  'encoding/*',
  'mime/**',
  'text/**',
  'html/**',
  'archive/*',
  'compress/*',
  'net',
  'container/*',
  'flag',
  'go.opentelemetry.io/**',
  'go.uber.org/zap**',
  'github.com/rs/zerolog**',
  'github.com/prometheus/client_golang/prometheus**',
  'github.com/go-logr/**',
  'github.com/go-openapi/{runtime,strfmt}**',
  'k8s.io/apimachinery/**',
  'golang.org/x/{net,text,time,oauth2}**',
];

export const OPERATIONS: readonly Library[] = [
  BROWSERS,
  {
    modules: ['os', 'io/ioutil'],
    rows: {
      ...files('', 0),
      ...files('{OpenRoot,Root}().', UNDER_ROOT),
      OpenRoot: row(readFile, 0),
      Rename: row(moveFile, 0, 1),
      '{Symlink,Link}': row(copyFile, 0, 1),
      'Stdout.Write{,String}': PRINTS,
      '{Stat,Lstat,IsNotExist,IsExist}': () => undefined,
    },
  },
  { modules: ['path/filepath'], rows: { '{Walk,WalkDir,Glob}': row(readFile, 0) } },
  { modules: ['archive/zip'], rows: { OpenReader: row(readFile, 0) } },
  {
    modules: ['golang.org/x/crypto/ssh'],
    isPartial: true,
    rows: { '**Session().{Run,Start,Output,CombinedOutput}': row(runCommandLine, 0) },
  },
  { modules: ['os/exec'], rows: { Command: row(runProgram, from(0)), CommandContext: row(runProgram, from(1)) } },
  {
    modules: ['net/http', 'github.com/hashicorp/go-retryablehttp'],
    rows: {
      'Method*': { value: (_, { member, at }) => primitive(member!.slice('Method'.length).toUpperCase(), at) },
      NewRequest: row(sendRequest, 0, 1, body(2)),
      '{DefaultClient,**Client()}.Do': row(sendWrittenOut, 0),
      'Request().{WithContext,Clone}': (_, { self }) => self,
      NewRequestWithContext: row(sendRequest, 1, 2, body(3)),
      '{,DefaultClient.,**Client().}{Get,Head}': row(sendRequest, NAME, 0),
      '{,DefaultClient.,**Client().}Post': row(sendRequest, NAME, 0, body(2)),
      '{,DefaultClient.,**Client().}PostForm': row(sendRequest, constant('POST'), 0, 1),
    },
  },
  {
    modules: ['github.com/go-resty/resty**', 'resty.dev/**'],
    rows: {
      '**{R,NewRequest}()**.{Get,Head,Post,Put,Patch,Delete}': row(sendRequest, NAME, 0),
      '**{R,NewRequest}()**.Execute': row(sendRequest, 0, 1),
    },
  },
  { modules: ['database/sql'], rows: sql() },
  {
    modules: ['github.com/jmoiron/sqlx'],
    rows: {
      ...sql(),
      '**.{Get,Select}': row(runSql(), 1, from(2)),
      '**.{Get,Select}Context': row(runSql(), 2, from(3)),
    },
  },
  { modules: ['github.com/lib/pq'], rows: { QuoteIdentifier: quoting('"'), QuoteLiteral: quoting("'") } },
  { modules: ['github.com/jackc/pgx**'], rows: sql('postgres') },
  {
    modules: ['gorm.io/gorm'],
    rows: {
      '**.{Raw,Exec}': row(runSql(), 0, from(1)),
      '**.{Where,Or,Not,Having,Order,Joins}': row(addClause, 0),
      '**.{Create,CreateInBatches,FirstOrCreate,Save,Update*}': uses('a database', 'write'),
      '**.{Delete,Drop*}': uses('a database', 'remove'),
    },
  },
  { modules: ['github.com/{redis,go-redis}/**redis**'], rows: { '**().*': REDIS_COMMAND } },
  { modules: ['go.mongodb.org/mongo-driver/**mongo'], rows: { '**().*': MONGODB_METHOD } },
  { modules: ['github.com/aws/aws-sdk-go**/service/*'], rows: { '{New*,Client}().*': byName('AWS') } },
  {
    modules: ['github.com/go-git/go-git**'],
    isPartial: true,
    rows: {
      'Plain{Clone,Init}': row(writeFile, 0),
      PlainCloneContext: row(writeFile, 1),
      '**.CommitObject*': () => undefined,
    },
  },
  { modules: ['net/smtp'], rows: { SendMail: uses('SMTP', 'send') } },
  {
    modules: ['github.com/slack-go/slack'],
    isPartial: true,
    rows: { '**.{Post,Send,Schedule}{Message,Ephemeral}{,Context}': uses('Slack', 'send') },
  },
  { modules: QUIET, rows: { '': () => undefined } },
];
