import { type ChildProcess, type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import crossSpawn from 'cross-spawn';
import { HAS_GROUPS, signalGroup } from './process-group.js';
import { CannotCheck } from '../../model/cannot-check.js';
import { code } from '../../model/wording.js';

/** How long a server has for each step of its shutdown, as the official client gives it. */
export const GRACE_MILLISECONDS = 2000;

type Leader = ChildProcessByStdio<Writable, Readable, null>;

/** A stdio server with all the processes that it starts. None of them outlives the guard. */
export class ServerGroup {
  readonly exitCode: Promise<number>;
  readonly #watchdog: ChildProcess | undefined;
  #isStopping = false;

  private constructor(
    readonly leader: Leader,
    command: string,
  ) {
    this.exitCode = new Promise((resolve, reject) => {
      leader.once('exit', (status, signal) => resolve(status ?? 128 + constants.signals[signal!]));
      // On Windows a missing program shows only when the shell has looked for it.
      leader.once('error', (error) => reject(notStarted(command, error)));
    });
    leader.once('exit', () => this.#isStopping || this.stop('SIGTERM'));
    // A server that has closed its input is about to say why, by its exit code.
    leader.stdin.on('error', () => {});
    this.#watchdog = HAS_GROUPS ? watchdogFor(leader.pid!) : undefined;
  }

  static async start([command, ...args]: readonly [string, ...string[]]): Promise<ServerGroup> {
    // On Windows, Node's own `spawn` starts no `npx.cmd`.
    const leader = crossSpawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'], detached: HAS_GROUPS });
    if (leader.pid !== undefined) return new ServerGroup(leader as Leader, command);
    const [error] = (await once(leader, 'error')) as [Error];
    throw notStarted(command, error);
  }

  /** Kills the group if the signal does not end it. */
  readonly stop = (signal: NodeJS.Signals): void => {
    this.#isStopping = true;
    signalGroup(this.leader.pid!, signal);
    setTimeout(() => signalGroup(this.leader.pid!, 'SIGKILL'), GRACE_MILLISECONDS).unref();
  };

  killRest(): void {
    signalGroup(this.leader.pid!, 'SIGKILL');
    this.#watchdog?.kill();
    this.leader.stdout.destroy();
  }
}

function notStarted(command: string, { code: cause }: NodeJS.ErrnoException): CannotCheck {
  return new CannotCheck(`${code(command)} cannot be started (${cause})`);
}

/** SIGKILL cannot be passed on. This shell's input ends when the guard does, however that comes about. */
function watchdogFor(leader: number): ChildProcess {
  const script = `read line; kill -s KILL -- -${leader}`;
  // An image without a shell goes without it: there the container ends with the guard.
  return spawn('/bin/sh', ['-c', script], { stdio: ['pipe', 'ignore', 'ignore'], detached: true }).on(
    'error',
    () => {},
  );
}
