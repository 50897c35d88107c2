import type { Finding } from '../model/finding.js';
import { type Fix, fixesOf } from '../model/fix.js';
import type { Report } from '../model/report.js';
import { positionAt } from '../model/source.js';

const FORMAT_VERSION = 1;

export function renderJson(report: Report): string {
  const { verdict, base, approval, counts, passedOver, policySources, policies } = report;
  const findings = report.findings.map(findingAsJson);
  const suppressed = report.suppressed.map((finding) => ({
    ...findingAsJson(finding),
    suppressedBy: finding.suppressedBy,
    justification: finding.justification,
  }));
  return `${JSON.stringify({ version: FORMAT_VERSION, verdict, base, approval, counts, passedOver, policySources, policies, findings, suppressed }, null, 2)}\n`;
}

function findingAsJson(finding: Finding): object {
  const { rule, severity, message, help, because, subject, at, sink, witness, snippet, status, fingerprint } = finding;
  const fixes = fixesOf(finding);
  return {
    rule,
    severity,
    message,
    help,
    because,
    server: subject.server,
    tool: subject.tool,
    param: subject.param,
    ...finding.offering,
    file: at.file.path,
    ...positionAt(at.file, at.start),
    related: (finding.related ?? []).map(({ at: { file, start }, label }) => ({
      file: file.path,
      line: positionAt(file, start).line,
      label,
    })),
    sink,
    witness,
    snippet: snippet?.text,
    fixes: fixes.length === 0 ? undefined : fixes.map(fixAsJson),
    status,
    fingerprint,
  };
}

function fixAsJson({ title, isAutomatic, edits }: Fix): object {
  return {
    title,
    automatic: isAutomatic,
    edits: edits.map(({ at: { file, start, end }, text, createsFile }) => ({
      file: file.path,
      start: positionAt(file, start),
      end: positionAt(file, end),
      text,
      createsFile,
    })),
  };
}
