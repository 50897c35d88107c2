import { posix } from 'node:path';
import type { Report } from '../model/report.js';
import { positionAt } from '../model/source.js';
import type { RenderOptions } from './formats.js';
import { linesOf } from './summary.js';

const SEVERITIES = { error: 'major', warning: 'minor', notice: 'info' } as const;

/** GitLab's Code Quality report. */
export function renderGitLab({ findings }: Report, { folder = '' }: Pick<RenderOptions, 'folder'>): string {
  const items = findings.map((finding) => {
    const { file, start } = finding.at;
    return {
      description: linesOf(finding).join('; '),
      check_name: finding.rule,
      fingerprint: finding.fingerprint,
      severity: SEVERITIES[finding.severity],
      location: {
        path: file.outside ? file.path : posix.join(folder, file.path),
        lines: { begin: positionAt(file, start).line },
      },
    };
  });
  return `${JSON.stringify(items, null, 2)}\n`;
}
