// The fixes for differences in parameters, results and their fields. Differences with one cause carry the same fix.
import { draftField, draftType } from '../../drafts/draft-type.js';
import { aliasNamed } from '../../fixes/aliases.js';
import { compatibleFixes, editsOf, keyOfEdit } from '../../fixes/apply.js';
import { renameEntries } from '../../fixes/baseline-entries.js';
import { addField, addParam, mentionsOf, removeField, renameField, toggleOptional } from '../../fixes/fields.js';
import { nodesRound } from '../../fixes/syntax.js';
import { changeBetween, holdsGuard, isGuarded, isNull, leafKindsOf } from '../../fixes/type-change.js';
import { retype } from '../../fixes/types.js';
import type { Syntax } from '../../language/syntax.js';
import { addTo, groupBy, memoised } from '../../model/collections.js';
import type { Edit, Fix } from '../../model/fix.js';
import { printType } from '../../model/print.js';
import { type Project, subjectOf } from '../../model/project.js';
import { isWithin } from '../../model/source.js';
import { type Field, fieldsWithin, isNullable, layersOf, membersOf, type Type } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { nameLikeness, overlap } from '../change/likeness.js';
import { parametersOf } from '../parameters.js';
import { differencesOf, type Drift, resultDifferencesOf } from './differences.js';
import { findRenames, isExtension, isRespelling } from './renames.js';
import { pairObjects } from './union-objects.js';

type Of<Kind extends Drift['kind']> = Drift & { readonly kind: Kind };

/** A fix, and the differences that it mends. */
type Offer = readonly [Fix, ...Drift[]];

export const fieldFixesOf = memoised((project: Project): ReadonlyMap<Drift, readonly Fix[]> => {
  const drifts = [...differencesOf(project), ...resultDifferencesOf(project)];
  const offers = [...groupBy(drifts, ({ tool }) => tool).values()].flatMap((own) => offersFor(project, own));
  const fixes = new Map<Drift, Fix[]>();
  for (const [fix, ...mended] of withSharedTypesAgreed(project, offers))
    for (const drift of mended) addTo(fixes, drift, fix);
  return fixes;
});

/** `own` are one tool's. */
function offersFor(project: Project, own: readonly Drift[]): Offer[] {
  return [
    ...[...groupBy(own, siblingsKey).values()].flatMap((siblings) => presenceOffers(project, siblings)),
    ...own.flatMap((drift) => (drift.kind === 'optional' ? [optionalOffer(drift)] : [])),
    ...[...groupBy(own, (drift) => 'type' in drift && drift.type).values()].flatMap((same) =>
      typeOffers(project, same),
    ),
  ];
}

function ownNameOf(drift: Drift): string {
  return drift.kind === 'undeclared' ? drift.served.name : drift.field.name;
}

function siblingsKey(drift: Drift): string {
  return `${drift.isResult}${drift.name.slice(0, drift.name.length - ownNameOf(drift).length)}`;
}

function titleOf({ tool, name, isResult }: Drift, preposition = 'of'): string {
  const owner = `${isResult ? 'the result of ' : ''}${code(tool.name)}`;
  return isResult && name === '' ? owner : `${code(name)} ${preposition} ${owner}`;
}

function optionalOffer(drift: Of<'optional'>): Offer {
  const title = `make ${titleOf(drift)} ${drift.field.optional ? 'required' : 'optional'}`;
  return [{ title, edits: [toggleOptional(drift.field)], isAutomatic: true }, drift];
}

/** Something besides its own line reads it: an `enforces` clause, or a scope's condition. */
function readersOf({ contract, field }: Of<'unserved'>): { isEnforced: boolean; isScoped: boolean } {
  const isParam = contract.params.includes(field);
  const lines = contract.scopes.flat().flatMap(({ permissions }) => permissions);
  return {
    isEnforced: isParam && contract.enforces.length > 0 && mentionsOf(contract, field).length > 0,
    isScoped: isParam && lines.some(({ variable }) => variable === field.name),
  };
}

