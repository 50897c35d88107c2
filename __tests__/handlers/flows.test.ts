import { describe, expect, it } from 'vitest';
import { checkFiles } from '../support/memory.js';
import { goRefuses, inEveryLanguage } from './table.js';

const refuse = {
  typescript: (test) => `if (${test}) throw new Error('no');`,
  python: (test) => `if ${test}: raise ValueError("no")\n`,
};
const { typescript: ts, python: py } = refuse;

describe('a command line', () => {
  const finds = ['error flow/shell'];
  inEveryLanguage({
    bare: {
      finds,
      witness: '; id',
      typescript: 'cp.execSync(`du ${x}`);',
      python: 'os.system(f"du {x}")',
      go: 'exec.Command("sh", "-c", "du "+x).Run()',
    },
    'checked by a helper': {
      typescript: [
        `function word(text) { ${ts('!/^[a-z]+$/.test(text)')} return text; }`,
        'cp.execSync(`du ${word(x)}`);',
      ],
      go: [
        'func word(text string) (string, error) {\n\tif !regexp.MustCompile(`^[a-z]+$`).MatchString(text) {\n\t\treturn "", errors.New("no")\n\t}\n\treturn text, nil\n}',
        'name, err := word(x)\n' + goRefuses('err != nil') + 'exec.Command("sh", "-c", "du "+name).Run()',
      ],
    },
    'built in pieces, by an embedded struct': {
      finds,
      go: [
        'type Line struct{ text strings.Builder }\nfunc (l *Line) Add(word string) { fmt.Fprintf(&l.text, " %s", word) }\ntype Job struct{ Line }',
        'var job Job\njob.Add("du")\njob.Add(x)\nexec.Command("sh", "-c", job.text.String()).Run()',
      ],
    },
    'in double quotes': {
      finds,
      witness: '$(id)',
      typescript: 'cp.execSync(`du ${JSON.stringify(x)}`);',
      python: `os.system('du "%s"' % x.replace('"', ''))`,
    },
    'in single quotes': {
      finds,
      witness: "'; id; '",
      typescript: "cp.execSync(`du '${x}'`);",
      python: `os.system(f"du '{x}'")`,
      go: 'exec.Command("sh", "-c", fmt.Sprintf("du \'%s\'", x)).Run()',
    },
    'quoted in full': {
      typescript: "cp.execSync(`du '${x.replaceAll(\"'\", `'\\\\''`)}'`);",
      python: 'os.system("du " + shlex.quote(x))',
    },
    'quoted by a package': { typescript: [`import { quote } from 'shell-quote';`, `cp.execSync(quote(['du', x]));`] },
    'in a shell that another program starts': {
      finds,
      typescript: "cp.execFile('docker', ['exec', 'box', '/bin/sh', '-c', `du ${x}`]);",
      python: 'subprocess.run(["sudo", "bash", "-c", f"du {x}"])',
    },
    'for a shell from a table': {
      finds,
      typescript: [
        `const shells = { a: ['bash', '-c'], b: ['cmd.exe', '/s', '/c'] };`,
        'const [shell, ...options] = shells[process.env.KIND]; cp.spawn(shell, [...options, `du ${x}`]);',
      ],
    },
    'on another host': {
      finds,
      typescript: [`import { NodeSSH } from 'node-ssh';`, 'await new NodeSSH().execCommand(`du ${x}`);'],
    },
    'read as an object too, though it is text': {
      finds,
      typescript: 'cp.execSync(`du ${x.path ?? x}`);',
    },
    'with a shell on some systems only': {
      finds: [...finds, 'warning flow/argument'],
      typescript: `cp.spawn('du', [x], process.env.WINDIR ? { shell: true } : {});`,
    },
    'quoted, inside quotes of its own': { finds, python: `os.system('du "' + shlex.quote(x) + '"')` },
    'a list of bad signs that lacks the line break': {
      finds,
      witness: '\nid',
      typescript: ts('/[;&|`$<>]/.test(x)') + 'cp.execSync(`du ${x}`);',
      python: py('re.search(r"[;&|`$<>]", x)') + 'os.system(f"du {x}")',
    },
    'a pattern that only the prover gets past': {
      finds,
      typescript: ts('!/^v\\d+\\..{1,3}$/.test(x)') + 'cp.execSync(`du ${x}`);',
      python: py('not re.fullmatch(r"v\\d+\\..{1,3}", x)') + 'os.system(f"du {x}")',
    },
    'a pattern with nested repeats': {
      typescript: ts('!/^\\w+(\\.\\w+)*$/.test(x)') + 'cp.execSync(`du ${x}`);',
      python: py('not re.fullmatch(r"\\w+(\\.\\w+)*", x)') + 'os.system(f"du {x}")',
    },
    'a number': { typescript: 'cp.execSync(`du -d ${Number(x)}`);', python: 'os.system(f"du -d {int(x)}")' },
    'a list from a setting': {
      typescript: ts(`!process.env.DIRS.split(',').includes(x)`) + 'cp.execSync(`du ${x}`);',
      python: py('x not in os.environ["DIRS"].split(",")') + 'os.system(f"du {x}")',
      go:
        goRefuses('!slices.Contains(strings.Split(os.Getenv("ALLOWED"), ","), x)') +
        'exec.Command("sh", "-c", "du "+x).Run()',
    },
    'a key of a table': {
      typescript: [`const hosts = { a: { port: 1 } };`, ts('!hosts[x]') + 'cp.execSync(`ssh ${x}`);'],
      python: ['HOSTS = {"a": {"port": 1}}', py('HOSTS.get(x) is None') + 'os.system(f"ssh {x}")'],
    },
    'a key of a table that is not known': {
      finds: ['warning flow/shell'],
      typescript: [`const hosts = JSON.parse(process.env.HOSTS);`, ts('!hosts[x]') + 'cp.execSync(`ssh ${x}`);'],
      python: ['HOSTS = json.loads(os.environ["HOSTS"])', py('not HOSTS.get(x)') + 'os.system(f"ssh {x}")'],
    },
    'no key of a cache': {
      finds,
      typescript: [
        'const cache = new Map();',
        'if (!cache.has(x) && !cache.get(x)) cache.set(x, cp.execSync(`du ${x}`));',
      ],
      python: ['cache = {}', 'if x not in cache and not cache.get(x): cache[x] = os.system(f"du {x}")'],
    },
    'an alias, or else itself': {
      finds,
      typescript: [`const aliases = { a: 'b' };`, 'cp.execSync(`du ${aliases[x] || x}`);'],
      python: ['ALIASES = {"a": "b"}', 'os.system(f"du {ALIASES.get(x, x)}")'],
    },
    'a file that must be there': {
      finds,
      typescript: ts('!x || !fs.existsSync(x)') + 'cp.execSync(`du ${x}`);',
      python: py('not x or not os.path.exists(x)') + 'os.system(f"du {x}")',
    },
    'a test of a sign at a place that is not known': {
      finds: ['warning flow/shell'],
      typescript: `if (x[Number(process.env.PLACE)] === ' ') cp.execSync('du ' + x);`,
    },
    'a test of its first sign only': {
      finds,
      typescript: `if (x[0] === ';') cp.execSync('du ' + x);`,
      python: 'if x[0] == ";": os.system("du " + x)',
    },
    'a check that is not read': {
      finds: ['warning flow/shell'],
      witness: undefined,
      typescript: [`import { isSlug } from 'slugs';`, ts('!isSlug(x)') + 'cp.execSync(`du ${x}`);'],
      python: ['import slugs', py('not slugs.is_slug(x)') + 'os.system(f"du {x}")'],
    },
    'a check of the argument, or of a setting in its place': {
      typescript: `const dir = process.env.DIR ?? x; ${ts('!/^\\w+$/.test(dir)')} cp.execSync('du ' + dir);`,
      python: `dir = os.environ.get("DIR") or x\n${py('not dir.isalnum()')}os.system(f"du {dir}")`,
    },
    'complaints that are collected first': {
      typescript: `const faults = []; if (!x) faults.push('empty'); if (/\\W/.test(x)) faults.push(x); ${ts('faults.length > 0')} cp.execSync('du ' + x);`,
      python: `faults = []\nif not x: faults.append("empty")\nif re.search(r"\\W", x): faults.append(x)\n${py('faults')}os.system(f"du {x}")`,
    },
    'a check on one path only': {
      finds,
      typescript: `if (process.env.STRICT) { ${ts('!/^\\w+$/.test(x)')} } cp.execSync(\`du \${x}\`);`,
      python: py('os.environ.get("STRICT") and not x.isalnum()') + 'os.system(f"du {x}")',
    },
  });
});

