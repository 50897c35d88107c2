/** Postgres, MySQL and SQLite all take any character past ASCII as a letter. Those that cannot be seen are left out. */
const LETTER = String.raw`(?:[A-Za-z_]|[^\0-\x7f\p{Z}\p{C}])`;
export const WORD = String.raw`${LETTER}(?:${LETTER}|[\d$])*`;
const NAME = String.raw`(?:${WORD}|"(?:[^"]|"")+")`;

const LEADING_NAME = new RegExp(`^${NAME}`, 'u');
const EACH_NAME = new RegExp(NAME, 'gu');
const TABLE = new RegExp(String.raw`^${NAME}(?:\.${NAME}){0,2}$`, 'u');
const PHRASE = new RegExp(`^${WORD}(?: ${WORD})*$`, 'u');

export function unquoted(name: string): string {
  return name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name;
}

/** The name that the text starts with, in the case that it is written in. */
export function leadingName(text: string): string | undefined {
  const name = LEADING_NAME.exec(text)?.[0];
  return name && unquoted(name);
}

/** One spelling for each table, from its catalogue, schema and name as the database stores them. */
export function tableName(parts: readonly string[]): string {
  return parts.map((part) => (/^[a-z_][a-z\d_$]*$/.test(part) ? part : `"${part.replaceAll('"', '""')}"`)).join('.');
}

/** An entry of `tables`, read as SQL reads it: `Notes` and `"notes"` are `notes`. Undefined if it names no table. */
export function normalTable(entry: string): string | undefined {
  if (!TABLE.test(entry)) return undefined;
  const stored = (name: string): string =>
    name.startsWith('"') ? unquoted(name) : name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return tableName(entry.match(EACH_NAME)!.map(stored));
}

/** An entry of `forbidden`: a word, or several with a space between. Undefined if it is anything else. */
export function normalWord(entry: string): string | undefined {
  const phrase = entry.trim().replace(/\s+/g, ' ').toLowerCase();
  return PHRASE.test(phrase) ? phrase : undefined;
}
