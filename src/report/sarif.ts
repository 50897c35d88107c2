import { posix } from 'node:path';
import { groupBy } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import { fixesOf } from '../model/fix.js';
import { VERSION } from '../model/generated/version.js';
import type { Report } from '../model/report.js';
import { positionAt, type Span } from '../model/source.js';
import { visible } from '../model/wording.js';
import { allRules } from '../rules/index.js';
import type { RenderOptions } from './formats.js';
import { linesOf, wayOf } from './summary.js';

// Code scanning's limits.
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1000;

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;

/** Waived and baselined findings are left out, since code scanning would open alerts for them. */
export function renderSarif(report: Report, { folder = '' }: Pick<RenderOptions, 'folder'>): string {
  const errorsFirst = (a: Finding, b: Finding): number =>
    Number(b.severity === 'error') - Number(a.severity === 'error');
  const findings = report.findings.toSorted(errorsFirst).slice(0, MOST_RESULTS);
  const examples = [...new Map(findings.map((finding) => [finding.rule, finding])).values()];
  const indexes = new Map(examples.map(({ rule }, index) => [rule, index]));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: indexes.get(finding.rule),
    level: LEVELS[finding.severity],
    message: { text: withoutLinks(linesOf(finding).join('\n')) },
    locations: [{ physicalLocation: locationOf(finding.at, folder) }],
    relatedLocations: (finding.related ?? [])
      .filter(({ at }) => !at.file.outside)
      .map(({ at, label }, id) => ({ id, physicalLocation: locationOf(at, folder), message: { text: label } })),
    codeFlows: codeFlowsOf(finding, folder),
    fixes: sarifFixesOf(finding, folder),
    // upload-sarif adds `primaryLocationLineHash`, and warns of any other value there.
    partialFingerprints: { 'toolcharter/v1': finding.fingerprint },
    baselineState: finding.status && (finding.status === 'new' ? 'new' : 'unchanged'),
  }));
  const run = {
    tool: { driver: { name: 'toolcharter', semanticVersion: VERSION, rules: examples.map(descriptorOf) } },
    columnKind: 'unicodeCodePoints',
    results,
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}

/** `[text](target)` is a link even in SARIF's plain text. */
function withoutLinks(text: string): string {
  return text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
}

function descriptorOf({ rule: id, severity, because }: Finding): object {
  const builtin = allRules.find((rule) => rule.id === id);
  const summary = builtin?.summary ?? `The policy rule ${id} is not met.`;
  const explanation = builtin?.explanation ?? withoutLinks(visible(because ?? summary));
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: explanation.slice(0, LONGEST_DESCRIPTION) },
    help: { text: explanation },
    defaultConfiguration: { level: LEVELS[builtin?.severity ?? severity] },
    properties: { tags: ['mcp', id.split('/')[0]] },
  };
}

function codeFlowsOf(finding: Finding, folder: string): object[] | undefined {
  const locations = wayOf(finding).map(({ at, label }) => ({
    location: { physicalLocation: locationOf(at, folder), message: { text: withoutLinks(label) } },
  }));
  return locations.length === 0 ? undefined : [{ threadFlows: [{ locations }] }];
}

/** SARIF cannot say that a file is to be created. */
function sarifFixesOf(finding: Finding, folder: string): object[] | undefined {
  const fixes = fixesOf(finding)
    .filter(({ edits }) => !edits.some(({ createsFile }) => createsFile))
    .map(({ title, edits }) => ({
      description: { text: withoutLinks(title) },
      artifactChanges: Array.from(groupBy(edits, ({ at }) => at.file).values(), (own) => ({
        artifactLocation: locationOf(own[0]!.at, folder).artifactLocation,
        replacements: own.map(({ at, text }) => ({
          deletedRegion: locationOf(at, folder).region,
          insertedContent: { text },
        })),
      })),
    }));
  return fixes.length === 0 ? undefined : fixes;
}

function locationOf({ file, start, end }: Span, folder: string): { artifactLocation: object; region: object } {
  const [from, to] = [positionAt(file, start), positionAt(file, end)];
  const path = file.outside ? file.path : posix.join(folder, file.path);
  return {
    artifactLocation: { uri: path.split('/').map(encodeURIComponent).join('/') },
    region: { startLine: from.line, startColumn: from.column, endLine: to.line, endColumn: to.column },
  };
}