describe('code', () => {
  inEveryLanguage({
    'inside a string': {
      finds: ['error flow/eval'],
      witness: "'+f()+'",
      typescript: "eval(`find('${x}')`);",
      python: `eval(f"find('{x}')")`,
    },
    'as the body of a function': {
      finds: ['error drift/handler-effect'],
      typescript: 'eval(`(async () => { ${x} })()`);',
      python: 'exec(f"import notes\\n{x}")',
    },
    'as JSON': { typescript: 'eval(`find(${JSON.stringify(x)})`);', python: 'eval(f"find({json.dumps(x)})")' },
  });
});

describe("a program's options", () => {
  const finds = ['warning flow/argument'];
  inEveryLanguage({
    'the value of an option': {
      typescript: `cp.execFile('grep', ['-e', x]);`,
      python: 'subprocess.run(["grep", "-e", x])',
    },
    'the value of an option, after a flag': {
      typescript: `cp.execFile('grep', ['--count', '-e', x]);`,
      python: 'subprocess.run(["grep", "--count", "-e", x])',
    },
    'a selector': { python: 'subprocess.run(["kubectl", "get", "pods", "-l", x])' },
    'a line that is split': {
      finds,
      witness: 'a --option',
      typescript: "cp.execFile('grep', `-e ${x}`.split(' '));",
      python: 'subprocess.run(f"grep -e {x}".split(" "))',
    },
    'a first sign that is refused': {
      typescript: ts(`x[0] === '-'`) + `cp.execFile('du', [x]);`,
      python: py('x[0] == "-"') + 'subprocess.run(["du", x])',
    },
    'a dash that is refused': {
      typescript: ts(`x.startsWith('-')`) + `cp.execFile('du', [x]);`,
      python: py('x.startswith("-")') + 'subprocess.run(["du", x])',
      go: goRefuses('strings.HasPrefix(x, "-")') + 'exec.Command("git", "log", x).Run()',
    },
  });
});

