import type { Claim, ContractTest, ToolContract } from '../../model/contract.js';
import { type Field, fieldsOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { type Extent, nameIn, type Syntax } from '../syntax.js';
import { declaredPolicy } from './policies.js';
import type { Site } from './site.js';
import type { Declared } from './symbols.js';
import { lowerTool } from './tools.js';
import { objectOf } from './values.js';

export function declaredTool(from: Site, symbol: Declared<'tool'>, use: Extent): ToolContract {
  return from.once(symbol, use, lowerTool);
}

/** Claims about something that has errors are dropped: those errors already fail the check. */
export function lowerTest(site: Site, node: Syntax<'Test'>): ContractTest {
  site.distinct(
    'tool',
    node.tools.map(({ name }) => name),
  );
  const name = nameIn(node.name);
  if (node.claims.length === 0) {
    site.fail(
      'contract/clause',
      node.name,
      `the test ${code(name)} claims nothing`,
      'add `accepts`, `rejects`, `violates` or `satisfies`',
    );
  }
  const tools = node.tools.map((tool) => lowerTool(site, tool));
  const claims = node.claims.flatMap((claim) => site.attempt(() => lowerClaim(site, claim, tools)) ?? []);
  return { name, tools, claims, at: site.span(node.name) };
}

function lowerClaim(site: Site, node: Syntax<'Claim'>, tools: readonly ToolContract[]): Claim | undefined {
  const at = site.span(node);
  if (node.$type === 'CallClaim') {
    const local = tools.find(({ name }) => name === nameIn(node.tool));
    if (local) site.resolved(node.tool, local.at);
    const tool =
      local ??
      declaredTool(
        site,
        site.need(
          ['tool'],
          node.tool,
          tools.map(({ name }) => name),
        ),
        node.tool,
      );
    resolveKeys(site, node.values, tool.params);
    const values = objectOf(site, node.values);
    return tool.broken ? undefined : { kind: node.verb, tool, values, at };
  }
  if (tools.length === 0) {
    site.fail(
      'contract/clause',
      node,
      `\`${node.verb}\` is about the tools declared in its test, and there are none`,
      'declare a `tool` inside the test',
    );
  }
  // One policy may be spread over several blocks.
  const blocks = site.lowering.symbols.lookUp(site.unit, ['policy'], nameIn(node.policy));
  if (blocks.length === 0) site.unknownSymbol(['policy'], node.policy, []);
  for (const { at: declaredAt } of blocks) site.resolved(node.policy, declaredAt);
  const rules = new Map(blocks.flatMap((block) => [...declaredPolicy(site, block, node.policy)]));
  if (!rules.has(nameIn(node.rule))) site.unknown('rule', node.rule, () => rules.keys(), 'name a rule of this policy');
  const rule = rules.get(nameIn(node.rule));
  if (rule) site.resolved(node.rule, rule.at);
  return rule && !tools.some(({ broken }) => broken) ? { kind: node.verb, rule, at } : undefined;
}

/** A key that names no field is no error: the call is rejected for it. */
function resolveKeys(site: Site, node: Syntax<'Value'>, fields: readonly Field[]): void {
  if (node.$type === 'ListValue') for (const item of node.items) resolveKeys(site, item, fields);
  if (node.$type !== 'ObjectValue') return;
  for (const { key, value } of node.entries) {
    for (const field of fields.filter(({ name }) => name === nameIn(key))) {
      site.resolved(key, field.at);
      resolveKeys(site, value, fieldsOf(field.type));
    }
  }
}
