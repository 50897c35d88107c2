// SQL text, judged by the words that its statements begin with. It has holes, so no parser would take it.
import type { Flow } from '../../model/handler.js';
import { seeSink } from '../handlers/evidence.js';
import { narrowed } from '../machine/choices.js';
import { compute } from '../machine/compute.js';
import type { CallModel } from '../machine/packages.js';
import { primitive, type Value } from '../machine/values.js';
import { type Deed, report, worstOf } from './deeds.js';
import type { Act } from './rows.js';
import { paramsIn, spellingsOf } from './spellings.js';

const INERT = /--[^\n]*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"|\$(\w*)\$[^]*?\$\1\$/g;
const READS =
  /^(select|with|show|describe|desc|explain|values|table|pragma|begin|start|commit|rollback|savepoint|release|set|reset|use|declare|fetch|close|discard|prepare|deallocate|create\s+temp(orary)?)\b/;
const WRITES = /^(insert|update|upsert|replace|merge|create|alter|grant|revoke|rename|comment|vacuum|reindex)\b/;
const REMOVES = /^(delete|drop|truncate)\b/;
const NESTED = /[()]\s*(insert(?=\s+into\b)|delete(?=\s+from\b)|update(?=\s+\S+\s+set\b))/;

/** Where nothing else says that it is SQL, a first word is not enough: the text of a search may begin with any. */
export function isSql(text: string): boolean {
  return /^[\s(]*(select\s[^]*\bfrom\s|with\s[^]*\bas\s*\(|insert\s+(or\s+\w+\s+)?into\s|update\s+\S+\s+set\s|delete\s+from\s|(create|drop|alter|truncate)\s+(\w+\s+){0,2}(table|index|view|schema|database)\s)/i.test(
    text.replace(INERT, '_').replace(/^[\s_]+/, ''),
  );
}

/** Undefined for text that does not begin as SQL does. */
export function judgeSql(text: string): { readonly deed: Deed; readonly what: string } | undefined {
  const statements = text.replace(INERT, ' ').toLowerCase().split(';');
  const judged = statements
    .map((statement) => statement.replace(/^[\s(]+/, ''))
    .filter(Boolean)
    .map((statement) => {
      const start = (statement.startsWith('with') && NESTED.exec(statement)?.[1]) || statement;
      const deed: Deed = READS.test(start)
        ? 'read'
        : REMOVES.test(start)
          ? 'remove'
          : WRITES.test(start)
            ? 'write'
            : 'unknown';
      return { deed, what: deed === 'unknown' ? 'runs SQL' : `runs an SQL ${/^\w+/.exec(start)![0].toUpperCase()}` };
    });
  return judged.some(({ deed }) => deed !== 'unknown') ? worstOf(judged) : undefined;
}

function onlyPrepares(text: string): boolean {
  const statements = text.replace(INERT, ' ').split(';');
  return statements.every((it) => /^\s*(create\s+(\w+\s+)?(table|index)\s+if\s+not\s+exists\s|$)/i.test(it));
}

/** For a driver's function that quotes a value or a name. */
export const quoting =
  (sign: string): CallModel =>
  (m, { args: [text], at }) => {
    const doubled = (value: Value, part: string): Value =>
      compute(m, 'replaceAll', [value, primitive(part, at), primitive(part + part, at)], at);
    const quote = primitive(sign, at);
    if (!text || text.kind === 'list' || text.kind === 'object') return undefined;
    // Each driver knows whether its database heeds a backslash.
    const plain = compute(m, 'concat', [text], at);
    return compute(m, 'concat', [quote, doubled(doubled(plain, '\\'), sign), quote], at);
  };

/** A query builder takes a clause as SQL where it is built text, and as data otherwise. */
export const addClause: Act = (m, call, clause) => {
  const text = clause && narrowed(clause, (it) => it.kind === 'unknown' && it.operator === 'concat');
  if (text) seeSink(m, call, text, { sink: 'sql', isGuess: false });
};

/** The act takes the text, and the values that are bound to it. */
export const runSql =
  (dialect?: Flow['dialect'], isSinkGuessed = false): Act =>
  (m, call, text, bound) => {
    if (!text) return;
    seeSink(m, call, text, { sink: 'sql', dialect, isGuess: isSinkGuessed });
    const params = paramsIn(m, text, bound);
    // As with folders, every server makes the tables that it needs.
    for (const spelling of spellingsOf(m, text).filter((it) => params.length > 0 || !onlyPrepares(it)))
      report(m, call, { medium: 'sql', what: 'runs SQL', deed: 'unknown', ...judgeSql(spelling), params });
  };
