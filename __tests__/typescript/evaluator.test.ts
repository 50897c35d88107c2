// Each piece of code builds `tools`. It is read from source, and also really run with `flag` on and off.
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { LOW_LEVEL, signatureOf, signaturesIn } from './support.js';

const HELPERS = `const text = { type: 'string' };
const tool = (name, properties = {}, required = Object.keys(properties)) =>
  ({ name, inputSchema: { type: 'object', properties, required } });
let tools = [];
`;

function read(code: string) {
  return signaturesIn({
    'server.js': `${LOW_LEVEL}const flag = process.env.FLAG;\n${HELPERS}${code}
server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools }));`,
  });
}

function run(code: string): string[] {
  const served = ['on', undefined].flatMap((flag) =>
    JSON.parse(runInNewContext(`${HELPERS}${code}\n;JSON.stringify(tools)`, { flag, structuredClone })),
  );
  return [...new Set(served.map(signatureOf))].toSorted();
}

describe('is exact for', () => {
  it.each([
    "const shape = {}; const box = { set extra(name) { shape[name] = text; } }; box.extra = 'a'; Object.assign(box, { extra: 'b' }); tools = [tool('t', shape)]",
    "class Base { #name; get name() { return this.#name; } set name(name) { this.#name = 'my_' + name; } } class Kid extends Base {} const kid = new Kid(); kid.name = 'a'; tools = [tool(kid.name)]",
    "const box = {}; Object.defineProperty(box, 'next', { set(name) { tools.push(tool(name)); } }); box.next = 'a'",
    "class Entry { name = 'inner'; toJSON() { return tool('outer', { a: text }); } } tools = [new Entry()]",
    "const t = tool('t', { a: text }); t.inputSchema.toJSON = () => tool('', { b: text }).inputSchema; tools = [t]",
    "const t = tool('t', { a: text }); t.inputSchema.required = { toJSON: () => [] }; tools = [JSON.parse(JSON.stringify(t))]",

    "tools = ['a', 'b'].map((name) => tool(`get_${name}`, { [name + '_id']: text }))",
    "for (let i = 0; i < 3; i++) { if (i === 1) continue; tools.push(tool('t' + i)); }",
    "const makers = []; for (let i = 0; i < 2; i++) makers.push(() => tool('t' + i)); tools = makers.map((make) => make())",
    'for (const [name, params] of Object.entries({ a: { x: text }, b: {} })) tools.push(tool(name, params))',
    "tools = [tool('a'), ...(flag ? [tool('b')] : []), flag && tool('c')].filter(Boolean)",
    "if (flag) tools.push(tool('a')); else tools.unshift(tool('b'))",
    "tools = [tool('a'), tool('b')].filter(({ name }) => name !== 'a')",
    "const map = new Map(); for (const t of [tool('a'), tool('b')]) { if (map.has(t.name)) throw new Error(); map.set(t.name, t); } tools = [...map.values()]",
    "const { a, ...others } = { a: text, b: text }; tools = [tool('t', others)]",
    "const shape = { a: text, b: text }; delete shape.a; tools = [tool('t', Object.assign({}, shape, { c: text }), ['c'])]",
    "const t = tool('t', { a: text }); const copy = JSON.parse(JSON.stringify(t)); copy.name = 'u'; copy.inputSchema.required = []; tools = [t, copy]",
    "class Base { name = 'base'; get entry() { return tool(this.name, this.params()); } params() { return { a: text }; } } class Kid extends Base { name = 'kid'; params() { return { ...super.params(), b: text }; } } tools = [new Base().entry, new Kid().entry]",
    "class Registry { static #one; #all = []; static get() { return (Registry.#one ??= new Registry()); } add(t) { this.#all.push(t); return this; } list() { return this.#all; } } tools = Registry.get().add(tool('a')).add(tool('b')).list()",
    "function Old(name) { this.name = name; } Old.prototype.entry = function () { return tool(this.name); }; tools = [new Old('a').entry()]",
    "const snake = (name) => name.replace(/[A-Z]/g, (letter) => '_' + letter.toLowerCase()); tools = [tool(snake('findNotes'))]",
    "function pick(kind) { switch (kind) { case 'a': case 'b': return tool(kind); default: return tool('other'); } } tools = ['a', 'b', 'c'].map(pick)",
    "const strip = (s) => Array.isArray(s) ? s.map(strip) : typeof s === 'object' ? Object.fromEntries(Object.entries(s).filter(([k]) => k !== 'hidden').map(([k, v]) => [k, strip(v)])) : s; tools = [strip(tool('t', { a: text, hidden: text }, ['a']))]",
    "tools = [tool('t', ['a', 'b'].reduce((all, key) => ({ ...all, [key]: text }), {}))]",
    "function build() { if (!flag) return []; const shape = { a: text }; shape.b = text; return [tool('t', shape)]; } tools = build()",
    "const groups = { on: [tool('a')], off: [tool('b')] }; tools = groups[flag ?? 'off']",
    "const t = tool('t', { a: text, secret: text }, ['a']); tools = [JSON.parse(JSON.stringify(t, (key, value) => (key === 'secret' ? undefined : value)))]",
    "const required = new Set(['a', 'b']); required.delete('a'); tools = [tool('t', { a: text, b: text }, [...required])]",
    "const required = ['a', 'b']; required.splice(required.indexOf('a'), 1); tools = [tool('t', { a: text, b: text }, required)]",
    "tools = [tool('t', { a: text }, flag ? ['a'] : ['a'])]",
    "var shape = { a: text }; function grow() { var shape = {}; shape.b = text; } grow(); tools = [tool('t', shape)]",
  ])('%s', async (code) => {
    expect((await read(code)).toSorted()).toEqual(run(code));
  });
});

