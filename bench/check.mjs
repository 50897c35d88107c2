// `check` beside conftest and Spectral, which must be on the PATH.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI, measure, paired, printResult, scratchFolder } from './measure.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

function workload(tools, ...flags) {
  const folder = scratchFolder();
  execFileSync(process.execPath, [here('generate.mjs'), folder, String(tools), ...flags]);
  return { folder, tools };
}

const serversOf = ({ folder }) => readdirSync(folder).filter((name) => /^s\d+$/.test(name));
const snapshotsOf = (work) => serversOf(work).map((server) => `${server}/mcp-tools.json`);

function inOneFile(work) {
  const read = (name) => serversOf(work).map((server) => readFileSync(join(work.folder, server, name), 'utf8'));
  const tools = read('mcp-tools.json').flatMap((text) => JSON.parse(text).tools);
  writeFileSync(join(work.folder, 'mcp-tools.json'), JSON.stringify({ tools }, null, 2));
  writeFileSync(join(work.folder, 'tools.contracts'), read('tools.contracts').join('\n'));
  for (const server of serversOf(work)) rmSync(join(work.folder, server), { recursive: true });
  return work;
}

/** Every run must report the violations that the workload holds: one for each twenty tools. */
function checker(work, command, args, countIn) {
  return () => {
    const run = measure(command, args, { cwd: work.folder });
    assert.equal(run.exit, 1, `${command} ended with ${run.exit}: ${run.stderr}`);
    assert.equal(countIn(JSON.parse(run.stdout)), work.tools / 20, `${command} reported another number of violations`);
    return run;
  };
}

const toolcharter = (work, ...args) =>
  checker(
    work,
    process.execPath,
    [CLI, 'check', '--format', 'json', ...args],
    ({ findings }) => findings.filter(({ severity }) => severity === 'error').length,
  );
const conftest = (work) =>
  checker(
    work,
    'conftest',
    ['test', '-p', here('five-rules.rego'), '-o', 'json', ...snapshotsOf(work)],
    (files) => files.flatMap(({ failures = [] }) => failures).length,
  );
const spectral = (work) =>
  checker(
    work,
    'spectral',
    ['lint', '-q', '-r', here('five-rules.spectral.yaml'), '-f', 'json', ...snapshotsOf(work)],
    (results) => results.length,
  );

function compare(name, ours, theirs, other, mostRatio, mostMegabytes = Infinity) {
  const result = paired(ours, theirs);
  const measured = `${result.ratio.toFixed(2)} × (${result.ours.toFixed(2)} s against ${result.theirs.toFixed(2)} s), ${Math.round(result.megabytes)} MB`;
  const target = `${mostRatio} × ${other}${mostMegabytes < Infinity ? `, ${mostMegabytes} MB` : ''}`;
  printResult(name, measured, target, result.ratio <= mostRatio && result.megabytes <= mostMegabytes);
}

const small = workload(60, '--contracts');
compare('60 tools with contracts', toolcharter(small), spectral(small), 'Spectral', 0.5);

const bare = workload(10_000);
compare('Five rules over 10,000 tools, no contracts', toolcharter(bare), conftest(bare), 'conftest', 1);

const [medium, large] = [1000, 10_000].map((tools) => workload(tools, '--contracts'));
compare('10,000 tools with contracts', toolcharter(large), spectral(large), 'Spectral', 1.5, 500);
compare('Ten times the tools, in many files', toolcharter(large), toolcharter(medium), '1,000 tools', 11);
compare(
  'Ten times the tools, in one file',
  toolcharter(inOneFile(large)),
  toolcharter(inOneFile(medium)),
  '1,000 tools',
  11,
);

const changed = workload(3000, '--contracts');
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], {
    cwd: changed.folder,
  });
git('init', '-q', '-b', 'main');
git('add', '-A');
git('commit', '-q', '-m', 'base');
git('checkout', '-q', '-b', 'change');
const contracts = join(changed.folder, 's0/tools.contracts');
writeFileSync(contracts, readFileSync(contracts, 'utf8').replace('max(100)', 'max(200)'));
git('commit', '-q', '-a', '-m', 'head');
compare(
  'A pull request that changes one file of 3,000 tools',
  toolcharter(changed, '--base', 'main'),
  toolcharter(changed),
  'a plain check',
  1.3,
);