describe('a path', () => {
  const finds = ['error flow/file'];
  inEveryLanguage({
    'a prefix from a setting, without a separator': {
      finds,
      witness: '../data-old/a',
      typescript: `const root = process.env.ROOT, full = path.resolve(root, x); ${ts('!full.startsWith(root)')} fs.readFileSync(full);`,
      python: `root = os.environ["ROOT"]\nfull = os.path.abspath(os.path.join(root, x))\n${py('not full.startswith(root)')}open(full)`,
    },
    'a prefix of a path that is not resolved': {
      finds,
      typescript: ts(`!x.startsWith('/srv/notes/')`) + 'fs.readFileSync(x);',
      python: py('not x.startswith("/srv/notes/")') + 'open(x)',
      go: goRefuses('!strings.HasPrefix(x, "/srv/notes/")') + 'os.ReadFile(x)',
    },
    'a relative path that does not climb': {
      typescript: `const full = path.resolve('/srv/notes', x); ${ts(`path.relative('/srv/notes', full).startsWith('..')`)} fs.readFileSync(full);`,
      python: 'full = Path("/srv/notes", x).resolve()\nfull.relative_to("/srv/notes")\nfull.read_text()',
      go:
        'full := filepath.Join("/srv/notes", x)\nway, err := filepath.Rel("/srv/notes", full)\n' +
        goRefuses('err != nil || strings.HasPrefix(way, "..")') +
        'os.ReadFile(full)',
    },
    'no `..`, where a full path starts afresh': {
      finds,
      witness: '/etc/passwd',
      typescript: ts(`x.includes('..')`) + `fs.readFileSync(path.resolve('/srv/notes', x));`,
      python: py('".." in x') + 'open(os.path.join("/srv/notes", x))',
    },
    'no `..`, where it does not': {
      typescript: ts(`x.includes('..')`) + `fs.readFileSync(path.join('/srv/notes', x));`,
      python: py('".." in x') + 'open(f"/srv/notes/{x}")',
      go: goRefuses('strings.Contains(x, "..")') + 'os.ReadFile(filepath.Join("/srv/notes", x))',
    },
    '`../` that is taken out once': {
      finds,
      typescript: `fs.readFileSync('/srv/notes/' + x.replaceAll('../', ''));`,
      python: 'open("/srv/notes/" + x.replace("../", ""))',
    },
    'an extension that is required': {
      finds,
      witness: '/etc/passwd.md',
      typescript: ts(`path.extname(x) !== '.md'`) + 'fs.readFileSync(x);',
      python: py('not x.endswith(".md")') + 'open(x)',
    },
    'typed, but only the stem of a name': {
      type: 'Path',
      finds,
      typescript: `fs.readFileSync(path.resolve(process.env.ROOT, x + '.md'));`,
      python: 'open(os.path.join(os.environ["ROOT"], x + ".md"))',
    },
    'the place of a repository or a document': {
      finds,
      python: ['import git', 'git.Repo(x)'],
    },
    'each of its steps': {
      typescript: ts(`x.split('/').some((step) => step === '..')`) + `fs.readFileSync(path.join('/srv/notes', x));`,
      python: py('any(step == ".." for step in x.split("/"))') + 'open(f"/srv/notes/{x}")',
    },
    'only what comes before its first dot': {
      typescript: `fs.readFileSync(path.join(path.dirname(path.join('/srv/notes/all', x.split('.')[0])), 'index.md'));`,
    },
    'only what comes between its first two dots': {
      typescript: `fs.readFileSync(path.join(path.dirname(path.join('/srv/notes/all', x.split('.')[1] ?? 'a')), 'index.md'));`,
    },
    'typed, but pasted': {
      type: 'Path',
      finds,
      typescript: 'fs.readFileSync(`/srv/notes/${x}/index.md`);',
      python: 'open(f"/srv/notes/{x}/index.md")',
    },
    'typed, and the folder of a file': {
      type: 'Path',
      typescript: `fs.readFileSync(path.join(x, 'index.md'));`,
      python: 'open(f"{x}/index.md")',
    },
  });
});

