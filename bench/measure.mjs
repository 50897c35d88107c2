import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'toolcharter-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A folder that is removed when the benchmark ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'work-'));

const timings = join(scratchFolder(), 'time');

/** Runs a command under GNU time. CPU is user plus system, of all its threads and children. */
export function measure(command, args, options = {}) {
  const run = spawnSync('time', ['-f', '%U %S %M', '-o', timings, command, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (run.error) throw new Error(`the benchmark needs GNU time on the PATH: ${run.error.message}`);
  const [user, system, kilobytes] = readFileSync(timings, 'utf8').trim().split('\n').at(-1).split(' ').map(Number);
  return { cpu: user + system, megabytes: kilobytes / 1024, stdout: run.stdout, stderr: run.stderr, exit: run.status };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Alternates two measurements, so that a busy machine slows both, and gives the median of their ratios. */
export function paired(ours, theirs, rounds = Number(process.env.ROUNDS ?? 5)) {
  const pairs = Array.from({ length: rounds }, () => [ours(), theirs()]);
  return {
    ratio: median(pairs.map(([a, b]) => a.cpu / b.cpu)),
    ours: median(pairs.map(([a]) => a.cpu)),
    theirs: median(pairs.map(([, b]) => b.cpu)),
    megabytes: Math.max(...pairs.map(([a]) => a.megabytes)),
  };
}

export function printResult(work, measured, target, holds) {
  console.log(`| ${work} | ${measured} | ${target} | ${holds ? 'holds' : 'misses'} |`);
}

/** Prints the row of two measurements whose ratio has a target. */
export function compare(name, ours, theirs, other, mostRatio, mostMegabytes = Infinity) {
  const result = paired(ours, theirs);
  const measured = `${result.ratio.toFixed(2)} × (${result.ours.toFixed(2)} s against ${result.theirs.toFixed(2)} s), ${Math.round(result.megabytes)} MB`;
  if (mostRatio === undefined) return console.log(`| ${name} | ${measured} | none; beside ${other} | |`);
  const target = `${mostRatio} × ${other}${mostMegabytes < Infinity ? `, ${mostMegabytes} MB` : ''}`;
  printResult(name, measured, target, result.ratio <= mostRatio && result.megabytes <= mostMegabytes);
}