/** A guarded value can still be sent: its object now takes any field, or its name turns up unguarded at another depth. */
function mayRemain({ tool, contract, field, siblings, isResult }: Of<'unserved'>): boolean {
  if (!holdsGuard(field)) return false;
  if (siblings.length === 0 && !contract.params.includes(field)) return true;
  const guarded = [...fieldsWithin([field])].flatMap(([, inner]) => (isGuarded(inner.type) ? inner.name : []));
  return (
    !isResult &&
    parametersOf(tool).some(
      ({ served, field: now }) => served && guarded.includes(served.name) && !(now && holdsGuard(now)),
    )
  );
}

const kindsServed = memoised(({ served }: Of<'undeclared'>) => leafKindsOf(draftType(served)));

function couldBe(old: Of<'unserved'>, now: Of<'undeclared'>): boolean {
  const [was, is] = [leafKindsOf(old.field.type), kindsServed(now)];
  return was.has('json') || is.has('json') || overlap(was, is) > 0;
}

function scoreOf(old: Of<'unserved'>, now: Of<'undeclared'>): number {
  const [was, is] = [old.field.name, now.served.name];
  const isAlike = isRespelling(was, is) || (isExtension(was, is) && couldBe(old, now));
  return isAlike ? 1 + nameLikeness(was, is) + Number(couldBe(old, now)) : 0;
}

function presenceOffers({ program, baseline }: Project, siblings: readonly Drift[]): Offer[] {
  const olds = siblings.filter((drift) => drift.kind === 'unserved');
  const news = siblings.filter((drift) => drift.kind === 'undeclared');
  const isRead = (old: Of<'unserved'>): boolean => Object.values(readersOf(old)).includes(true);
  const { followed, open } = findRenames(olds, news, {
    scoreOf,
    couldBe,
    isGuarded: (old) => holdsGuard(old.field) || isRead(old),
  });
  const rename = (old: Of<'unserved'>, now: Of<'undeclared'>, isSure: boolean): Offer => {
    const { tool, contract, field, name, isResult } = old;
    const path = isResult ? undefined : contract.params.includes(field) ? [name] : name.split('.');
    const edits = [
      ...renameField(program, contract, field, now.served.name, path),
      ...(isResult ? [] : renameEntries(baseline, subjectOf(tool, name), now.name)),
    ];
    const title = `rename ${titleOf(old)} to ${code(now.served.name)}`;
    return [{ title, edits, isAutomatic: isSure && !readersOf(old).isScoped }, old, now];
  };
  const renames = [
    ...[...followed].map(([old, now]) => rename(old, now, true)),
    ...[...open].flatMap(([old, candidates]) => candidates.slice(0, 5).map((now) => rename(old, now, false))),
  ];
  const settled = new Set<Drift>([...followed, ...open].flat(2));
  const removals = olds.map((old): Offer => {
    const isAutomatic = !settled.has(old) && !isRead(old) && !mayRemain(old);
    return [{ title: `remove ${titleOf(old, 'from')}`, edits: removeField(old.field), isAutomatic }, old];
  });
  const additions = news.map((now): Offer => {
    const { tool, contract, name, served, declared, isResult } = now;
    const drafted = draftField(served, isResult ? undefined : { tool, name });
    const edit = declared === contract.params ? addParam(contract, drafted) : addField(declared[0]!, drafted);
    return [{ title: `add ${titleOf(now, 'to')}`, edits: [edit], isAutomatic: !settled.has(now) }, now];
  });
  return [...renames, ...removals, ...additions];
}

const NULL: Type = { kind: 'null' };