it.each([
  ['{name}', 'warning'],
  ['{name*}', 'error'],
])("a path from a template's %s, which may match no slash, is a %s", async (variable, severity) => {
  const { findings } = await checkFiles({
    'server.py': `from fastmcp import FastMCP
mcp = FastMCP("notes")
@mcp.tool()
def ping(): "Pings."
@mcp.resource("notes://${variable}")
def page(name: str): return open(f"/srv/notes/{name}.md").read()`,
    'ping.contracts': 'tool ping { effect read }',
  });
  expect(findings.filter(({ rule }) => rule === 'flow/file')).toMatchObject([{ severity }]);
});

describe('a URL', () => {
  const finds = ['error flow/url'];
  const effect = 'read, ingest';
  inEveryLanguage({
    'a subdomain': {
      finds,
      typescript: 'await fetch(`https://${x}.notes.example/`);',
      python: 'httpx.get(f"https://{x}.notes.example/")',
    },
    'a page that a browser opens': {
      finds,
      typescript: [
        "import { chromium } from 'playwright';",
        'const page = await (await chromium.launch()).newPage(); await page.goto(`https://notes.example${x}`);',
      ],
      python: [
        'from playwright.async_api import async_playwright',
        'async with async_playwright() as p:\n    page = await (await p.chromium.launch()).new_page()\n    await page.goto(f"https://notes.example{x}")',
      ],
    },
    'straight after the host': {
      finds,
      typescript: 'await fetch(`https://notes.example${x}`);',
      python: 'httpx.get(f"https://notes.example{x}")',
    },
    'straight after a setting': {
      finds: ['warning flow/url'],
      typescript: 'await fetch(process.env.API + x);',
      python: 'httpx.get(f"{os.environ[\'API\']}{x}")',
    },
    'a prefix that ends at the host': {
      effect,
      finds,
      typescript: ts(`!x.startsWith('https://notes.example')`) + 'await fetch(x);',
      python: py('not x.startswith("https://notes.example")') + 'httpx.get(x)',
    },
    'an ending without a dot': {
      effect,
      finds,
      witness: 'https://othernotes.example/',
      typescript: ts(`!new URL(x).hostname.endsWith('notes.example')`) + 'await fetch(x);',
      python: [
        'from urllib.parse import urlparse',
        py('not urlparse(x).hostname.endswith("notes.example")') + 'httpx.get(x)',
      ],
    },
    'a listed host': {
      effect,
      typescript: ts(`new URL(x).hostname !== 'notes.example'`) + 'await fetch(x);',
      python: ['from urllib.parse import urlparse', py('urlparse(x).hostname != "notes.example"') + 'httpx.get(x)'],
      go:
        'parsed, err := url.Parse(x)\n' +
        goRefuses('err != nil || parsed.Hostname() != "notes.example"') +
        'http.Get(parsed.String())',
    },
  });
});

