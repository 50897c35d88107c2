// What a rule can say of its findings, through a rule of its own.
import { expect, it } from 'vitest';
import { entryOf } from '../src/engine/evidence.js';
import { gateOf, runRule } from '../src/engine/judge.js';
import { loadProject } from '../src/engine/load.js';
import { excuse } from '../src/engine/outcome.js';
import { startOfPath } from '../src/model/source.js';
import { defineRule } from '../src/rules/rule.js';
import { definition, snapshot } from './support/files.js';
import { workspaceOf } from './support/memory.js';
import { config, waiver } from './support/pull-request.js';

const ID = 'acme/writes';
const said = { at: startOfPath('server.ts'), message: 'it writes', help: 'stop it' };
const about = (tool, ...evidence) => ({ subject: { server: '.', tool }, evidence });
const SHARED = {
  subject: { server: '.' },
  key: 'token',
  evidence: ['token'],
  standsFor: [about('a', 'token'), about('b', 'token')],
};

async function judged(violations, { settings = {}, recorded = [], traits = {} } = {}) {
  const loaded = await loadProject(
    workspaceOf({ ...config(settings), ...snapshot(definition('a'), definition('b'), definition('c')) }),
  );
  const rule = defineRule({
    id: ID,
    severity: 'error',
    summary: '',
    explanation: '',
    traits,
    check: (all) => all.map((each) => ({ ...said, ...each })),
  });
  const entries = runRule(rule, recorded, gateOf(loaded)).map((finding) => entryOf(finding, loaded));
  const owner = { ...loaded, baseline: { ...loaded.baseline, entries } };
  const outcome = excuse(runRule(rule, violations, gateOf(owner)), owner, {
    owner,
    aliases: (subject) => [subject],
    isInForce: () => true,
  });
  return outcome.findings.map(({ severity, subject }) => `${severity} ${subject.tool ?? 'server'}`);
}

it("a violation can lower its rule's level, and never raises it", async () => {
  const violations = [{ ...about('a'), severity: 'warning' }, about('b')];
  expect(await judged(violations)).toEqual(['warning a', 'error b']);
  expect(await judged(violations, { settings: { rules: { [ID]: 'notice' } } })).toEqual(['notice a', 'notice b']);
});

it('one finding about a server is covered by the entry or the waiver of a tool that it stands for', async () => {
  expect(await judged([SHARED, about('a', 'removal')], { recorded: [about('a', 'token', 'removal')] })).toEqual([]);
  expect(await judged([SHARED], { recorded: [about('a', 'log'), about('c', 'token')] })).toEqual(['error server']);
  expect(await judged([SHARED], { settings: { waivers: [waiver({ rule: ID, tool: 'b' })] } })).toEqual([]);
  expect(await judged([SHARED], { settings: { waivers: [waiver({ rule: ID, tool: 'c' })] } })).toEqual([
    'error server',
  ]);
});

it('a rule can refuse waivers and the baseline', async () => {
  const excuses = { recorded: [about('a')], settings: { waivers: [waiver({ rule: ID, tool: 'b' })] } };
  const traits = { canBeWaived: false, canBeBaselined: () => false };
  expect(await judged([about('a'), about('b')], excuses)).toEqual([]);
  expect(await judged([about('a'), about('b')], { ...excuses, traits })).toEqual(['error a', 'error b']);
});
