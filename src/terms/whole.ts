// Whether an argument is all of what a sink is given. A typical value is run through, to see where it comes out.
import type { Flow, Sink } from '../model/handler.js';
import { isList } from '../model/json.js';
import { FOLDER, sceneFor } from './scene.js';
import { Trial } from './trial.js';
import { routesTo } from './walk.js';

interface Sample {
  readonly value: string;
  /** What must be left of it, if not all. */
  readonly kept?: string;
  /** What may stand before it and after it. */
  readonly before: RegExp;
  readonly after?: RegExp;
}

const NOTHING = /^\s*$/;

const SAMPLES: Readonly<Record<Sink, readonly Sample[]>> = {
  shell: [{ value: 'tool -x ./it', before: /(^|&&|;|\n)\s*$/ }],
  eval: [{ value: 'some.call(1 + 2)', before: /(^[\s(]*|[{;\n]|\breturn[\s(]*)\s*$/ }],
  // The program itself.
  argument: [{ value: 'tool', before: NOTHING }],
  // An argument that starts a path chooses its folder, whatever follows.
  file: [
    { value: 'some/dir/it.txt', kept: 'some/dir', before: new RegExp(`^(${FOLDER}/)?$`) },
    { value: 'some/dir/it.txt', before: /\/$/, after: NOTHING },
  ],
  url: [{ value: 'https://some.example/it', kept: 'https://some.example', before: NOTHING }],
  sql: [{ value: 'SELECT it FROM some_table', before: /(^|;|\*\/|^\s*explain\b[\w\s(),]*|\b(from|as)\s*\()\s*$/i }],
};

export function isWhole({ sink, param, value }: Pick<Flow, 'sink' | 'param' | 'value'>): boolean {
  if (value.kind === 'argument') return true;
  // Here a folder from a setting must differ from the one in which the server runs.
  const scene = { ...sceneFor(param, sink), seeksWhole: true, ...(sink === 'file' && { setting: '/srv/other' }) };
  const trials = SAMPLES[sink].map((sample) => new Trial(scene, sample.value));
  return routesTo(param, value).some((route) =>
    SAMPLES[sink].some(({ value: sample, kept = sample, before, after }, place) => {
      const result = trials[place]!.along(route).run(value).value;
      const text = isList(result) ? result[0] : result;
      if (typeof text !== 'string' || !text.includes(kept)) return false;
      const start = text.indexOf(kept);
      return before.test(text.slice(0, start).slice(-200)) && after?.test(text.slice(start + kept.length)) !== false;
    }),
  );
}
