import { Fault, Unknown, unknown } from '../constraints/outcome.js';
import type { Awaitable, Call, CallContext, Supplied } from './host.js';

export function isAnswered<T>(answer: T | Unknown | Fault): answer is T {
  return !(answer instanceof Unknown || answer instanceof Fault);
}

function isPromise<T>(value: Awaitable<T>): value is PromiseLike<T> {
  return typeof (value as Partial<PromiseLike<T>> | null | undefined)?.then === 'function';
}

/**
 * What the host has said about one call; each question is put once. Evaluation is synchronous, so an answer that
 * comes as a promise is unknown at first, and `settled` evaluates again when it has come.
 */
export class Answers {
  #known: Map<string, unknown> | undefined;
  readonly #awaited: PromiseLike<unknown>[] = [];

  constructor(
    readonly call: Call,
    readonly host: CallContext,
  ) {}

  /** `callback` names the host's function in messages. `detail` tells apart the questions put to it. */
  ask<T>(callback: string, detail: string, question: () => Awaitable<T>): T | Unknown | Fault {
    const known = (this.#known ??= new Map<string, unknown>());
    const key = `${callback} ${detail}`;
    if (!known.has(key)) {
      const fail = (error: unknown): void => {
        known.set(key, new Fault(`the host's \`${callback}\` callback failed`));
        tell(() => this.host.onError?.(error));
      };
      try {
        const answer = question();
        known.set(key, isPromise(answer) ? unknown(`a synchronous answer from \`${callback}\``) : answer);
        if (isPromise(answer)) this.#awaited.push(answer.then((value) => known.set(key, value), fail));
      } catch (error) {
        fail(error);
      }
    }
    return known.get(key) as T | Unknown | Fault;
  }

  supplied<T>(name: string, source: Supplied<T>): T | undefined | Unknown | Fault {
    if (typeof source !== 'function') return source;
    return this.ask(name, '', () => (source as (call: Call) => Awaitable<T | undefined>)(this.call));
  }

  settled<T>(work: () => T): Awaitable<T> {
    const result = work();
    return this.#awaited.length === 0 ? result : Promise.all(this.#awaited.splice(0)).then(() => this.settled(work));
  }
}

/** Calls a listener of the host. One that fails, at once or later, changes no verdict. */
export function tell(listener: () => unknown): void {
  new Promise((resolve) => resolve(listener())).catch(() => {});
}
