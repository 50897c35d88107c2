// Ways to call a library beside its commonest one. A call that its table lacks would pass in silence.
import { inEveryLanguage } from './table.js';

/** Each case is `[top, body]`. */
function each(title, row, byLanguage) {
  const cases = Object.entries<any>(byLanguage).flatMap(([language, all]) =>
    all.map((code) => [`${title}: ${code[1]}`, { ...row, [language]: code }]),
  );
  inEveryLanguage(Object.fromEntries(cases));
}

const GRAPH = `import { Client } from '@microsoft/microsoft-graph-client';`;
const NEO4J = `import neo4j from 'neo4j-driver'; const session = neo4j.driver('').session();`;
const DRIZZLE = `import { drizzle } from 'drizzle-orm/node-postgres'; import { sql } from 'drizzle-orm';`;
const BIGQUERY = `import { BigQuery } from '@google-cloud/bigquery';`;
const MODEL = (pattern) =>
  `import pydantic\nclass Query(pydantic.BaseModel):\n    name: str = pydantic.Field(pattern=r"${pattern}")`;
const GORM = 'import "gorm.io/gorm"\nvar db *gorm.DB';

each(
  'writes',
  { finds: ['error drift/handler-writes'] },
  {
    typescript: [
      [`import axios from 'axios';`, `await axios.putForm('https://notes.example/', { x });`],
      [`import load from 'sql.js';`, `new (await load()).Database().run('delete from a where b = ?', [x]);`],
      [`import got from 'got';`, `got.stream.put('https://notes.example/' + x);`],
      [`import { ofetch } from 'ofetch';`, `await ofetch.create({})('/notes/' + x, { method: 'DELETE' });`],
      [`import { Client } from 'undici';`, `await new Client('').request({ path: '/' + x, method: 'PUT' });`],
      [`import { App } from 'octokit';`, 'await (await new App().getInstallationOctokit()).rest.repos.delete({ x });'],
      [
        `import { createClient } from '@libsql/client';`,
        `await createClient().batch([{ sql: 'delete from a', args: [x] }]);`,
      ],
      [DRIZZLE, 'await drizzle().execute(sql`delete from a where b = ${x}`);'],
      [BIGQUERY, `await new BigQuery().query({ query: 'delete from a where b = @x', params: { x } });`],
      [`import { Upload } from '@aws-sdk/lib-storage';`, 'await new Upload({ params: { Key: x } }).done();'],
      [`import { WebClient } from '@slack/web-api';`, 'await new WebClient().conversations.join({ channel: x });'],
      [`import { Client } from '@elastic/elasticsearch';`, 'await new Client().index({ document: { x } });'],
      [`import { Kafka } from 'kafkajs';`, 'await new Kafka().producer().send({ topic: x });'],
      [GRAPH, `await Client.init({}).api('/me/messages/' + x).delete();`],
      [NEO4J, `await session.run('MATCH (n {a: $x}) DETACH DELETE n', { x });`],
      [`import { $ } from 'zx';`, 'await $`rm -rf -- ${x}`;'],
    ],
    python: [
      ['import urllib3', 'urllib3.PoolManager().urlopen("DELETE", "https://notes.example/" + x)'],
      ['from psycopg2 import extras', 'extras.execute_values(None, "insert into a values %s", [x])'],
      ['import asyncpg', 'await (await asyncpg.connect()).copy_records_to_table("a", records=[x])'],
      ['from google.cloud import storage', 'storage.Client.from_service_account_json("").bucket("a").blob(x).delete()'],
      ['from slack_sdk import WebClient', 'WebClient().files_upload_v2(content=x)'],
      ['from kubernetes import utils', 'utils.create_from_dict(None, {"name": x})'],
      ['import docker', 'docker.from_env().containers.run(x)'],
      ['from neo4j import GraphDatabase', 'GraphDatabase.driver("").execute_query("CREATE (n {a: $x})", x=x)'],
    ],
    go: [['import "github.com/go-resty/resty/v2"', 'resty.New().R().SetBody(x).Execute("PUT", "/notes")']],
  },
);

each(
  'may write',
  { finds: ['warning drift/handler-writes'] },
  {
    typescript: [
      [`import { google } from 'googleapis';`, `await google.sheets('v4').spreadsheets.values.clear({ range: x });`],
      [GRAPH, `await Client.init({}).api('/me/sendMail').post({ x });`],
    ],
  },
);

