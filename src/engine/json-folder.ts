import { readdirSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import type { Finding } from '../model/finding.js';
import type { JsonContract } from '../model/json-contract.js';
import { positionAt } from '../model/source.js';
import { readJsonContracts } from '../json-contracts/read.js';
import { jsonRules } from '../rules/json/index.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { errorsOf, findingsOf, inReadingOrder } from './findings.js';

export interface CheckedFolder {
  /** Those without an error, by name. */
  readonly valid: readonly JsonContract[];
  readonly findings: readonly Finding[];
}

/** The folder may lie anywhere. Its files are named from the working directory, so that a terminal can link to them. */
class ContractsFolder extends DiskWorkspace {
  override read(path: string, maxBytes: number): Uint8Array {
    return super.read(posix.basename(path), maxBytes);
  }
}

/** The `.json` files directly in a folder, sorted. */
export function jsonFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.name.endsWith('.json') && !entry.isDirectory())
    .map(({ name }) => name)
    .toSorted();
}

/** Runs the `json/` rules of `check` on one folder, with no configuration or policy. */
export function checkJsonFolder(folder: string): CheckedFolder {
  const workspace = new ContractsFolder(folder);
  const shownFolder = relative('.', folder).replaceAll(sep, '/');
  const paths = jsonFilesIn(folder).map((name) => posix.join(shownFolder, name));
  const { contracts, problems } = readJsonContracts(workspace, paths);
  const found = [errorsOf(problems)];
  for (const rule of jsonRules) {
    found.push(findingsOf(rule, rule.severity, rule.check({ jsonContracts: contracts })));
  }
  const findings = inReadingOrder(found.flat());
  const invalid = new Set(findings.filter(isError).map(({ subject }) => subject.file));
  const valid = contracts.filter(({ file }) => !invalid.has(file.path));
  return { valid: valid.toSorted((a, b) => a.name.localeCompare(b.name, 'en')), findings };
}

export function isError({ severity }: Finding): boolean {
  return severity === 'error';
}

/** One line, with the place. */
export function describeFinding({ at, message }: Finding): string {
  const { line, column } = positionAt(at.file, at.start);
  return `${at.file.path}:${line}:${column}: ${message}`;
}
