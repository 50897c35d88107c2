// The grammar's top. Names are resolved in lower/, and parse.ts has bounded the depth of brackets.
import type { Keyword } from '../keywords.js';
import { type Cursor, Mismatch, NONE, type Rule, rule } from './cursor.js';
import { application, expression, identifier, literal, name, objectValue, value } from './expressions.js';
import type { Syntax } from './nodes.js';
import { field, type, withComma } from './types.js';

/** The rule of whichever keyword comes next, if one does. That rule takes the keyword. */
function byKeyword<Node>(rules: Partial<Record<Keyword, Rule<Node>>>): Rule<Node | undefined> {
  const choices = Object.entries(rules) as [Keyword, Rule<Node>][];
  return (c) => choices.find(([keyword]) => c.is(keyword))?.[1](c);
}

function afterKeyword<Node>(c: Cursor, item: Rule<Node>): Node {
  c.take();
  return item(c);
}

// Tools

const param = rule('Param', (c) => ({ field: afterKeyword(c, field) }));

const requirement = rule('Requirement', (c) => ({
  alternatives: c.separated('or', name),
  constraints: c.accept('with') ? c.separated('and', identifier) : NONE,
}));

const clause = byKeyword<Syntax<'Clause'>>({
  param,
  parameter: param,
  effect: rule('EffectClause', (c) => ({ effects: c.separated(',', identifier, afterKeyword(c, identifier)) })),
  requires: rule('RequiresClause', (c) => ({
    requirements: c.separated(',', requirement, afterKeyword(c, requirement)),
  })),
  sensitivity: rule('SensitivityClause', (c) => ({ level: afterKeyword(c, identifier) })),
  performs: rule('PerformsClause', (c) => ({ operations: c.separated(',', name, afterKeyword(c, name)) })),
  enforces: rule('EnforcesClause', (c) => {
    const parts = { application: afterKeyword(c, application) };
    if (!c.accept('between')) return parts;
    return { ...parts, source: c.after('(', name), destination: c.after(',', () => c.until(')', name)) };
  }),
  returns: rule('ReturnsClause', (c) => ({ type: afterKeyword(c, type) })),
});

const tool = rule('Tool', (c) => ({ name: afterKeyword(c, name), clauses: c.block(clause) }));

// Constraints and capabilities

const variable = rule('Variable', (c) => ({ name: identifier(c), type: c.after(':', type) }));

const constraint = rule('Constraint', (c) => ({
  name: afterKeyword(c, identifier),
  params: c.accept('(') ? c.list(')', variable) : NONE,
  body: c.after('{', () => c.until('}', expression)),
}));

const capabilityField = rule('CapabilityField', (c) => ({
  name: name(c),
  type: c.after(':', type),
  value: c.ifAfter('=', value),
}));

function member(c: Cursor): Syntax<'Constraint' | 'CapabilityField'> | undefined {
  if (c.is('constraint') && c.tokens[c.index + 1]?.text !== ':') return constraint(c);
  return c.isName ? withComma(c, capabilityField) : undefined;
}

const capability = rule('Capability', (c) => {
  const [named, members] = [afterKeyword(c, identifier), c.block(member)];
  return {
    name: named,
    fields: members.filter((node) => node.$type === 'CapabilityField'),
    constraints: members.filter((node) => node.$type === 'Constraint'),
  };
});

// Scopes

const permission = rule('Permission', (c) => {
  const operation = afterKeyword(c, name);
  if (!c.accept('(')) return { operation };
  return c.until(')', () =>
    c.isName ? { operation, variable: name(c), condition: c.ifAfter('where', expression) } : { operation },
  );
});

const scopeEntry = byKeyword<Syntax<'Name' | 'Identifier' | 'Permission'>>({
  extends: (c) => afterKeyword(c, name),
  max_sensitivity: (c) => afterKeyword(c, identifier),
  allows: permission,
});

const scope = rule('Scope', (c) => {
  const [named, entries] = [afterKeyword(c, name), c.block(scopeEntry)];
  return {
    name: named,
    parents: entries.filter((node) => node.$type === 'Name'),
    ceilings: entries.filter((node) => node.$type === 'Identifier'),
    permissions: entries.filter((node) => node.$type === 'Permission'),
  };
});

// Policies and tests

const statement = rule('Statement', (c) => {
  const head = {
    quantifier: c.acceptAny(['all', 'no']) ?? c.fail('`all` or `no`'),
    subjects: identifier(c),
    filter: c.ifAfter('with', expression),
  };
  return c.accept('require')
    ? { ...head, requirement: expression(c) }
    : { ...head, enforced: c.ifAfter('enforce', application) };
});

const policyRule = rule('PolicyRule', (c) => ({
  name: c.accept('rule') ? c.until(':', name) : undefined,
  warn: c.accept('warn'),
  statement: statement(c),
  because: c.ifAfter('because', literal),
}));

const policyEntry = byKeyword({ rule: policyRule, warn: policyRule, all: policyRule, no: policyRule });

const policy = rule('Policy', (c) => ({ name: afterKeyword(c, name), rules: c.block(policyEntry) }));

const callClaim = rule('CallClaim', (c) => ({
  verb: c.acceptAny(['accepts', 'rejects'])!,
  tool: name(c),
  values: objectValue(c),
}));

const ruleClaim = rule('RuleClaim', (c) => ({
  verb: c.acceptAny(['violates', 'satisfies'])!,
  policy: name(c),
  rule: c.after('.', name),
}));

const testEntry = byKeyword<Syntax<'Tool' | 'Claim'>>({
  tool,
  accepts: callClaim,
  rejects: callClaim,
  violates: ruleClaim,
  satisfies: ruleClaim,
});

const test = rule('Test', (c) => {
  const [named, entries] = [afterKeyword(c, name), c.block(testEntry)];
  return {
    name: named,
    tools: entries.filter((node) => node.$type === 'Tool'),
    claims: entries.filter((node) => node.$type !== 'Tool'),
  };
});

const declaration = byKeyword<Syntax<'Declaration'>>({
  tool,
  constraint,
  capability,
  resource: capability,
  type: rule('TypeAlias', (c) => ({ name: afterKeyword(c, identifier), type: c.after('=', type) })),
  scope,
  sensitivity_level: rule('Scale', (c) => ({ levels: c.separated('>', identifier, afterKeyword(c, identifier)) })),
  sensitivity: rule('DataClass', (c) => ({ name: afterKeyword(c, identifier), level: c.after('=', identifier) })),
  policy,
  test,
});

/** All that the cursor holds, or where it stops making sense. */
export function declarationsIn(c: Cursor): Syntax<'Declaration'>[] | Mismatch {
  const nodes: Syntax<'Declaration'>[] = [];
  try {
    for (let node = declaration(c); node; node = declaration(c)) nodes.push(node);
    return c.token ? c.fail('a declaration') : nodes;
  } catch (error) {
    if (error instanceof Mismatch) return error;
    throw error;
  }
}