/** `same` are about one part of one field's type, or else about no type at all. */
function typeOffers(project: Project, same: readonly Drift[]): Offer[] {
  return [...groupBy(same, ({ name, isResult }) => `${isResult}${name}`).values()].flatMap((drifts): Offer[] => {
    const drift = drifts.find(({ kind }) => kind === 'type') ?? drifts[0]!;
    if (!('type' in drift)) return [];
    const { tool, name, field, type, shape, isResult } = drift;
    const [text] = layersOf(type).flatMap((layer) =>
      layer.kind === 'string' ? [{ ...layer, bindings: undefined }] : [],
    );
    const served = draftType(shape, isResult ? undefined : { tool, name }, text);
    let change = changeBetween(type, served);
    if (drift.kind === 'nullable')
      change = isNullable(type) ? { lost: [NULL], gained: [] } : { lost: [], gained: [NULL] };
    else if (membersOf(type).some(({ kind }) => kind === 'json')) return [];
    else if ([...change.lost, ...change.gained].every(isNull)) {
      // Then it is the objects of a union that do not pair off.
      const { inside, lost, gained } = pairObjects(drift);
      if (inside.length > 0) return offersInside(project, drifts, inside);
      const rest = draftType({ ...shape, variants: () => gained }, isResult ? undefined : { tool, name }, text);
      change = { lost, gained: gained.length > 0 ? membersOf(rest) : [] };
    }
    const edits = retype(project.contractFiles, field, type, change);
    if (!edits?.length) return [];
    const what = `${type === field.type ? '' : 'an element of '}${titleOf(drift)}`;
    const nullTitle = isNullable(type) ? `refuse \`null\` for ${what}` : `allow \`null\` for ${what}`;
    const title = drift.kind === 'type' ? `retype ${what} as ${code(printType(served), 80)}` : nullTitle;
    return [[{ title, edits, isAutomatic: true }, ...drifts]];
  });
}

/** A finding has one automatic fix, so those inside a union's objects are made as one. */
function offersInside(project: Project, drifts: readonly Drift[], inside: readonly Drift[][]): Offer[] {
  const offers = inside.flatMap((own) => offersFor(project, own));
  const fixes = compatibleFixes(offers.flatMap(([fix]) => (fix.isAutomatic ? fix : [])));
  const title = fixes.map((fix) => fix.title).join(', ');
  return fixes.length === 0 ? [] : [[{ title, edits: editsOf(fixes), isAutomatic: true }, ...drifts]];
}

/** How many parameters, results and fields use each named type. */
const usesOf = memoised(({ tools, contractFiles }: Project) => {
  const fields = tools.flatMap(({ contract }): Field[] => {
    const result = contract?.returns && { ...contract.returns, name: '', optional: false };
    return [...fieldsWithin([...(contract?.params ?? []), ...(result ? [result] : [])])].map(([, field]) => field);
  });
  const uses = fields.flatMap(({ type, at }) =>
    [...new Set(layersOf(type).flatMap(({ names = [] }) => names))].map(
      (name) => aliasNamed(contractFiles, at.file, name)?.alias,
    ),
  );
  return groupBy(uses, (alias) => alias);
});

/** An edit to a named type is automatic only if each use of the type calls for it. */
function withSharedTypesAgreed(project: Project, offers: readonly Offer[]): Offer[] {
  const aliasOf = ({ at }: Edit): Syntax<'TypeAlias'> | undefined => {
    const declaration = nodesRound(at).at(-1) ?? nodesRound({ ...at, start: at.start - 1 }).at(-1);
    if (declaration?.$type !== 'TypeAlias') return undefined;
    return aliasNamed(project.contractFiles, at.file, declaration.name.text)?.alias ?? declaration;
  };
  const sharedEdits = ([{ edits }, drift]: Offer): Edit[] =>
    edits.filter((edit) => !isWithin(edit.at, drift!.contract.extent) && aliasOf(edit) !== undefined);
  const votes = groupBy(
    offers.flatMap((offer) => (offer[0].isAutomatic ? sharedEdits(offer) : [])),
    keyOfEdit,
  );
  return offers.map((offer) => {
    const [fix, ...drifts] = offer;
    const isAgreed = (edit: Edit): boolean =>
      (votes.get(keyOfEdit(edit))?.length ?? 0) >= (usesOf(project).get(aliasOf(edit))?.length ?? 0);
    return sharedEdits(offer).every(isAgreed) ? offer : [{ ...fix, isAutomatic: false }, ...drifts];
  });
}
