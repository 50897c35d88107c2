// `toolcharter guard` beside a bare pipe and a bare proxy, between the same client and server. It reads Linux's /proc.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ARGUMENTS, CONTRACT } from './create-issue.mjs';
import { CLI, median, printResult, scratchFolder } from './measure.mjs';

const PEERS = fileURLToPath(new URL('relay-peers.mjs', import.meta.url));
// Many short turns, so that other work on the machine slows both sides alike.
const CALLS_A_ROUND = 200;
const WARMING_ROUNDS = 75;
const ROUNDS = 75;
const PIPELINED = 100_000;
const TARGET = 0.7;

const cwd = scratchFolder();
writeFileSync(join(cwd, 'issues.contracts'), CONTRACT);
const start = (...args) => spawn(process.execPath, args, { cwd });
const callOf = (id) =>
  JSON.stringify({
    jsonrpc: '2.0',
    id,
    method: 'tools/call',
    params: { name: 'create_issue', arguments: ARGUMENTS[id % ARGUMENTS.length] },
  });

/** Nanoseconds on a processor, of all threads of a process and of its descendants. */
function cpuOf(pid) {
  const ofThread = (thread) => {
    const read = (name) => readFileSync(`/proc/${pid}/task/${thread}/${name}`, 'utf8').split(' ').filter(Boolean);
    return read('children').reduce((sum, child) => sum + cpuOf(child), Number(read('schedstat')[0]));
  };
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + ofThread(thread), 0);
}

const megabytesOf = ({ pid }) => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

/** Keeps `atOnce` calls open on one stream. A refusal is not counted, so it would stop the run. */
function drive({ input, output, frame }, calls, atOnce, onReply = () => {}) {
  let [sent, answered, rest] = [0, 0, ''];
  const send = (count) => {
    const ids = Array.from({ length: Math.min(count, calls - sent) }, () => sent++);
    if (ids.length > 0) input.write(ids.map((id) => frame(callOf(id))).join(''));
  };
  return new Promise((resolve) => {
    output.removeAllListeners('data').on('data', (chunk) => {
      const parts = (rest + chunk).split('"created"');
      if (/"(isError|error)"/.test(rest + chunk)) throw new Error(`a good call failed: ${chunk}`);
      rest = parts.pop();
      onReply((answered += parts.length));
      send(parts.length);
      if (answered === calls) resolve();
    });
    send(atOnce);
  });
}

function overStdio(server, isGuarded) {
  const middle = start(...(isGuarded ? [CLI, 'guard', '--'] : [PEERS, 'pipe']), process.execPath, PEERS, server);
  const stream = { input: middle.stdin, output: middle.stdout, frame: (json) => `${json}\n` };
  return { middle, processes: [middle], streams: [stream] };
}

async function overHttp(type, isGuarded, connections) {
  const addressOf = async ({ stderr }) => /at (http:\S+\/mcp)/.exec((await once(stderr, 'data'))[0])[1];
  const server = start(PEERS, 'bare-http-server', type);
  const upstream = await addressOf(server);
  const middle = isGuarded ? start(CLI, 'guard', '--url', upstream, '--listen', '0') : start(PEERS, 'proxy', upstream);
  const { host, hostname, port } = new URL(await addressOf(middle));
  const head = `POST /mcp HTTP/1.1\r\nhost: ${host}\r\ncontent-type: application/json\r\naccept: application/json, text/event-stream`;
  const frame = (json) => `${head}\r\ncontent-length: ${json.length}\r\n\r\n${json}`;
  const streams = Array.from({ length: connections }, () => connect(port, hostname)).map((socket) => ({
    input: socket,
    output: socket,
    frame,
  }));
  return { middle, processes: [middle, server], streams };
}

/** Calls for each second of CPU that client, middle and server use together, and for each second on the clock. */
async function round({ processes, streams }, atOnce) {
  const cpu = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6 + processes.reduce((sum, { pid }) => sum + cpuOf(pid), 0) / 1e9;
  };
  const [cpuBefore, before] = [cpu(), performance.now()];
  await Promise.all(streams.map((stream) => drive(stream, CALLS_A_ROUND / streams.length, atOnce)));
  const rates = {
    byCpu: CALLS_A_ROUND / (cpu() - cpuBefore),
    byClock: (1000 * CALLS_A_ROUND) / (performance.now() - before),
  };
  return rates;
}

function stop(...setups) {
  for (const { streams, processes } of setups) {
    for (const { input } of streams) input.destroy();
    for (const child of processes) child.kill();
  }
}

async function compare(work, bare, setUp, atOnce) {
  const setups = [await setUp(true), await setUp(false)];
  const pairs = [];
  for (let count = -WARMING_ROUNDS; count < ROUNDS; count++) {
    const pair = [await round(setups[0], atOnce), await round(setups[1], atOnce)];
    if (count >= 0) pairs.push(pair);
  }
  stop(...setups);
  const [byCpu, byClock] = ['byCpu', 'byClock'].map((key) =>
    median(pairs.map(([ours, theirs]) => ours[key] / theirs[key])),
  );
  const rate = Math.round(median(pairs.map(([ours]) => ours.byCpu)) / 100) * 100;
  const measured = `${byCpu.toFixed(2)} × (${rate.toLocaleString('en')} calls a CPU second); ${byClock.toFixed(2)} × by the clock`;
  printResult(`Guard: ${work}`, measured, `at least ${TARGET} × a bare ${bare}`, byCpu >= TARGET);
}

async function memory(carrier, setup) {
  const peaks = [0, 0];
  let sampled = 0;
  await drive(setup.streams[0], PIPELINED, PIPELINED, (answered) => {
    if (answered < sampled + 500) return;
    const half = Number((sampled = answered) > PIPELINED / 2);
    peaks[half] = Math.max(peaks[half], megabytesOf(setup.middle));
  });
  stop(setup);
  const measured = `${peaks[0].toFixed(0)} MB in the first half, ${peaks[1].toFixed(0)} MB in the second`;
  printResult(
    `Guard: 100,000 pipelined calls on ${carrier}`,
    measured,
    'grows by under a tenth',
    peaks[1] < 1.1 * peaks[0],
  );
}

await compare(
  'stdio, an SDK server, one call at a time',
  'pipe',
  (isGuarded) => overStdio('sdk-stdio-server', isGuarded),
  1,
);
await compare(
  'stdio, an SDK server, 100 at a time',
  'pipe',
  (isGuarded) => overStdio('sdk-stdio-server', isGuarded),
  100,
);
await compare(
  'stdio, a server that does nothing, one at a time',
  'pipe',
  (isGuarded) => overStdio('bare-stdio-server', isGuarded),
  1,
);
await compare(
  'stdio, a server that does nothing, 100 at a time',
  'pipe',
  (isGuarded) => overStdio('bare-stdio-server', isGuarded),
  100,
);
await compare('HTTP with JSON, 10 connections', 'proxy', (isGuarded) => overHttp('application/json', isGuarded, 10), 1);
await compare(
  'HTTP with events, 10 connections',
  'proxy',
  (isGuarded) => overHttp('text/event-stream', isGuarded, 10),
  1,
);
await memory('stdio', overStdio('bare-stdio-server', true));
await memory('HTTP', await overHttp('application/json', true, 1));
