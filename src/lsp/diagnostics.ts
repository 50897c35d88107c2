import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { CannotCheck } from '../model/cannot-check.js';
import { addTo } from '../model/collections.js';
import { CONFIG_FILE } from '../model/config.js';
import type { Finding, Related } from '../model/finding.js';
import { type Span, startOf, startOfPath } from '../model/source.js';
import { code, visible } from '../model/wording.js';
import { locationsOf, rangeOf, type UriOf } from './positions.js';
import type { View } from './projects.js';

const SOURCE = 'toolcharter';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  notice: DiagnosticSeverity.Information,
} as const;

export const NOT_READ: Diagnostic = {
  range: rangeOf(startOfPath('')),
  severity: DiagnosticSeverity.Information,
  source: SOURCE,
  message: '`toolcharter check` does not read this file, so only its syntax is checked',
};

/** By URI. */
export function diagnosticsOf(view: View): Map<string, Diagnostic[]> {
  const diagnostics = new Map<string, Diagnostic[]>();
  const add = (at: Span, diagnostic: Diagnostic): void => addTo(diagnostics, view.uriOf(at.file)!, diagnostic);
  for (const finding of view.findings) {
    for (const at of placesOf(finding)) add(at, diagnosticOf(finding, at, view.uriOf));
  }
  const { failure } = view;
  if (failure) for (const at of placesOfFailure(view, failure)) add(at, diagnosticOfFailure(failure, at));
  return diagnostics;
}

/**
 * Where `check` points. Drift that points at the server shows in the contract too, since that is where it is mended;
 * a finding in a file that the editor cannot open shows on the configuration that names the file.
 */
export function placesOf({ traits, at, related = [] }: Finding): Span[] {
  if (at.file.outside) return [startOfPath(CONFIG_FILE)];
  const inContracts = ({ file }: Span): boolean => file.path.endsWith('.contracts') && !file.outside;
  const echoes = traits.isMendedInContract && !inContracts(at) ? related.map((other) => other.at) : [];
  return [at, ...echoes.filter(inContracts)];
}

export function diagnosticOf(finding: Finding, at: Span, uriOf: UriOf): Diagnostic {
  const { rule, severity, message, witness, because, help, related = [] } = finding;
  const isEcho = at !== finding.at && !finding.at.file.outside;
  const others: readonly Related[] = isEcho ? [{ at: finding.at, label: 'reported here' }] : related;
  const lines = [
    finding.at.file.outside ? `in ${code(finding.at.file.path)}: ${message}` : message,
    witness !== undefined && `for example: ${code(JSON.stringify(witness))}`,
    because !== undefined && `because: ${visible(because)}`,
    `help: ${help}`,
  ];
  return {
    range: rangeOf(at),
    // As a hint, so that the editor counts the finding once.
    severity: isEcho ? DiagnosticSeverity.Hint : SEVERITIES[severity],
    code: rule,
    source: SOURCE,
    message: lines.filter(Boolean).join('\n'),
    relatedInformation: others.flatMap((other) =>
      locationsOf([other.at], uriOf).map((location) => ({ location, message: other.label })),
    ),
  };
}

function placesOfFailure({ workspace, units }: View, { at }: CannotCheck): Span[] {
  if (at && !at.file.outside) return [at];
  if (workspace.has(CONFIG_FILE)) return [startOfPath(CONFIG_FILE)];
  return units.filter(({ file }) => !file.outside).map(({ file }) => startOf(file));
}

function diagnosticOfFailure({ message, help }: CannotCheck, at: Span): Diagnostic {
  return {
    range: rangeOf(at),
    severity: DiagnosticSeverity.Error,
    source: SOURCE,
    message: help === undefined ? message : `${message}\nhelp: ${help}`,
  };
}
