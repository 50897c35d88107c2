import type { Expression } from '../../model/expression.js';
import { JSON_TYPE, membersOf, unionOf } from '../../model/type.js';
import { codeList } from '../../model/wording.js';
import { nameIn, type Syntax } from '../syntax.js';
import { MEMBERS } from '../vocabulary.js';
import { describeType, sortOf } from './assignable.js';
import { type Applied, checkArguments } from './calls.js';
import { noteConstants } from './constants.js';
import type { Names } from './expressions.js';
import type { Site } from './site.js';
import type { Typed } from './values.js';

export interface MemberUse extends Omit<Applied, 'parts'> {
  readonly name: Pick<Syntax<'Name'>, 'text' | 'start' | 'end'>;
  readonly called: boolean;
}

export function lowerMember(site: Site, target: Typed, use: MemberUse, names: Names): Typed {
  const name = nameIn(use.name);
  const sort = sortOf(target.type);
  const property: Expression = { kind: 'property', target: target.expression, name };
  if (sort === 'json' && !use.called) return { expression: property, type: JSON_TYPE };

  if (sort === 'object' && target.type.kind !== 'level' && !use.called) {
    const fields = membersOf(target.type).flatMap((member) => (member.kind === 'object' ? member.fields : []));
    if (fields.length === 0) return { expression: property, type: JSON_TYPE };
    const matches = fields.filter((field) => field.name === name);
    for (const { at } of matches) site.resolved(use.name, at);
    if (matches.length > 0) return { expression: property, type: unionOf(matches.map(({ type }) => type)) };
    const known = fields.map((field) => field.name);
    site.unknown('field', use.name, () => known, `the fields are ${codeList(known)}`);
  }

  const members = sort in MEMBERS ? MEMBERS[sort as keyof typeof MEMBERS] : undefined;
  const member = members?.get(name);
  if (!member) {
    const owner = sort === 'string' && (['Path', 'URL'] as const).find((meaning) => MEMBERS[meaning].has(name));
    const known = [...(members?.keys() ?? [])];
    const listing = known.length > 0 ? `its members are ${codeList(known, 'and', 20)}` : 'it has no members';
    site.unknown(
      `member of ${describeType(target.type)}:`,
      use.name,
      () => known,
      owner ? `declare the value as \`${owner}\`` : listing,
    );
  }
  site.resolved(use.name, 'member');
  const args = checkArguments(site, name, member.params, use, names);
  const expression: Expression =
    'member' in member.lowersTo
      ? { kind: 'member', member: member.lowersTo.member, target: target.expression, args }
      : { kind: 'builtin', name: member.lowersTo.builtin, args: [target.expression, ...args] };
  noteConstants(site, expression, use.args);
  return { expression, type: member.result };
}
