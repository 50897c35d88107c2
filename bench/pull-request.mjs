// A check with a base against one without, on 3,000 tools of which the pull request changes one.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare } from './measure.mjs';
import { toolcharter, workload } from './workload.mjs';

for (const [what, from, file, before, after] of [
  ['contract', 'snapshot', 'tools.contracts', 'max(100)', 'max(200)'],
  ['TypeScript handler', 'TypeScript', 'server.ts', 'copy("item-0"', 'copy("other"'],
  ['Python handler', 'Python', 'server.py', 'copy("item-0"', 'copy("other"'],
]) {
  const work = workload(3000, { from, contracts: true });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd: work.folder });
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-q', '-m', 'base');
  git('checkout', '-q', '-b', 'change');
  const path = join(work.folder, 's0', file);
  const text = readFileSync(path, 'utf8');
  assert.ok(text.includes(before));
  writeFileSync(path, text.replace(before, after));
  git('commit', '-q', '-a', '-m', 'head');
  compare(
    `A pull request that changes one ${what}`,
    toolcharter(work, '--base', 'main'),
    toolcharter(work),
    'a plain check',
    1.3,
  );
}
