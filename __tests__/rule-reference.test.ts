import { expect, it } from 'vitest';
import { groupBy } from '../src/model/collections.js';
import { renderTerminal } from '../src/report/terminal.js';
import { allRules } from '../src/rules/index.js';
import { casesFor } from './support/fixtures.js';

const INTRODUCTION = `# Rules

<!-- Written by \`npx vitest run rule-reference --update\` from the rules and their fixtures. -->

\`toolcharter explain RULE\` prints a rule's page. \`rules\` in \`toolcharter.yml\` changes its level. The rules of the
built-in packs are in [policies.md](policies.md).
`;

async function section({ id, severity, summary, explanation }) {
  const report = await casesFor(id)
    .find(({ outcome }) => outcome === 'fail')!
    .check();
  const findings = report.findings.filter(({ rule }) => rule === id).slice(0, 1);
  const [example] = renderTerminal({ ...report, findings }, { color: false }).split('\n\n');
  return `### ${id}\n\n${summary} Level: ${severity}.\n\n${explanation}\n\n\`\`\`text\n${example}\n\`\`\`\n`;
}

it('docs/rules.md is fresh', async () => {
  const parts = [INTRODUCTION];
  for (const [family, rules] of groupBy(allRules, ({ id }) => id.split('/')[0])) {
    parts.push(`## ${family}\n`, ...(await Promise.all(rules.map(section))));
  }
  await expect(parts.join('\n')).toMatchFileSnapshot('../docs/rules.md');
});