each(
  'writes a file',
  { type: 'Path', finds: ['error drift/handler-writes'] },
  {
    typescript: [
      [`import sharp from 'sharp';`, `await sharp('a.png').toFile(x);`],
      [`import Zip from 'adm-zip';`, `new Zip('a.zip').extractAllTo(x);`],
      [`import * as tar from 'tar';`, `await tar.extract({ file: 'a.tar', cwd: x });`],
    ],
    python: [
      ['import anyio', 'await anyio.Path(x).write_text("")'],
      ['import cv2', 'cv2.imwrite(x, None)'],
      ['import send2trash', 'send2trash.send2trash(x)'],
    ],
    go: [['import "github.com/go-git/go-git/v5"', 'git.PlainInit(x, false)']],
  },
);

each(
  'only reads',
  {},
  {
    typescript: [
      [`import { $ } from 'zx';`, 'await $`grep --regexp=${x} notes`;'],
      [DRIZZLE, 'await drizzle().select().from(notes).where(sql`a = ${x}`);'],
      [GRAPH, `await Client.init({}).api('/me/messages/' + x).select('id').get();`],
      [NEO4J, `await session.run('MATCH (n {set: $x}) WHERE n.create = "delete me" RETURN n', { x });`],
      [`import { DataSource } from 'typeorm';`, 'await new DataSource().createQueryBuilder().where({ x }).getMany();'],
      ['', `cp.execFileSync('adb', ['shell', 'ls', String(Number(x))]);`],
    ],
    python: [
      ['import asyncpg', 'await (await (await asyncpg.connect()).prepare("select a from b where c = $1")).fetch(x)'],
      ['import discord', 'discord.Embed().set_footer(text=x)'],
    ],
    go: [[GORM, 'db.Where("a = ?", x).Find(nil)']],
  },
);

each(
  'reaches a shell',
  { finds: ['error flow/shell'] },
  {
    typescript: [
      ['', `cp.execFileSync('adb', ['shell', 'ls', '/sdcard/' + x]);`],
      [`import { $ } from 'zx';`, 'await $`sh -c ${"ls " + x}`;'],
      ['', `cp.execFileSync('ssh', ['-p', '22', '-lalice', 'notes.example', 'ls', x]);`],
    ],
    go: [['', 'exec.Command("ssh", "notes.example", "--", "ls "+x).Run()']],
    python: [
      ['import asyncssh', 'await (await asyncssh.connect("")).run("ls " + x)'],
      ['from fabric import Connection', 'Connection("").sudo("ls " + x)'],
    ],
  },
);

each(
  'reaches SQL',
  { finds: ['error flow/sql'] },
  {
    typescript: [
      [`import knex from 'knex';`, "await knex()('a').whereRaw(`b = '${x}'`);"],
      [
        `import { DataSource } from 'typeorm';`,
        "await new DataSource().createQueryBuilder().where(`b = '${x}'`).getMany();",
      ],
    ],
    python: [['from google.cloud import bigquery', 'bigquery.Client().query(f"select * from {x}")']],
    go: [[GORM, `db.Where("a = '" + x + "'").Find(nil)`]],
  },
);

each(
  'reaches code',
  { finds: ['error flow/eval'] },
  { python: [['import pandas', 'pandas.DataFrame().query(f"a == {x}")']] },
);

each(
  'reaches a path',
  { finds: ['error flow/file'] },
  {
    typescript: [[`import { page } from 'playwright';`, `await page.setInputFiles('#file', '/srv/' + x);`]],
    python: [['from markitdown import MarkItDown', 'MarkItDown().convert_local("/srv/" + x)']],
  },
);

each(
  'may reach a path',
  { finds: ['warning flow/file'] },
  {
    typescript: [[`import xlsx from 'xlsx';`, `xlsx.readFile('/srv/' + x);`]],
  },
);

each(
  'reaches a host',
  { finds: ['error flow/url'] },
  {
    typescript: [[`import { JSDOM } from 'jsdom';`, 'await JSDOM.fromURL(x);']],
    python: [['from selenium import webdriver', 'webdriver.Chrome().get(x)']],
  },
);

each(
  'may reach a host',
  { finds: ['warning flow/url'] },
  { python: [['import trafilatura', 'trafilatura.fetch_url(x)']] },
);

each(
  'is checked',
  {},
  {
    typescript: [
      [`import assert from 'node:assert';`, `assert(/^\\w+$/.test(x)); cp.execSync('ls ' + x);`],
      [`import assert from 'node:assert';`, `assert.match(x, /^\\w+$/); cp.execSync('ls ' + x);`],
    ],
    python: [
      ['', 'open("/srv/" + "".join(c for c in x if c.isalnum() or c in "-_"))'],
      [MODEL('^\\w+$'), 'os.system("ls " + Query(name=x).name)'],
      ['import ipaddress', 'ipaddress.IPv4Address(x)\nos.system("ping " + x)'],
      ['from datetime import datetime', 'datetime.strptime(x, "%Y-%m-%d")\nopen(f"/srv/{x}.md")'],
    ],
  },
);

