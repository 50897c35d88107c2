// What the schema and the handler's own checks add to a parameter's declared type.
import { VALUE } from '../constraints/values.js';
import { memoised } from '../model/collections.js';
import type { Enforcement } from '../model/policy.js';
import { type Expression, literal } from '../model/expression.js';
import type { Sink } from '../model/handler.js';
import type { Tool } from '../model/project.js';
import type { Span } from '../model/source.js';
import { type Binding, JSON_TYPE, membersOf, type Type, unionOf } from '../model/type.js';
import { admittedBy } from '../schemas/admitted.js';
import { servedFieldsWithin } from '../schemas/fields.js';
import { plainSchemaOf } from '../schemas/plain.js';
import type { Shape } from '../schemas/shape.js';
import { BARE_DEMANDS, type Bound, boundsOf, FROM_SETTING, usesOf } from './confinement.js';
import { shapeOfInput, validatedBy } from './entry.js';
import { anyOf, isOfKind, lowered } from './lower.js';

/** A value that only the host knows, as a capability's field is. */
const SETTING: Expression = { kind: 'field', capability: 'server', name: 'setting' };

const fieldsOf = memoised((root: Shape) => new Map([...servedFieldsWithin(root)].toReversed()));

function servedType(root: Shape, param: string, at: Span): Type {
  const shape = fieldsOf(root).get(param);
  return shape ? admittedBy(plainSchemaOf(shape), at).type : JSON_TYPE;
}

/** Admits all that both do. The constraints of an object's fields are left to those fields. */
function meet(declared: Type, served: Type): Type {
  if (declared.kind === 'union') return unionOf(declared.members.map((member) => meet(member, served)));
  const kind = declared.kind === 'int' ? 'number' : declared.kind;
  const alike = membersOf(served).filter(
    (member) =>
      kind === 'json' ||
      (kind === 'string' || kind === 'number'
        ? isOfKind(member, kind)
        : member.kind === kind || member.kind === 'json'),
  );
  const both = alike.map((member): Type => {
    const bindings = [...(declared.bindings ?? []), ...(member.bindings ?? [])];
    if (declared.kind === 'list' && member.kind === 'list')
      return { ...declared, bindings, element: meet(declared.element, member.element) };
    return { ...(declared.kind === 'json' || member.kind === 'int' ? member : declared), bindings };
  });
  return both.length > 0 ? unionOf(both) : declared;
}

export function withSchema(declared: Type, tool: Tool, param: string, at: Span): Type {
  const validated = validatedBy(tool);
  return validated ? meet(declared, servedType(shapeOfInput(validated), param, at)) : declared;
}

function confinedTo(callee: 'within' | 'hosts', bounds: readonly Bound[] | undefined): Expression | undefined {
  const argumentFor = (bound: Bound): Expression =>
    bound === FROM_SETTING ? SETTING : callee === 'within' ? literal(bound) : { kind: 'list', items: [literal(bound)] };
  return bounds && anyOf(bounds.map((bound) => ({ kind: 'builtin', name: callee, args: [VALUE, argumentFor(bound)] })));
}

/** With the checks that stand ahead of every use. */
export function withChecks(declared: Type, tool: Tool, param: string, at: Span, isElement = false): Type {
  const uses = usesOf(tool, param);
  if (uses.length === 0) return declared;
  if (declared.kind === 'union')
    return unionOf(declared.members.map((member) => withChecks(member, tool, param, at, isElement)));
  const kind = declared.kind === 'int' ? 'number' : declared.kind;
  if (kind !== 'list' && kind !== 'string' && kind !== 'number') return declared;
  const tested = anyOf(uses.map(({ conditions }) => lowered(conditions, { param, kind, isElement, at })));
  const bounds =
    kind === 'string'
      ? [confinedTo('within', boundsOf(tool, param, 'file')), confinedTo('hosts', boundsOf(tool, param, 'url'))]
      : [];
  const added = [tested, ...bounds].flatMap((body): Binding[] =>
    body ? [{ callee: { name: 'checked', params: [{ name: 'value', type: JSON_TYPE }], body, at }, args: [], at }] : [],
  );
  const bindings = [...(declared.bindings ?? []), ...added];
  return declared.kind === 'list'
    ? { ...declared, bindings, element: withChecks(declared.element, tool, param, at, true) }
    : { ...declared, bindings };
}

export function sinkOf({ callee }: Enforcement): Sink | undefined {
  return (Object.keys(BARE_DEMANDS) as Sink[]).find((sink) => BARE_DEMANDS[sink] === callee);
}

/** A demand without arguments is met by a sound check against any root or host, or by a `checks` entry. */
export function meetsBare(tool: Tool, param: string, enforcement: Enforcement): boolean {
  const sink = sinkOf(enforcement);
  return sink !== undefined && !enforcement.args?.length && boundsOf(tool, param, sink) !== undefined;
}
