// What a value is tried in: the parameter, the sink, and the plausible values that stand in for settings.
import type { Sink } from '../model/handler.js';
import type { Term } from '../model/term.js';
import { paramsIn } from './walk.js';

/** Also the folder in which the server runs. */
export const FOLDER = '/srv/data';
export const WORD = 'a';

export interface Scene {
  readonly param: string;
  readonly sink: Sink;
  /** The parameter is a list, and the value is one of its elements. */
  readonly isList?: boolean;
  /** The question is whether the value comes out whole, which a part of it does not show. */
  readonly seeksWhole?: boolean;
  /** What a setting is worth, and what it is worth inside built text. */
  readonly setting: string;
  readonly innerSetting: string;
  /** Counts the terms that are evaluated. */
  readonly meter?: { steps: number };
  /** Tests of other parameters whose outcome is known. */
  readonly given?: ReadonlyMap<Term, boolean>;
}

export function sceneFor(param: string, sink: Sink): Scene {
  if (sink === 'url') return { param, sink, setting: 'https://api.example', innerSetting: 'api.example' };
  return { param, sink, setting: sink === 'file' ? FOLDER : WORD, innerSetting: WORD };
}

export function mentions({ param }: Scene, term: Term): boolean {
  return paramsIn(term).has(param);
}