each(
  'is checked in vain',
  { finds: ['error flow/file'] },
  {
    typescript: [
      [`import assert from 'node:assert';`, `assert(/^.+$/.test(x)); fs.readFileSync('/srv/' + x);`],
      ['', `if (!x.includes('..')) fs.readFileSync('/srv/' + decodeURIComponent(x));`],
    ],
    python: [
      ['', 'open("/srv/" + "".join(c for c in x if c.isalnum() or c in "./"))'],
      [MODEL('\\w+'), 'open("/srv/" + Query(name=x).name)'],
    ],
  },
);

each(
  'only looks like a write',
  {},
  {
    typescript: [
      [`import { $ } from 'zx';`, 'await $`sed -n 1p notes | grep -i -- ${x}`;'],
      [`import knex from 'knex';`, `await knex().schema.createTable('notes');`],
      [NEO4J, `await session.run('/* the set of all */ MATCH (set:Kit {a: $x}) RETURN set.a AS drop LIMIT 1', { x });`],
      [`import { parseURL } from 'ufo';`, 'parseURL(x);'],
    ],
    python: [
      ['import pandas, sqlite3', 'pandas.DataFrame([x]).to_sql("a", sqlite3.connect(":memory:"))'],
      ['from markitdown import MarkItDown', 'MarkItDown().convert("https://notes.example/" + x)'],
      ['import telethon', 'await telethon.TelegramClient().start(bot_token="")'],
    ],
  },
);

each(
  'writes in passing',
  { finds: ['error drift/handler-writes'] },
  {
    typescript: [
      [`import { $ } from 'zx';`, 'await $`cd /srv && rm -- ${x}`;'],
      [NEO4J, `await session.run('MATCH (n) SET n.a = $x', { x });`],
    ],
  },
);

each(
  'may write in passing',
  { finds: ['warning drift/handler-writes'] },
  {
    python: [
      ['', 'httpx.post("https://pay.example/checkout/sessions", json={"price": x})'],
      ['import ledger', 'await ledger.Account().get_task(x).update()'],
    ],
  },
);

each(
  'runs what it is handed',
  { finds: ['error drift/handler-effect'] },
  {
    typescript: [
      [`import ejs from 'ejs';`, 'ejs.render(x);'],
      [`import _ from 'lodash';`, '_.template(x)({});'],
    ],
    python: [
      ['', 'subprocess.run(["ssh", "notes.example", x])'],
      ['import pickle', 'pickle.loads(x)'],
      ['import yaml', 'yaml.load(x, Loader=yaml.UnsafeLoader)'],
      ['import jinja2', 'jinja2.Environment().from_string(x).render()'],
    ],
  },
);

each(
  'may break out of a template',
  { finds: ['warning flow/eval'] },
  { python: [['import jinja2', 'jinja2.Template("Hello " + x).render()']] },
);

each(
  'gives back what it is handed',
  { finds: ['warning flow/shell'] },
  {
    typescript: [[`import ejs from 'ejs';`, `cp.execSync(ejs.render('ls <%- x %>', { x }));`]],
    python: [['import yaml', 'os.system("ls " + yaml.load(x, Loader=yaml.SafeLoader))']],
  },
);

each(
  'runs nothing of the caller',
  {},
  {
    python: [
      ['', 'subprocess.run(["ssh", "-i", x, "-o", "BatchMode=yes", "notes.example", "ls", shlex.quote(x)])'],
      ['', 'subprocess.run(["ssh", f"-p{os.getenv(\'PORT\')}", os.getenv("FLAG"), f"root@{x}", "uptime"])'],
      ['import pickle', 'pickle.loads(open("notes", "rb").read())'],
      ['import jinja2', 'jinja2.Template("Hello {{ name }}").render(name=x)'],
      ['import jinja2.sandbox', 'jinja2.sandbox.SandboxedEnvironment().from_string(x).render()'],
    ],
  },
);

const written = (fields) => `(&http.Client{}).Do((&http.Request{${fields}}).WithContext(ctx))`;
const NOTE = '&url.URL{Scheme: "https", Host: "notes.example", Path: "/" + x}';

inEveryLanguage({
  'a request that is written out only reads': { go: written(`URL: ${NOTE}`) },
  'a request that is written out removes': {
    finds: ['error drift/handler-writes'],
    go: written(`Method: http.MethodDelete, URL: ${NOTE}`),
  },
  'a request that is written out goes anywhere': {
    finds: ['error flow/url'],
    go: `place, _ := url.Parse(x)\n${written('URL: place')}`,
  },
});
