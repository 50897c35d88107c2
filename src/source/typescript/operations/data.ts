// Databases and other stores.
import type { Flow } from '../../../model/handler.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { from, itselfOr, row } from '../../operations/rows.js';
import { MONGODB_METHOD, REDIS_COMMAND } from '../../operations/services.js';
import { runSql } from '../../operations/sql.js';

const queries = (dialect?: Flow['dialect']): CallModel => row(runSql(dialect), itselfOr(0, 'text', 'sql'), from(0));

export const DATA: readonly Library[] = [
  {
    modules: ['pg', 'pg-pool', '@neondatabase/serverless', '@vercel/postgres', '@electric-sql/pglite'],
    rows: { '**.query': queries('postgres') },
  },
  {
    modules: ['mysql', 'mysql2**', 'mariadb', '@planetscale/database'],
    rows: { '**.{query,execute}': queries('mysql') },
  },
  { modules: ['redis', 'ioredis', '@redis/client', '@upstash/redis', '@vercel/kv'], rows: { '**.*': REDIS_COMMAND } },
  { modules: ['mongodb', 'mongoose'], rows: { '**.*': MONGODB_METHOD } },
];
