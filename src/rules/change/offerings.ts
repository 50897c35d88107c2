// How a server's prompts, resources and instructions changed.
import { groupBy, memoised } from '../../model/collections.js';
import { type Comparison, isWhole, whereItWas } from '../../model/comparison.js';
import { gapTouching, type Offerings } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import { canonicalJson, isList, type Json, own, sameJson } from '../../model/json.js';
import type { Server } from '../../model/project.js';
import { code, codeList } from '../../model/wording.js';
import { type Offered, offeringsOf, placeOf } from '../offerings.js';
import { pairByKey, unpaired } from './likeness.js';
import { newReach } from './reach.js';
import type { Shift } from './shift.js';
import { diffOf } from './text-diff.js';

interface Change extends Omit<Violation, 'help'> {
  readonly kind: Shift['kind'] | 'added' | 'breaking' | 'description';
}

export function offeringChanges(comparison: Comparison, kind: Change['kind'], help: string): Violation[] {
  return changesIn(comparison).flatMap(({ kind: its, ...change }) => (its === kind ? [{ ...change, help }] : []));
}

const changesIn = memoised((comparison: Comparison): readonly Change[] => {
  const pairsByServer = groupBy(comparison.tools, ({ head }) => head?.server);
  return comparison.head.servers.flatMap((server) => {
    const pairs = pairsByServer.get(server.name) ?? [];
    const former = [server.name, pairs.find(isWhole)?.base!.server].flatMap((name) =>
      comparison.base.servers.filter((old) => old.name === name),
    )[0];
    // What only now comes under the check has not changed, and what could not be read cannot be compared.
    const isUnknown = former
      ? former.definitions.length === 0 || isBroken(former)
      : pairs.some(({ isNewlySeen }) => isNewlySeen);
    if (isUnknown || isBroken(server)) return [];
    const served = [...compared(server.name, former ?? {}, server, comparison)];
    if (!server.hasSnapshot || !former?.source || !server.source) return served;
    // The source shows more than a snapshot does, and the snapshot may be stale.
    const told = new Set(served.map(({ key }) => key));
    return [
      ...served,
      ...[...compared(server.name, former.source, server.source, comparison)].filter(({ key }) => !told.has(key)),
    ];
  });
});

function isBroken({ hasSnapshot, partlyRead, source }: Server): boolean {
  return hasSnapshot ? partlyRead.definitions : !source || source.problems.length > 0;
}

function joined(texts: readonly { readonly text: string }[] = []): string {
  return [...new Set(texts.map(({ text }) => text.replaceAll('\r\n', '\n')))].join('\n');
}

function* compared(server: string, old: Offerings, now: Offerings, comparison: Comparison): Generator<Change> {
  const [was, is] = [joined(old.instructions), joined(now.instructions)];
  if (was !== is) {
    yield {
      kind: 'description',
      subject: { server },
      key: 'instructions',
      at: now.instructions?.[0]?.at ?? whereItWas(old.instructions![0]!.at, comparison),
      message: `the instructions of the server ${code(server)} changed`,
      brief: 'the instructions changed',
      snippet: diffOf(was, is),
    };
  }
  const identity = ({ kind, id }: Offered): string => `${kind} ${id}`;
  // Of several with one name, those that stay as they are pair off first.
  const distinct = (side: Offerings): Offered[] => [
    ...new Map(offeringsOf(side).map((each) => [identity(each) + canonicalJson(each.json), each])).values(),
  ];
  const same = pairByKey(unpaired(distinct(old), distinct(now)), (each) => identity(each) + canonicalJson(each.json));
  const { pairs, gone, added } = pairByKey(same, identity);
  for (const each of added) {
    const text = textsOf(each)
      .map(([, content]) => content)
      .filter(Boolean)
      .join('\n');
    const message = `${each.title} is new`;
    yield {
      kind: 'added',
      ...placeOf(server, each),
      message,
      brief: message,
      snippet: text ? diffOf('', text) : undefined,
    };
  }
  for (const each of gone) {
    const [place, message] = [placeOf(server, each), `${each.title} is gone`];
    yield { kind: 'breaking', ...place, at: whereItWas(place.at, comparison), message, brief: message };
  }
  for (const [before, after] of pairs) yield* changed(server, before, after);
}

function argumentsOf({ json }: Offered): Map<string, Json> {
  const listed = own(json, 'arguments');
  return new Map(
    (isList(listed) ? listed : []).flatMap((each) => {
      const name = own(each, 'name');
      return typeof name === 'string' ? [[name, each] as const] : [];
    }),
  );
}

/** Each text that the model reads, with the words for it and the key that holds it. */
function textsOf(offering: Offered): (readonly [what: string, text: string, key?: string])[] {
  const textAt = (owner: Json, key: string): string => {
    const text = own(owner, key);
    return typeof text === 'string' ? joined([{ text }]) : '';
  };
  return [
    ...['title', 'description'].flatMap((key) => [
      [`the ${key}`, textAt(offering.json, key), key] as const,
      ...[...argumentsOf(offering)].map(
        ([name, each]) => [`the ${key} of ${code(name)}`, textAt(each, key), 'arguments'] as const,
      ),
    ]),
    ...(offering.handler ? [['the text', joined(offering.handler.texts)] as const] : []),
  ];
}

const TOLD_APART = ['title', 'description', 'arguments'];

function* changed(server: string, old: Offered, now: Offered): Generator<Change> {
  const isRead = (key: string): boolean => !gapTouching(old, [key]) && !gapTouching(now, [key]);
  const change = (kind: Change['kind'], key: string, what: string): Change => {
    const message = `in ${now.title}, ${what}`;
    return { kind, ...placeOf(server, now, key), message, brief: message };
  };
  const oldTexts = new Map(textsOf(old).map(([what, text]) => [what, text]));
  for (const [what, text, key] of textsOf(now)) {
    const was = oldTexts.get(what) ?? (key && '');
    if (was === undefined || was === text || (key && !isRead(key))) continue;
    const at = key ? now.locate([key]) : now.handler!.at;
    yield { ...change('description', what, `${what} changed`), at, snippet: diffOf(was, text) };
  }
  const [olds, news] = [argumentsOf(old), argumentsOf(now)];
  for (const name of isRead('arguments') ? new Set([...olds.keys(), ...news.keys()]) : []) {
    const [was, is] = [olds, news].map((side) => own(side.get(name), 'required') === true);
    if (!news.has(name)) yield change('breaking', name, `${code(name)} is gone`);
    else if (is && !was) yield change('breaking', name, `${code(name)} is newly required`);
    else if (!olds.has(name)) yield change('added', name, `${code(name)} is new`);
    else if (was && !is) yield change('served', name, `${code(name)} may now be left out`);
  }
  const keys = [...new Set([...Object.keys(old.json), ...Object.keys(now.json)])].filter(
    (key) =>
      !TOLD_APART.includes(key) && isRead(key) && !sameJson(own(old.json, key) ?? null, own(now.json, key) ?? null),
  );
  if (keys.length > 0 && old.origin === now.origin) yield change('served', 'keys', `${codeList(keys)} changed`);
  if (!old.handler || !now.handler) return;
  for (const shift of newReach(now.title, old.handler, now.handler, (key, param) =>
    placeOf(server, now, key, param ?? ''),
  ))
    yield { ...shift, brief: shift.message };
}
