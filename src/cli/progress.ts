// A line on the terminal that says what a long run is at. The work is synchronous, so another thread draws it.
import { steps } from '../model/steps.js';
import { visible } from '../model/wording.js';

const FIRST_MILLISECONDS = 2000;
const EVERY_MILLISECONDS = 250;

/** Cells that both threads share. Whoever has set `lock` may write to the terminal. */
const CELLS = { lock: 0, isShown: 1 } as const;
const CLEAR = '\r\u001b[K';

interface Drawing {
  readonly cells: Int32Array;
  readonly columns: number;
  readonly startedAt: number;
}

let cells: Int32Array | undefined;
/** This thread holds the lock. */
let isHidden = false;
let part = '';

/** Runs in the other thread, as text, so it names nothing from outside but its arguments. */
function draw({ lock, isShown }: typeof CELLS, clear: string, first: number, every: number): void {
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const { cells: shared, columns, startedAt } = workerData as Drawing;
  let step = '';
  parentPort!.on('message', (text: string) => (step = text));
  setInterval(() => {
    const elapsed = Date.now() - startedAt;
    if (elapsed < first || Atomics.compareExchange(shared, lock, 0, 1) !== 0) return;
    try {
      const line = `${Math.floor(elapsed / 1000)} s ${step}`.slice(0, columns - 1);
      process.getBuiltinModule('node:fs').writeSync(2, clear + line);
      Atomics.store(shared, isShown, 1);
    } finally {
      Atomics.store(shared, lock, 0);
      Atomics.notify(shared, lock);
    }
  }, every);
}

/** Does nothing unless standard error is a terminal. */
export function startProgress(): void {
  if (!process.getBuiltinModule('node:tty').isatty(2) || process.env.TERM === 'dumb') return;
  cells = new Int32Array(new SharedArrayBuffer(8));
  const workerData: Drawing = { cells, columns: process.stderr.columns || 80, startedAt: performance.timeOrigin };
  const args = JSON.stringify([CELLS, CLEAR, FIRST_MILLISECONDS, EVERY_MILLISECONDS]);
  const threads = process.getBuiltinModule('node:worker_threads');
  const worker = new threads.Worker(`(${draw.toString()})(...${args})`, { eval: true, workerData });
  // A line that cannot be drawn is no reason to stop a check.
  worker.on('error', () => {}).unref();
  steps.subscribe((text) => {
    worker.postMessage(visible(part + (text as string)), []);
    if (isHidden) Atomics.store(cells!, CELLS.lock, 0);
    isHidden = false;
  });
  process.once('exit', hideProgress);
}

/** For a run over several inputs: names the one that the next steps are about. */
export function startPart(name: string): void {
  part = `${name}: `;
  steps.publish('');
}

/** Wipes the line, which stays away until the next step. */
export function hideProgress(): void {
  if (!cells || isHidden) return;
  while (Atomics.compareExchange(cells, CELLS.lock, 0, 1) !== 0) Atomics.wait(cells, CELLS.lock, 1);
  isHidden = true;
  if (Atomics.exchange(cells, CELLS.isShown, 0) === 1) process.stderr.write(CLEAR);
}
