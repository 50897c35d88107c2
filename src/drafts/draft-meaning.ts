import type { Flow, Sink } from '../model/handler.js';
import type { Tool } from '../model/project.js';
import type { StringMeaning, Type } from '../model/type.js';
import type { Property } from '../schemas/shape.js';
import { inputShapeOf } from '../schemas/tool-shapes.js';
import { guessMeaning } from './guess-meaning.js';

export const MEANINGS_BY_SINK: Readonly<Partial<Record<Sink, StringMeaning>>> = {
  file: 'Path',
  url: 'URL',
  sql: 'SqlQuery',
};

export interface DraftedText {
  readonly type: Type;
  /** It rests on a name. */
  readonly isGuess: boolean;
}

export function isFollowed({ declaration }: Tool): boolean {
  return declaration?.handler?.isCutShort === false;
}

/** The type of a parameter that is all of a path, a URL or a query. A value that is pasted into one is no such thing. */
export function textByFlow({ declaration }: Tool, param: string): DraftedText | undefined {
  const flows = (declaration?.handler?.flows ?? []).filter(
    (flow) => flow.param === param && flow.isWhole && MEANINGS_BY_SINK[flow.sink],
  );
  const flow: Flow | undefined = flows.find(({ isGuess }) => !isGuess) ?? flows[0];
  if (!flow) return undefined;
  const isOneDialect = flows.every(({ sink, dialect }) => sink !== 'sql' || dialect === flow.dialect);
  const dialect = flow.sink === 'sql' && isOneDialect ? flow.dialect : undefined;
  const type = { kind: 'string', meaning: MEANINGS_BY_SINK[flow.sink], dialect } as const;
  return { type, isGuess: flow.isGuess };
}

/** By its name and description, but only where the handler does not show where it goes. */
export function textByName(tool: Tool, served: Property): DraftedText | undefined {
  if (isFollowed(tool)) return undefined;
  const meaning = guessMeaning(served, { tool: tool.name, root: inputShapeOf(tool.definition!).schema });
  return meaning && { type: { kind: 'string', meaning }, isGuess: true };
}
