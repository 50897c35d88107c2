import { posix, resolve } from 'node:path';
import type { Command } from 'commander';
import { type CheckedFolder, checkJsonFolder, describeFinding, isError } from '../engine/json-folder.js';
import { publish, summaryOf } from '../json-contracts/published.js';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import type { Finding } from '../model/finding.js';
import { positionAt } from '../model/source.js';
import { code, plural } from '../model/wording.js';
import { tally } from '../report/summary.js';
import { renderFindings } from '../report/terminal.js';
import { AS_JSON, contractsOption, type JsonFlags } from './options.js';
import { EXIT, printJson, printReport, usesColor } from './output.js';

export const validateCommand = {
  define(command: Command): void {
    command
      .addOption(contractsOption())
      .option(...AS_JSON)
      .action(validate);
  },
};

export const lintCommand = {
  define(command: Command): void {
    command
      .addOption(contractsOption())
      .option('--strict', 'fail on warnings too')
      .option(...AS_JSON)
      .action(lint);
  },
};

function validate(flags: JsonFlags): void {
  const { valid, findings } = checkFolder(flags);
  const errors = findings.filter(isError);
  conclude(flags, { valid, findings: errors }, errors.length === 0, () => ({
    contracts: valid.map(publish).map(summaryOf),
  }));
}

function lint(flags: JsonFlags): void {
  const checked = checkFolder(flags);
  const { strict = false } = flags;
  const ok = strict ? checked.findings.length === 0 : !checked.findings.some(isError);
  conclude(flags, checked, ok, () => ({
    ok,
    strict,
    warnings: checked.findings.filter((finding) => !isError(finding)).map(warningOf),
  }));
}

function checkFolder({ contracts: folder, json }: JsonFlags): CheckedFolder {
  try {
    const checked = checkJsonFolder(folder);
    if (checked.valid.length > 0 || checked.findings.length > 0) return checked;
    throw new CannotCheck(
      `${code(folder)} holds no JSON contract, so nothing was checked`,
      '`toolcharter json init` writes some',
    );
  } catch (error) {
    if (json) printJson({ valid: false, contractsDir: resolve(folder), loaded: 0, errors: [reasonOf(error)] });
    throw error;
  }
}

function conclude(
  { contracts, json }: JsonFlags,
  { valid, findings }: CheckedFolder,
  passes: boolean,
  fields: () => object,
): void {
  process.exitCode = passes ? EXIT.passed : EXIT.findings;
  const errors = findings.filter(isError).map(describeFinding);
  if (json) {
    const isValid = errors.length === 0;
    printJson({
      valid: isValid,
      contractsDir: resolve(contracts),
      loaded: valid.length,
      ...fields(),
      ...(!isValid && { errors }),
    });
    return;
  }
  const verdict = `${passes ? 'pass' : 'fail'}: ${tally({ findings, suppressed: [] })}; ${plural(valid.length, 'valid JSON contract')}`;
  printReport(`${renderFindings(findings, { color: usesColor() })}${verdict}\n`);
}

function warningOf({ rule, key, at, message }: Finding): object {
  const { path } = at.file;
  return {
    contract: posix.basename(path, '.json'),
    path: key,
    message,
    rule,
    file: path,
    ...positionAt(at.file, at.start),
  };
}