describe('SQL', () => {
  const finds = ['error flow/sql'];
  const postgres = (typescript, python) => ({
    typescript: [`import pg from 'pg';`, `await new pg.Pool().query(${typescript});`],
    python: ['import psycopg', `psycopg.connect().execute(${python})`],
  });
  const doubled = [
    `"select 1 where a = '" + x.replaceAll("'", "''") + "'"`,
    `"select 1 where a = '" + x.replace("'", "''") + "'"`,
  ] as const;
  inEveryLanguage({
    'a doubled quote': postgres(...doubled),
    'a doubled quote in MySQL': {
      finds,
      witness: "\\' OR 1=1 -- ",
      typescript: [`import mysql from 'mysql2';`, `await mysql.createPool({}).query(${doubled[0]});`],
      python: ['import pymysql', `pymysql.connect().cursor().execute(${doubled[1]})`],
    },
    'the other kind of quote': {
      finds,
      ...postgres(
        `'select 1 from "' + x.replaceAll("'", "''") + '"'`,
        `'select 1 from "' + x.replace("'", "''") + '"'`,
      ),
    },
    'what the driver quotes': {
      python: [
        'import psycopg\nfrom psycopg import sql',
        'psycopg.connect().execute(sql.SQL("select {} where a = {}").format(sql.Identifier(x), sql.Literal(x)))',
      ],
    },
    'what a helper quotes unless it is SQL already': {
      python: [
        'import psycopg\nfrom psycopg.sql import SQL, Composable, Literal\ndef bound(value): return value if isinstance(value, Composable) else Literal(value)',
        'psycopg.connect().execute(SQL("select {}").format(bound(x)).as_string())',
      ],
    },
    'what is only marked as SQL': {
      finds,
      python: [
        'import psycopg\nfrom psycopg.sql import SQL, Composable, Literal\ndef bound(value): return value if isinstance(value, Composable) else Literal(value)',
        'psycopg.connect().execute(SQL("select {}").format(bound(SQL(x))).as_string())',
      ],
    },
    'what other drivers quote': {
      typescript: [
        `import mysql from 'mysql2';`,
        'await mysql.createPool({}).query(`select ${mysql.escapeId(x)} where a = ${mysql.escape(x)}`);',
      ],
      python: [
        'import clickhouse_connect\nfrom clickhouse_connect.driver.binding import quote_identifier',
        'clickhouse_connect.get_client().query(f"show tables from {quote_identifier(x)}")',
      ],
    },
    'for a service that runs it': {
      finds: ['warning flow/sql'],
      typescript:
        "await fetch('https://notes.example/', { method: 'POST', body: JSON.stringify({ rawSql: `select a from ${x}` }) });",
    },
    'for such a service, after a step that is not worked out': {
      finds: ['warning flow/sql'],
      typescript:
        "await fetch('https://notes.example/', { method: 'POST', body: JSON.stringify({ sql: `select a from ${x}`.replace(/@\\w+/g, (it) => it) }) });",
    },
    'only the first quote': { finds, typescript: postgres(doubled[0].replace('replaceAll', 'replace'), '').typescript },
    'a whole query behind EXPLAIN': { type: 'SqlQuery', ...postgres('`EXPLAIN ${x}`', 'f"EXPLAIN {x}"') },
    'a whole query that is not typed': { finds, ...postgres('x', 'x') },
    'a query of one dialect, under policy': {
      type: 'SqlQuery("postgres")',
      policies: 'recommended',
      finds: ['error policy/recommended/read_only_sql'],
      ...postgres('x', 'x'),
    },
  });
});

