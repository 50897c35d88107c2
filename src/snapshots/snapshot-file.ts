import { CannotCheck } from '../model/cannot-check.js';
import { compareText } from '../model/collections.js';
import type { Problem } from '../model/finding.js';
import { canonicalJson, isList, isObject, type Json, own } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { withCommas } from '../model/wording.js';
import { parseJson } from '../workspace/json-document.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';
import { LIST_KEYS, type Listing } from './offerings.js';
import { partsOf, readSnapshot } from './read.js';
import { nameOf } from './differences.js';

export function recordedListing(workspace: Workspace, path: string): Listing | Problem {
  const file = readSource(workspace, path, LIMITS.snapshotBytes);
  if (isProblem(file)) return file;
  const document = parseJson(file, 'input/snapshot');
  if (isProblem(document)) return document;
  const { result, tools } = partsOf(document.value);
  if (!isList(tools)) return readSnapshot(file).problems[0]!;
  const lists = LIST_KEYS.map((key) => [key, own(result, key)]).filter(([, entries]) => isList(entries));
  const instructions = own(result, 'instructions');
  return { ...Object.fromEntries(lists), tools, ...(typeof instructions === 'string' && { instructions }) };
}

/** Without what is data and not definition: a resource's size and date, and the resources that a template stands for. */
export function withoutData(served: Listing): Listing {
  const starts = (served.resourceTemplates ?? []).flatMap((entry) => {
    const template = own(entry, 'uriTemplate');
    return (typeof template === 'string' && /^([^{]+)\{/.exec(template)?.[1]) || [];
  });
  const resources = served.resources?.flatMap((entry): Json[] => {
    if (!isObject(entry)) return [entry];
    const { size: _size, annotations, ...rest } = entry;
    if (starts.some((start) => typeof rest.uri === 'string' && rest.uri.startsWith(start))) return [];
    if (!isObject(annotations)) return [rest];
    const { lastModified: _lastModified, ...kept } = annotations;
    return [{ ...rest, annotations: kept }];
  });
  return { ...served, resources };
}

/** An entry that is as it was keeps its order of keys, which some servers shuffle from run to run. */
function inOrder(served: readonly Json[], recorded: readonly Json[] = []): Json[] {
  const known = new Map(recorded.map((entry) => [canonicalJson(entry), entry]));
  return served
    .map((entry) => ({ entry, name: nameOf(entry), key: canonicalJson(entry) }))
    .toSorted((a, b) => compareText(a.name, b.name) || compareText(a.key, b.key))
    .map(({ entry, key }) => known.get(key) ?? entry);
}

export function printSnapshot(served: Listing, recorded: Listing | undefined): string {
  const lists = LIST_KEYS.map((key) => [key, served[key] && inOrder(served[key], recorded?.[key])]);
  const text = `${JSON.stringify({ ...Object.fromEntries(lists), instructions: served.instructions }, null, 2)}\n`;
  if (Buffer.byteLength(text) > LIMITS.snapshotBytes) {
    throw new CannotCheck(
      `the snapshot would be larger than the limit of ${withCommas(LIMITS.snapshotBytes / 1024)} KiB`,
    );
  }
  return text;
}
