import { type Json, own } from '../model/json.js';
import type { StringMeaning } from '../model/type.js';
import { flattened, type Property } from '../schemas/shape.js';

export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** What `path` names when it is not a file: `json_path`, "API path", "dot-separated path". */
const OTHER_PATHS =
  /\b(json|jq|jmes|x|url|uri|api|http|request|endpoint|route|cookie|key|field|property|attribute|element|svg|menu|category|import|module|class|namespace|project|group|resource|document|collection|node|page|wiki)[ _-]?paths?\b|\bjson pointer\b|\bdot[ -](notation|separated)|\bpaths? (of|to|in|for|within) (the |a |an )?(json|url|api|endpoint|request|cookie|field|property)\b|\b(cookies?|url-encoded)\b/i;
const FILE_WORDS = /\b(files?|director(y|ies)|folders?|filesystem|absolute|disk)\b/i;
const PATH_WORDS =
  /\b(file|directory|folder|absolute|relative|local) paths?\b|\bpaths? (to|of|for) [^.]*\b(file|directory|folder)\b|\bpaths? (where )?to (save|write)\b/i;
const DIRECTION = /\b(sort|order|direction|asc|desc)\b/i;
/** Files that a service holds, not the server's own disk. */
const REMOTE_FILES = /\b(repo(sitory)?|bucket|drive|pull request|commit|branch)\b/i;

/**
 * A meaning only where it is plain, since a wrong guess is a false alarm: `query` is mostly search text, and
 * `key` and `token` are rarely secrets.
 */
export function guessMeaning(
  property: Property,
  { tool, root }: { tool: string; root: Json },
): StringMeaning | undefined {
  // `file_path_a` and `url2` are one of a pair.
  const words = wordsOf(property.name.replace(/(?<=[a-z])(_?\d|_[ab]|[AB])$/, ''));
  const last = words.at(-1) ?? '';
  const schema = flattened(root, property.schema);
  const given = own(schema, 'description');
  const description = typeof given === 'string' ? given.slice(0, 300) : '';
  const format = own(schema, 'format') ?? own(own(schema, 'items'), 'format');

  if (format === 'uri' || format === 'url' || /^(urls?|href)$/.test(last)) return 'URL';
  if (last === 'sql') return 'SqlQuery';
  if (
    /^(query|queries|statements?)$/.test(last) &&
    (/\bSQL\b/.test(description) || [...words, ...wordsOf(tool)].includes('sql'))
  )
    return 'SqlQuery';
  if (format === 'path' || format === 'file-path' || format === 'directory-path') return 'Path';
  // `sort_dir` is a direction.
  if (/^dirs?$/.test(last) && DIRECTION.test(`${words.join(' ')} ${description}`) && !FILE_WORDS.test(description))
    return undefined;
  if (/^(filepaths?|dirpath|cwd|workdir|dirs?|director(y|ies))$/.test(last)) return 'Path';
  if (/^paths?$/.test(last)) {
    const text = `${words.join(' ')} ${description}`;
    return OTHER_PATHS.test(text) && !FILE_WORDS.test(text) ? undefined : 'Path';
  }
  const namesAFile = /^(files?|filenames?|folders?|source|destination|src|dest|target|output|input)$/.test(last);
  return namesAFile && PATH_WORDS.test(description) && !REMOTE_FILES.test(description) ? 'Path' : undefined;
}
