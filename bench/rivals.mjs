// `check` beside conftest and Spectral, and beside a Node that does nothing.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { compare, measure } from './measure.mjs';
import { checker, toolcharter, workload } from './workload.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

const RIVALS = {
  conftest: [
    ['test', '-p', here('five-rules.rego'), '-o', 'json'],
    (files) => files.flatMap(({ failures = [] }) => failures).length,
  ],
  Spectral: [['lint', '-q', '-r', here('five-rules.spectral.yaml'), '-f', 'json'], (results) => results.length],
};

function beside(rival, name, work, mostRatio, mostMegabytes) {
  const [command, [args, countIn]] = [rival.toLowerCase(), RIVALS[rival]];
  if (spawnSync(command, ['--version']).error) {
    console.log(`| ${name} | not measured: \`${command}\` is not on the PATH | | |`);
    process.exitCode = 1;
    return;
  }
  const snapshots = work.servers.map((server) => `${server}/mcp-tools.json`);
  compare(
    name,
    toolcharter(work),
    checker(work, command, [...args, ...snapshots], countIn),
    rival,
    mostRatio,
    mostMegabytes,
  );
}

const idleNode = () => measure(process.execPath, ['-e', '0']);
compare('Start-up: 20 tools with contracts', toolcharter(workload(20, { contracts: true })), idleNode, '`node -e 0`');
beside('Spectral', '60 tools with contracts', workload(60, { contracts: true }), 0.25);
beside('conftest', 'Five rules over 10,000 tools, no contracts', workload(10_000), 0.7);
beside('Spectral', '10,000 tools with contracts', workload(10_000, { contracts: true }), 0.9, 500);
