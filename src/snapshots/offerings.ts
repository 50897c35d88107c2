// What a snapshot holds beside its tools.
import type { Offering, Offerings } from '../model/definition.js';
import { isList, isObject, type Json, type JsonPath, type Locate, own } from '../model/json.js';
import { code } from '../model/wording.js';

/** Each list's key, in a snapshot and in the server's answer, and the request that gives it. */
export const LISTS = {
  tools: { method: 'tools/list', noun: 'tool' },
  prompts: { method: 'prompts/list', noun: 'prompt' },
  resources: { method: 'resources/list', noun: 'resource' },
  resourceTemplates: { method: 'resources/templates/list', noun: 'resource template' },
} as const;

export type ListKey = keyof typeof LISTS;
export const LIST_KEYS = Object.keys(LISTS) as ListKey[];

/** What a server serves, valid or not. A list that is missing was not taken. */
export type Listing = { readonly tools: readonly Json[]; readonly instructions?: string } & {
  readonly [Key in ListKey]?: readonly Json[];
};

/** An older snapshot holds only tools. In any other, no `instructions` means that there are none. */
export function holdsOnlyTools(result: Json | undefined): boolean {
  return ['prompts', 'resources', 'resourceTemplates', 'instructions'].every((key) => own(result, key) === undefined);
}

/** Paths start at `result`. */
export function readOfferings(
  result: Json | undefined,
  locate: Locate,
  complain: (path: JsonPath, message: string) => void,
): Offerings {
  if (holdsOnlyTools(result)) return {};
  const read = (key: ListKey): Offering[] | undefined => {
    const entries = own(result, key);
    if (entries !== undefined && !isList(entries)) complain([key], `${code(key)} is not a list`);
    if (!isList(entries)) return undefined;
    return entries.flatMap((json, index): Offering[] => {
      // A server may serve one without a name, and its text still reaches the model.
      const name = ['name', 'uri', 'uriTemplate'].map((id) => own(json, id)).find((id) => typeof id === 'string') ?? '';
      if (!isObject(json)) return [];
      return [
        { name, json, origin: 'snapshot', gaps: [], locate: (path, part) => locate([key, index, ...path], part) },
      ];
    });
  };
  const text = own(result, 'instructions') ?? '';
  if (typeof text !== 'string') complain(['instructions'], '`instructions` is not a string');
  return {
    prompts: read('prompts'),
    resources: joined([read('resources'), read('resourceTemplates')]),
    instructions: typeof text === 'string' && text !== '' ? [{ text, at: locate(['instructions']) }] : [],
  };
}

function joined<T>(lists: readonly (readonly T[] | undefined)[]): T[] | undefined {
  return lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : undefined;
}

/** Of a server that has several snapshots. */
export function joinedOfferings(parts: readonly Offerings[]): Offerings {
  return {
    prompts: joined(parts.map(({ prompts }) => prompts)),
    resources: joined(parts.map(({ resources }) => resources)),
    instructions: joined(parts.map(({ instructions }) => instructions)),
  };
}
