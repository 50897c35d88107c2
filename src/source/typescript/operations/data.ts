// Databases and other stores.
import type { Flow } from '../../../model/handler.js';
import { present } from '../../machine/choices.js';
import { compute } from '../../machine/compute.js';
import { itemsOf } from '../../machine/lists.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { primitive } from '../../machine/values.js';
import { readFile } from '../../operations/files.js';
import { runCypher } from '../../operations/graphs.js';
import { from, itselfOr, type Place, row, valueAt } from '../../operations/rows.js';
import { byName, MONGODB_METHOD, prepares, REDIS_COMMAND, uses } from '../../operations/services.js';
import { spellingsOf } from '../../operations/spellings.js';
import { addClause, isSql, quoting, runSql } from '../../operations/sql.js';

/** A tagged template binds its values, so its text has placeholders for them. */
const TEXT: Place = (m, call, callee) => {
  const [first] = call.args;
  return first?.kind === 'list'
    ? compute(m, 'join', [first, primitive('?', call.at)], call.at)
    : itselfOr(0, 'text', 'sql', 'query')(m, call, callee);
};

const queries = (dialect?: Flow['dialect']): CallModel => row(runSql(dialect), TEXT, from(0));

/** `sql(name)` in a template only quotes a name. */
const tagged =
  (dialect?: Flow['dialect']): CallModel =>
  (m, call, callee) =>
    call.args[0]?.kind === 'list' ? queries(dialect)(m, call, callee) : undefined;

/** Most of these templates are only a part of a query that the library builds. */
const statement: CallModel = (m, call, callee) =>
  m.request && spellingsOf(m, valueAt(m, call, callee, TEXT)).some(isSql) ? tagged()(m, call, callee) : undefined;

const batch: CallModel = (m, call, callee) => {
  for (const item of m.request && call.args[0] ? itemsOf(m, call.args[0], call.at) : [])
    queries('sqlite')(m, { ...call, args: [present(item)] }, callee);
  return undefined;
};

const [READS, WRITES, REMOVES] = [
  uses('a database', 'read'),
  uses('a database', 'write'),
  uses('a database', 'remove'),
];

export const DATA: readonly Library[] = [
  {
    modules: ['pg', 'pg-pool', 'pg-promise', '@neondatabase/serverless', '@vercel/postgres', '@electric-sql/pglite'],
    rows: {
      '**.{query,exec,any,one,none,oneOrNone,many,manyOrNone,result,multi}': queries('postgres'),
      '{**.,}escapeIdentifier': quoting('"'),
      '{**.,}escapeLiteral': quoting("'"),
      'neon()': queries('postgres'),
      '{**.,}sql': tagged('postgres'),
    },
  },
  { modules: ['pg-format'], rows: { ident: quoting('"'), literal: quoting("'") } },
  { modules: ['postgres'], rows: { '**.unsafe': queries('postgres'), '{(),Sql(),**.<argument>}': tagged('postgres') } },
  {
    modules: ['mysql', 'mysql2**', 'mariadb', '@planetscale/database', 'sqlstring'],
    rows: { '**.{query,execute}': queries('mysql'), '{**.,}escapeId': quoting('`'), '{**.,}escape': quoting("'") },
  },
  {
    modules: ['better-sqlite3', 'sqlite', 'bun:sqlite', 'sqlite3', '@libsql/client', 'sql.js'],
    rows: {
      '**.{prepare,query}().*': () => undefined,
      '**.{prepare,query,exec,execute,run,all,get,each}': queries('sqlite'),
    },
  },
  {
    modules: ['better-sqlite3', 'sqlite3', 'bun:sqlite'],
    rows: { '{,Database,verbose().Database}': row(readFile, 0) },
  },
  { modules: ['@libsql/client'], rows: { '**.batch': batch } },
  { modules: ['mssql'], rows: { '{**.,}{query,batch}': queries('sqlserver') } },
  { modules: ['@clickhouse/client'], rows: { '**.{query,command,exec}': queries(), '**.insert': WRITES } },
  {
    modules: ['@prisma/client'],
    rows: {
      '**.${query,execute}Raw{,Unsafe}': queries(),
      '**.{find*,count,aggregate,groupBy}': READS,
      '**.{create*,update*,upsert}': WRITES,
      '**.delete{,Many}': REMOVES,
    },
  },
  {
    modules: ['knex', 'kysely', 'drizzle-orm**', 'typeorm', 'sequelize'],
    rows: {
      '{**.,}{raw,query}': queries(),
      '{**.*Raw,**.createQueryBuilder()**.{where,andWhere,orWhere,having}}': row(addClause, 0),
      '**.{insert,insertInto,update,updateTable,upsert,save,bulkCreate,increment,decrement}': WRITES,
      '**.{alter,rename}Table': WRITES,
      '**.createTable': prepares('a database'),
      '**.{del,delete,deleteFrom,softDelete,softRemove,truncate,dropTable*}': REMOVES,
    },
  },
  { modules: ['kysely', 'drizzle-orm**'], rows: { sql: statement } },
  { modules: ['typeorm'], rows: { '**{Repository(),Manager(),.manager}.remove': REMOVES } },
  { modules: ['sequelize'], rows: { '**.{create,findOrCreate}': WRITES, '**.destroy': REMOVES } },
  {
    modules: ['@supabase/supabase-js'],
    rows: {
      '**.{insert,update,upsert,upload}': WRITES,
      '**.from().{delete,remove}': REMOVES,
      '**.{auth.admin,storage}.*': byName('Supabase'),
      '**.{rpc,functions.invoke}': uses('Supabase', 'unknown'),
    },
  },
  { modules: ['neo4j-driver'], rows: { '**.{run,executeQuery}': row(runCypher, 0, from(1)) } },
  {
    modules: ['@elastic/elasticsearch', '@opensearch-project/opensearch'],
    isPartial: true,
    rows: { 'Client().{index,bulk,reindex}': WRITES },
  },
  {
    modules: ['kafkajs', '@confluentinc/kafka-javascript'],
    isPartial: true,
    rows: { '**.producer().send*': uses('Kafka', 'write'), '**.consumer().*': () => undefined },
  },
  { modules: ['redis', 'ioredis', '@redis/client', '@upstash/redis', '@vercel/kv'], rows: { '**.*': REDIS_COMMAND } },
  { modules: ['mongodb', 'mongoose', '@mongosh/service-provider-*'], rows: { '**.*': MONGODB_METHOD } },
];