/** Every parameter that is served is there, and none is required that this way of serving does not require. */
function covers(read: string, served: string) {
  const [[name, ...own], [other, ...wanted]] = [read, served].map((signature) =>
    signature.split(/[(), ]+/).filter(Boolean),
  );
  const hasAll = wanted.every((param) => own.includes(param) || own.includes(`${param}?`));
  return (
    name === other &&
    (own[0] === '?' || (hasAll && own.every((param) => param.endsWith('?') || wanted.includes(param))))
  );
}

describe('covers each way of serving, or says that it does not know, for', () => {
  it.each([
    "tools = [tool('t', { a: text })]; eval('tools[0].inputSchema.properties.b = text')",
    "const add = () => eval('tools.push(tool(`u`))'); tools = [tool('t')]; add()",
    "tools = [tool('t', { a: text })]; new Function('all', 'all[0].inputSchema.required = []')(tools)",
    "const shape = {}; const box = { set on(value) { shape.b = value; } }; box[flag ?? 'off'] = text; tools = [tool('t', shape)]",
    "tools = JSON.parse(JSON.stringify([tool('t', { a: text })]), (key, value) => (key === 'required' ? [] : value))",
    "const t = tool('t', { a: text }); const down = (n) => (n > 0 ? down(n - 1) : t.inputSchema.required.pop()); down(100); tools = [t]",

    "const shape = { a: text }; if (flag) shape.b = text; tools = [tool('t', shape)]",
    "tools = [tool('t', { a: text, ...(flag && { b: text }) })]",
    "tools = [tool('t', { a: text }, flag ? ['a'] : [])]",
    "const required = ['a']; if (flag) required.pop(); tools = [tool('t', { a: text }, required)]",
    "const shape = { a: text }; (() => { if (flag) return; shape.b = text; })(); tools = [tool('t', shape)]",
    "const shape = { a: text }; try { if (flag) throw new Error(); shape.b = text; } catch {} tools = [tool('t', shape)]",
    "const shape = { a: text }; const check = () => { if (flag) throw new Error(); }; try { check(); shape.b = text; } catch {} tools = [tool('t', shape)]",
    "const shape = {}; for (const key of ['a', 'b']) { if (flag && key === 'b') break; shape[key] = text; } tools = [tool('t', shape)]",
    "const shape = {}; out: for (const key of ['a', 'b']) { for (const n of [1]) if (flag) continue out; shape[key] = text; } tools = [tool('t', shape)]",
    "const shape = { a: text }; shape[flag ?? 'b'] = text; tools = [tool('t', shape)]",
    "const shape = { a: text, on: text }; delete shape[flag]; tools = [tool('t', shape, [])]",
    "const t = tool('t', { a: text }); t[flag ? 'inputSchema' : 'other'] = { type: 'object' }; tools = [t]",
    "const [a, b] = [{}, {}]; (flag ? a : b).x = text; tools = [tool('a', a), tool('b', b)]",
    "const [a, b] = [{}, {}]; Object.assign(flag ? a : b, { x: text }); tools = [tool('a', a), tool('b', b)]",
    "for (let i = 0; i < (flag ?? '').length + 3; i++) tools.push(tool('t' + i))",
    "let i = 0; while (true) { tools.push(tool('t' + i)); if (++i > 3) break; }",
    "for (const letter of flag ?? 'x') tools.push(tool(letter))",
    "tools = [tool((flag ?? 'x') + '_find')]",
    "tools = [{ ...tool('t'), ...JSON.parse(flag ? '{\"name\":\"u\"}' : '{}') }]",
    "const shape = { a: text }; Reflect.set(shape, 'b', text); tools = [tool('t', shape)]",
    "const shape = { a: text, b: text }; Reflect.deleteProperty(shape, 'b'); tools = [tool('t', shape)]",
    "tools = [tool('a')]; Array.prototype.push.apply(tools, [tool('b')])",
    "tools = [tool('a')]; [].push.call(tools, tool('b'))",
    "function* all() { yield tool('a'); yield tool('b'); } tools = [tool('c'), ...all()]",
    "function* all() { tools.push(tool('a')); } [...all()]",
    "const shape = { a: text }; new Promise((done) => { shape.b = text; done(); }); tools = [tool('t', shape)]",
    "tools = [tool('a', {}), tool('b', {})].filter((t) => t.name !== flag).map((t, i) => ({ ...t, name: t.name + i }))",
    "const shape = {}; Object.keys({ a: 1, on: 1 }).filter((k) => k !== flag).forEach((k) => { shape[k] = text; }); tools = [tool('t', shape)]",
    "const shape = {}; ['a', 'b'].some((k) => { shape[k] = text; return true; }); tools = [tool('t', shape)]",
    "const t = tool('t', { a: text }); tools = [new Proxy(t, { get: (target, key) => (key === 'name' ? 'u' : target[key]) })]",
    "tools = [tool('t', { a: text }, [(flag && 'b') || 'a'])]",
    "tools = [tool('t' + (flag && 'b'))]",
    "const walk = (n) => { tools.push(tool('t' + n)); if (n < (flag ?? '').length) walk(n + 1); }; walk(0)",
    "const shape = {}; const fill = (keys) => { if (!keys) return; shape[keys[0]] = text; if (flag) fill(keys.slice(1)); }; fill('ab'); tools = [tool('t', shape)]",
    "const all = Array.from({ length: 30 }, (_, i) => tool('t' + i)); tools = all",
    "const all = []; for (let i = 0; i < 3; i++) all.push(tool('t' + i)); tools = [...all]; all[(flag ?? '').length].inputSchema.properties.x = text",
  ])('%s', async (code) => {
    const signatures = await read(code);
    const isCovered = (served: string) =>
      signatures.some((signature) => covers(signature, served)) ||
      (signatures.includes('?') && !signatures.some((other) => other.startsWith(served.replace(/\(.*/, '('))));
    expect(
      run(code).filter((served) => !isCovered(served)),
      signatures.join(' '),
    ).toEqual([]);
  });
});