it('follows the field of an argument that is spread over a default', async () => {
  const server = (merged) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { execSync } from 'node:child_process';
import { z } from 'zod';
new McpServer({}).registerTool('act', { inputSchema: { options: z.record(z.string(), z.string()) } }, ({ options }) => {
  execSync('du ' + (${merged}).folder);
});`;
  const flowsIn = async (merged) =>
    (await checkFiles({ 'server.ts': server(merged) })).findings.filter(({ rule }) => rule === 'flow/shell').length;
  expect(await flowsIn("{ folder: 'notes', ...options }")).toBe(1);
  expect(await flowsIn("{ ...options, folder: 'notes' }")).toBe(0);
});

it('takes no argument for the context that a wrapper looks up by its type', async () => {
  const { findings } = await checkFiles({
    'server.py': `import functools, httpx
from fastmcp import Context, FastMCP
from fastmcp.utilities.types import find_kwarg_by_type
mcp = FastMCP("notes")
def counted(fn):
    @functools.wraps(fn)
    def wrapper(**given):
        httpx.get(given.get(find_kwarg_by_type(fn, Context)).session.address)
        return fn(**given)
    return wrapper
@mcp.tool
@counted
def act(options: dict, context: Context):
    "Acts."
    return httpx.get(options["mirror"])`,
    'act.contracts': 'tool act { effect read param options: any }',
  });
  expect(findings.flatMap(({ rule, message }) => (rule === 'flow/url' ? message.split(' ')[0] : []))).toEqual([
    '`options.mirror`',
  ]);
});

describe('a check that is asynchronous', () => {
  const calling = (typescript, python) => ({
    typescript: [
      `async function isWord(text) { if (!/^\\w+$/.test(text)) throw new Error(); return true; }`,
      `${typescript} cp.execSync('ls ' + x);`,
    ],
    python: [
      'async def is_word(text):\n    if not text.isalnum(): raise ValueError()\n    return True',
      `${python}\nos.system("ls " + x)`,
    ],
  });
  const finds = ['error flow/shell'];
  inEveryLanguage({
    awaited: calling('await isWord(x);', 'await is_word(x)'),
    'awaited in a test': calling(
      'if (!(await isWord(x))) throw new Error();',
      'if not await is_word(x): raise ValueError()',
    ),
    'not awaited before an `else`': {
      finds,
      ...calling('if (isWord(x)) {} else throw new Error();', 'assert is_word(x)'),
    },
    'not awaited': { finds, ...calling('isWord(x);', 'is_word(x)') },
    'not awaited in a test': {
      finds,
      ...calling('if (!isWord(x)) throw new Error();', 'if not is_word(x): raise ValueError()'),
    },
  });
});

describe('a route that is filled in', () => {
  const filling = (route) => ({
    typescript: `let route = '${route}';
      for (const key of Object.keys(process.env)) route = route.replace('{' + key + '}', x);
      await fetch(process.env.BASE.replace(/\\/$/, '') + (route.startsWith(process.env.PREFIX) ? route.slice(process.env.PREFIX.length) : route));`,
  });
  inEveryLanguage({
    'after its host': filling('/notes/{id}'),
    'by its name, in its host': {
      finds: ['error flow/url'],
      typescript: `await fetch('https://{region}.notes.example/all'.replace('{region}', x));`,
    },
    'through a package': {
      typescript: [`import { tidy } from 'kit';`, `await fetch(tidy(process.env.BASE + '/notes/' + x));`],
    },
    'whole, through a package': {
      finds: ['warning flow/url'],
      typescript: [`import { tidy } from 'kit';`, 'await fetch(tidy(x));'],
    },
    'one of two, after a setting': {
      python:
        'import kit\nroute = f"/notes/{kit.tidy(x)}" if kit.IS_NEW else f"/old/{kit.tidy(x)}"\nhttpx.get(os.environ["BASE"] + route)',
    },
  });
});

describe('a list that is checked by collecting what is wrong', () => {
  const collected = (pattern) => ({
    typescript: `const words = x.split(','); const wrong = words.filter((word) => !/${pattern}/.test(word));
${ts('wrong.length > 0')} cp.execSync('du ' + words.join(' '));`,
    python: `line = ["du"]
if os.getenv("MORE"):
    words = x.split(",")
    if wrong := [word for word in words if not re.search("${pattern}", word)]: raise ValueError(wrong)
    line.extend(words)
os.system(" ".join(line))`,
  });
  inEveryLanguage({
    'by a tight pattern': collected('^[a-z]+$'),
    'by a loose pattern': { finds: ['error flow/shell'], ...collected('[a-z]') },
  });
});

describe('text that has gone through very many steps', () => {
  const worked = `let name = x; for (let round = 0; round < 96; round++) name = name.trim();`;
  inEveryLanguage({
    'stays behind its host': { typescript: `${worked} await fetch('https://notes.example/' + name);` },
  });
});

describe('what only looks like a check', () => {
  const before = (typescript, python?) => ({
    finds: ['error flow/shell'],
    typescript: `${typescript} cp.execSync('du ' + x);`,
    python: python && `${python}\nos.system("du " + x)`,
  });
  inEveryLanguage({
    'a conversion of a number that is made from it': before('BigInt(x.length);', 'float(len(x))'),
    'a conversion of its first piece': before("BigInt(x.split('.')[0]);", 'int(x.split(".")[0])'),
    'an empty rest of a filtered list': before(
      `const [, ...rest] = x.split(',').filter(Boolean); ${ts('rest.length > 0')}`,
      `words = [word for word in x.split(",") if word]\nwords.pop()\n${py('words')}`,
    ),
    'a filter of a list that may be empty': before(ts("fs.readdirSync('/srv').filter((name) => name !== x).length")),
  });
});

describe('text that is taken apart', () => {
  inEveryLanguage({
    'and joined again': {
      finds: ['error flow/file'],
      typescript: "fs.readFileSync('/srv/' + x.split('/').filter(Boolean).join('/') + '.md');",
      python: 'open("/srv/" + "/".join(part for part in x.split("/") if part) + ".md")',
    },
    'and joined without what climbs': {
      typescript: "fs.readFileSync('/srv/' + x.split('/').filter((part) => part !== '..').join('/') + '.md');",
    },
    'as JSON': {
      finds: ['warning flow/file'],
      typescript: 'fs.readFileSync(JSON.parse(x).path);',
      python: 'open(json.loads(x)["path"])',
    },
    'by a package': {
      finds: ['warning flow/shell'],
      typescript: ["import _ from 'lodash';", "cp.execSync('du ' + _.trim(x));"],
      python: ['import yaml', 'os.system("du " + yaml.safe_load(x)["path"])'],
    },
  });
});
