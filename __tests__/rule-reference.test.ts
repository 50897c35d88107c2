import { expect, it } from 'vitest';
import { groupBy } from '../src/model/collections.js';
import { allRules } from '../src/rules/index.js';
import { casesFor } from './support/fixtures.js';

const INTRODUCTION = `# Rules

<!-- Written by \`npx vitest run rule-reference --update\` from the rules and their fixtures. -->

Each level links to an example of the finding. \`rules\` in \`toolcharter.yml\` changes a level, and \`toolcharter explain RULE\`
prints a rule's text. The rules of the built-in packs are in [policies.md](policies.md#built-in-packs).
`;

function section({ id, severity, summary, explanation }) {
  const { name } = casesFor(id).find(({ outcome }) => outcome === 'fail')!;
  return `### ${id}\n\n[${severity}](../__tests__/fixtures/${id}/${name}/expected.txt): ${summary} ${explanation}\n`;
}

it('docs/rules.md is fresh', async () => {
  const parts = [INTRODUCTION];
  for (const [family, rules] of groupBy(allRules, ({ id }) => id.split('/')[0])) {
    parts.push(`## ${family}\n`, ...rules.map(section));
  }
  await expect(parts.join('\n')).toMatchFileSnapshot('../docs/rules.md');
});
