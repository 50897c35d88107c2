// HTTP clients, databases, clouds, git, mail and chat.
import type { Flow } from '../../../model/handler.js';
import { present } from '../../machine/choices.js';
import { compute } from '../../machine/compute.js';
import { itemsOf } from '../../machine/lists.js';
import { type CallModel, callsBehind, type Library } from '../../machine/packages.js';
import { primitive, stringOf } from '../../machine/values.js';
import { readFile, writeFile } from '../../operations/files.js';
import { runCypher } from '../../operations/graphs.js';
import { sendGraphql, sendRequest } from '../../operations/http.js';
import { runProgram } from '../../operations/processes.js';
import { earlier, EVERYTHING, firstOf, NAME, type Place, row, valueAt } from '../../operations/rows.js';
import { byName, MONGODB_METHOD, prepares, REDIS_COMMAND, SLACK_METHOD, uses } from '../../operations/services.js';
import { quoting, runSql } from '../../operations/sql.js';
import { firstArgument, nameOf, taking } from '../values/kit.js';

const BODY = firstOf('json', 'data', 'content', 'body', 'files');
const BASE = earlier('base_url');
const CLIENT = '{,{**.,}{Client,AsyncClient,Session,session,AsyncSession,ClientSession,PoolManager}().}';

/** `urlopen` takes a URL, or a `Request` that was made from the operands. */
const ofRequest =
  (place: Place): Place =>
  (m, call, callee) => {
    const [first] = call.args;
    const made = first?.kind === 'unknown' && nameOf(first) === 'urllib.Request()' ? first.call : undefined;
    return valueAt(m, made ?? call, callee, place);
  };
const DATA = ofRequest([1, 'data']);
const POSTS: Place = (m, call, callee) => valueAt(m, call, callee, DATA) && primitive('POST', call.at);

const queries = (dialect?: Flow['dialect']): CallModel =>
  row(runSql(dialect), firstOf([0, 'query'], 'sql', 'operation', 'statement'), EVERYTHING);
/** Text that is marked as SQL is no longer the bare argument. */
const asSql = taking((m, at, text) => compute(m, 'concat', [text], at));
const EXECUTES = '**.{execute,executemany,executescript,execute_{insert,fetchall}}';

/** `repo.git.diff(a, b)` runs `git diff a b`, and takes lists apart. */
const GIT_WORDS: Place = (m, { items, at }, { member = '' }) =>
  m.list(at, [
    primitive('git', at),
    primitive(member.replaceAll('_', '-'), at),
    ...items.flatMap((item) => (present(item).kind === 'list' ? itemsOf(m, present(item), at) : [item])),
  ]);

/** Unlike the program, it reads a file outside the repository. */
const stages: CallModel = (m, call, callee) => {
  const paths = m.request && valueAt(m, call, callee, [0, 'items']);
  if (paths) for (const item of paths.kind === 'list' ? paths.value : [paths]) readFile(m, call, present(item));
  return uses('a git repository', 'write')(m, call, callee);
};

/** To query a file, it is often loaded into a database that is gone after the call. */
const fillsTable: CallModel = (m, call, callee) => {
  const opened = callsBehind(valueAt(m, call, callee, [1, 'con']));
  const isInMemory = opened.some((made) => stringOf(made.call!.args[0])?.endsWith(':memory:'));
  return isInMemory ? undefined : uses('a database', 'write')(m, call, callee);
};

