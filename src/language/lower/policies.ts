import { isOneOf } from '../../model/collections.js';
import { callOf, type Expression, type FactName, factsReadBy, nameOf } from '../../model/expression.js';
import { type Demand, type PolicyRule, SUBJECT_KINDS, type SubjectKind } from '../../model/policy.js';
import { code, codeList, oneLine } from '../../model/wording.js';
import { scan } from '../scanner.js';
import { isSpaced } from '../spacing.js';
import { type Extent, nameIn, type Syntax } from '../syntax.js';
import { POLICY_FACTS } from '../vocabulary.js';
import { lowerArguments, paramTypesOf, resolveCallee } from './calls.js';
import { lowerCondition, type Names } from './expressions.js';
import type { Site } from './site.js';
import { checkExpressionSize } from './size.js';
import type { Declared } from './symbols.js';
import { scalarOf } from './values.js';

/** Each rule by name; undefined for one that has errors. */
export type PolicyRules = ReadonlyMap<string, PolicyRule | undefined>;

const FACTS_FROM_CONTRACTS = new Set<FactName>([
  'tool_output.sensitivity',
  'granted_scope.max_sensitivity',
  ...Object.values(POLICY_FACTS).flatMap((facts) =>
    [...facts.values()].flatMap((fact) => ('fact' in fact && fact.fromContract ? [fact.fact] : [])),
  ),
]);

export function declaredPolicy(from: Site, symbol: Declared<'policy'>, use: Extent): PolicyRules {
  return from.once(symbol, use, (site, node) => {
    checkIdPart(site, node.name);
    const rules = new Map<string, PolicyRule | undefined>();
    for (const rule of node.rules) {
      const name = rule.name ? nameIn(rule.name) : nameFromWords(site, rule.statement, rules);
      if (rules.has(name))
        site.report('contract/duplicate', rule.name!, `the rule ${code(name)} is given twice`, 'remove or rename one');
      else
        rules.set(
          name,
          site.attempt(() => lowerRule(site, `policy/${symbol.name}/${name}`, rule)),
        );
    }
    return rules;
  });
}

/** Ids appear in logs, configuration and URLs, so their parts are kept plain. */
function checkIdPart(site: Site, node: Syntax<'Name'>): void {
  if (/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,99}$/u.test(nameIn(node))) return;
  site.fail(
    'contract/clause',
    node,
    `${code(nameIn(node))} cannot be part of a rule id`,
    'use up to 100 letters, digits, `_`, `-` and `.`',
  );
}

/** The words of a part of a file, whatever its comments and layout. */
function wordsOf(site: Site, node: Extent): string {
  const tokens = [...scan(site.text(node))].filter(({ kind }) => kind !== 'comment');
  return tokens.map(({ text }, index) => (isSpaced(tokens, index) ? ` ${text}` : text)).join('');
}

function nameFromWords(site: Site, statement: Extent, taken: PolicyRules): string {
  const words = (wordsOf(site, statement).match(/[\p{L}\p{N}_]+/gu) ?? []).join('_').slice(0, 100);
  let name = words;
  for (let count = 2; taken.has(name); count++) name = `${words}_${count}`;
  return name;
}

function lowerRule(site: Site, id: string, node: Syntax<'PolicyRule'>): PolicyRule {
  const { statement } = node;
  if (node.name) checkIdPart(site, node.name);
  const subjects = statement.subjects.text;
  if (!isOneOf(SUBJECT_KINDS, subjects))
    site.unknown('subjects', statement.subjects, () => SUBJECT_KINDS, `use ${codeList(SUBJECT_KINDS, 'or')}`);
  site.resolved(statement.subjects, 'subjects');
  const names: Names = { variables: new Map(), facts: subjects };
  const filter = statement.filter && lowerCondition(site, statement.filter, names);
  const demand = lowerDemand(site, statement, subjects, names);

  const conditions = [filter, demand.kind === 'require' ? demand.condition : undefined].filter(
    (condition) => condition !== undefined,
  );
  checkExpressionSize(site, statement.subjects, { kind: 'and', operands: conditions });
  const facts = [...factsReadBy(...conditions)];
  if (facts.includes('data.sensitivity') || facts.includes('user')) {
    site.fail(
      'contract/type',
      statement,
      'this rule reads `user` or `data`, which only a call has',
      'put the constraint in an `enforces` clause or a scope',
    );
  }
  const because = node.because && scalarOf(site, node.because);
  if (node.because && typeof because !== 'string')
    site.fail('contract/type', node.because, '`because` takes a string', 'put the reason in double quotes');
  const { home } = site.unit;
  return {
    id,
    severity: node.warn ? 'warning' : 'error',
    subjects,
    filter,
    demand,
    because: typeof because === 'string' ? oneLine(because) : undefined,
    text: wordsOf(site, statement),
    readsContracts: demand.kind === 'enforce' || facts.some((fact) => FACTS_FROM_CONTRACTS.has(fact)),
    source: home.source,
    locked: home.source !== undefined && home.locked,
    doc: site.doc(node),
    at: site.span(node.name ?? statement),
  };
}

function lowerDemand(site: Site, statement: Syntax<'Statement'>, subjects: SubjectKind, names: Names): Demand {
  const { quantifier, filter, requirement, enforced } = statement;
  if (quantifier === 'no') {
    if (filter && !requirement && !enforced) return { kind: 'forbid' };
    site.fail(
      'contract/clause',
      statement,
      'a `no` rule has `with` and nothing more',
      'write it as in `no tools with effect(exec)`',
    );
  }
  if (requirement)
    return { kind: 'require', condition: lowerCondition(site, requirement, names), text: wordsOf(site, requirement) };
  if (!enforced)
    site.fail(
      'contract/clause',
      statement,
      'an `all` rule needs `require` or `enforce`',
      'write it as in `all tools require human_approval`',
    );

  const callee = resolveCallee(site, enforced.reference.parts);
  const text = wordsOf(site, enforced);
  const arity = paramTypesOf(callee).length;
  const plainArguments = (implicit: 0 | 1): readonly Expression[] =>
    lowerArguments(site, callee, enforced, { variables: new Map() }, implicit).args;
  if (subjects === 'tools') {
    if (arity > 0 && !enforced.called) {
      site.fail(
        'contract/type',
        enforced,
        `${code(nameOf(callee))} judges a value, which a tool is not`,
        'write `all params`, or enforce a constraint without arguments',
      );
    }
    return { kind: 'require', condition: callOf(callee, plainArguments(0)), text };
  }
  if (subjects !== 'params')
    site.fail('contract/clause', enforced, `\`enforce\` does not apply to ${subjects}`, 'use `require`');
  if (arity === 0)
    site.fail(
      'contract/type',
      enforced,
      `${code(nameOf(callee))} takes no value`,
      'write `all tools`, or enforce a constraint with an argument',
    );
  return {
    kind: 'enforce',
    enforcement: { callee, args: enforced.called || arity === 1 ? plainArguments(1) : undefined },
    text,
  };
}