export const SERVICES: readonly Library[] = [
  {
    modules: ['httpx', 'httpx2', 'requests', 'aiohttp', 'niquests', 'curl_cffi', 'urllib3'],
    rows: {
      [`{requests.,api.,}${CLIENT}{get,head,options,delete}`]: row(sendRequest, NAME, [0, 'url'], BODY, BASE),
      [`{requests.,api.,}${CLIENT}{post,put,patch}`]: row(sendRequest, NAME, [0, 'url'], firstOf(BODY, 1), BASE),
      [`{requests.,}${CLIENT}{request,stream,build_request,urlopen}`]: row(
        sendRequest,
        [0, 'method'],
        [1, 'url'],
        BODY,
        BASE,
      ),
      Request: row(sendRequest, [0, 'method'], [1, 'url'], BODY),
    },
  },
  {
    modules: ['urllib'],
    rows: {
      'request.{urlopen,build_opener().open}': row(
        sendRequest,
        firstOf(ofRequest('method'), POSTS),
        ofRequest([0, 'url']),
        DATA,
      ),
      'request.urlretrieve': row(
        (m, call, url, path) => {
          sendRequest(m, call, undefined, url);
          writeFile(m, call, path, url);
        },
        0,
        [1, 'filename'],
      ),
    },
  },
  {
    modules: ['http'],
    rows: { 'client.HTTP{,S}Connection().request': row(sendRequest, 0, 1, [2, 'body'], earlier([0, 'host'])) },
  },
  { modules: ['selenium'], rows: { '**webdriver.*().get': row(sendRequest, undefined, [0, 'url']) } },
  { modules: ['gql'], rows: { gql: firstArgument, '**.execute{,_async}': row(sendGraphql, 0, EVERYTHING) } },

  { modules: ['sqlite3', 'aiosqlite'], rows: { [EXECUTES]: queries('sqlite') } },
  {
    modules: ['psycopg', 'psycopg2', 'psycopg_pool', 'pg8000', 'aiopg'],
    rows: {
      [EXECUTES]: queries('postgres'),
      'extras.execute_{values,batch}': row(runSql('postgres'), [1, 'sql'], EVERYTHING),
      'sql.SQL': asSql,
      'sql.Literal': quoting("'"),
      '{sql.Identifier,extensions.quote_ident}': quoting('"'),
    },
  },
  {
    modules: ['asyncpg'],
    rows: {
      '**.prepare().*': () => undefined,
      '**.{execute,executemany,prepare,cursor,fetch,fetchrow,fetchval}': queries('postgres'),
      '**.copy_{,records_}to_table': uses('a database', 'write'),
    },
  },
  {
    modules: ['pymysql', 'aiomysql', 'asyncmy', 'mysql', 'MySQLdb', 'mariadb'],
    rows: { [EXECUTES]: queries('mysql') },
  },
  {
    modules: ['clickhouse_connect'],
    rows: {
      '**.quote_identifier': quoting('`'),
      '**.{format_query_value,format_str}': quoting("'"),
      '**lient().insert{,_df,_arrow}': uses('a database', 'write'),
    },
  },
  { modules: ['pymssql'], rows: { [EXECUTES]: queries('sqlserver') } },
  {
    modules: [
      'pyodbc',
      'duckdb',
      'snowflake',
      'oracledb',
      'trino',
      'redshift_connector',
      'clickhouse_{connect,driver}',
    ],
    rows: { '{**.,}{execute,executemany,sql,query,command}': queries() },
  },
  { modules: ['pandas'], rows: { 'read_sql{,_query}': queries(), '**.to_sql': fillsTable } },
  {
    modules: ['sqlalchemy', 'sqlmodel'],
    rows: {
      '{**.,}text': firstArgument,
      '{**.,}select': uses('a database', 'read'),
      '{**.,}{insert,update,add,add_all,merge,bulk_*}': uses('a database', 'write'),
      '{**.,}{delete,drop_all}': uses('a database', 'remove'),
      '**.{execute,exec,exec_driver_sql}': (m, call, callee) =>
        /^sql(alchemy|model)\./.test(nameOf(call.args[0])) ? undefined : queries()(m, call, callee),
    },
  },
  { modules: ['redis', 'valkey', 'aioredis'], rows: { '**.create_index': prepares('Redis'), '**.*': REDIS_COMMAND } },
  {
    modules: ['neo4j'],
    rows: { '**.{run,execute_query}': row(runCypher, firstOf([0, 'query'], 'query_'), EVERYTHING) },
  },
  {
    modules: ['elasticsearch', 'opensearchpy'],
    isPartial: true,
    rows: { '{*(),helpers}.{index,bulk,reindex}': uses('a database', 'write') },
  },
  {
    modules: ['docker'],
    isPartial: true,
    rows: {
      '**.{containers.run,images.{pull,build}}': uses('Docker', 'write'),
      '**.exec_run': row(runProgram, [0, 'cmd']),
    },
  },
  { modules: ['pymongo', 'motor'], rows: { '**.*': MONGODB_METHOD } },

  {
    modules: ['boto3', 'aioboto3', 'botocore', 'aiobotocore', 'mypy_boto3_*', 'types_boto3*'],
    rows: { '**{client,Client,resource}(){**,}.*': byName('AWS') },
  },
  { modules: ['googleapiclient'], rows: { 'discovery.{build,Resource}()**.*': byName('Google') } },
  {
    modules: ['google'],
    rows: {
      'cloud.bigquery.**.query{,_and_wait}': queries(),
      'cloud.**Client{,.from_*}(){**,}.*': byName('Google Cloud'),
      'ads.**.mutate{,_*}': uses('Google Ads', 'write'),
    },
  },
  { modules: ['azure'], rows: { '**Client{,.from_*}(){**,}.*': byName('Azure') } },
  { modules: ['kubernetes'], rows: { '{**Api(),**DynamicClient(){**,},utils}.*': byName('Kubernetes') } },
  { modules: ['github'], rows: { 'Github(){**,}.*': byName('GitHub') } },
  {
    modules: ['git'],
    rows: {
      '{**.,}Repo': row(readFile, [0, 'path']),
      '**.index.add': stages,
      '{**.git,{**.,}Git()}.execute': row(runProgram, 0),
      '{**.git,{**.,}Git()}.*': row(runProgram, GIT_WORDS),
      '**.{index.{commit,reset,move},create_{head,tag,remote},checkout,push,pull,clone_from,init}': uses(
        'a git repository',
        'write',
      ),
      '**.{index.remove,delete_{head,tag,remote}}': uses('a git repository', 'remove'),
    },
  },

  { modules: ['smtplib', 'aiosmtplib'], rows: { '{**.,}{send,sendmail,send_message}': uses('mail', 'send') } },
  { modules: ['sendgrid', 'resend'], isPartial: true, rows: { '**.send': uses('mail', 'send') } },
  { modules: ['twilio'], isPartial: true, rows: { '**.{messages,calls}.create': uses('Twilio', 'send') } },
  {
    modules: ['discord', 'telegram', 'telethon'],
    isPartial: true,
    rows: {
      '{Embed()**,ui.**,**{Client,Bot}().start}': () => undefined,
      '**.{send,send_*,reply,reply_*}': uses('chat', 'send'),
    },
  },
  { modules: ['telethon'], isPartial: true, rows: { '{tl.,}functions.*.*Request': byName('Telegram') } },
  { modules: ['slack_sdk', 'slack_bolt'], rows: { '**.*': SLACK_METHOD } },
];
