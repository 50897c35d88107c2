// What a baseline digests, for rules that say no more. Changing a clue's text would void the baselines that hold it.
import { codeOf, type Gap, type ToolDefinition } from '../model/definition.js';
import type { Subject, Violation } from '../model/finding.js';
import { printField } from '../model/print.js';
import { type Project, toolOf } from '../model/project.js';
import { plainCode, type Span, textOf } from '../model/source.js';
import type { Clue, Evidence } from '../model/traits.js';
import { schemaMeaning } from '../schemas/texts.js';
import { type Parameter, parametersOf } from './parameters.js';

export function wordsAt(span: Span): string {
  return textOf(span).replace(/[ \t\r\n]+/g, '');
}

function parameterOf({ subject }: Violation, project: Project): Parameter | undefined {
  const tool = toolOf(subject, project);
  return tool && parametersOf(tool).find(({ name }) => name === subject.param);
}

/** The names of a server's tools. For any other subject, the text that the finding points at. */
export function placeEvidence(violation: Violation, project: Project): Evidence {
  const { subject, at, related = [] } = violation;
  const server = subject.tool === undefined ? project.servers.find(({ name }) => name === subject.server) : undefined;
  if (server) return { clues: server.tools.map(({ name }) => name) };
  const served = parameterOf(violation, project)?.served;
  const places = [at, ...related.map((other) => other.at)];
  return { clues: [[served ? schemaMeaning(served.schema) : '', ...places.map(wordsAt)].join('\0')] };
}

/** A part that could not be read, by its code. The rest of the tool may change, since that is compared. */
export function clueOfGap(gap: Gap): Clue {
  return [...gap.path, ...codeOf(gap).map(plainCode)].join('\0');
}

/** An entry may also hold the whole declaration, and then covers the finding while that stays as it is. */
export function asDeclared(
  subject: Subject,
  { extent }: ToolDefinition,
  others: readonly Clue[],
  key?: string,
): Violation['standsFor'] {
  return [{ subject, key, evidence: [wordsAt(extent!), ...others] }];
}

/** The tool's declaration in source. */
export function declarationEvidence(violation: Violation, project: Project): Evidence {
  const extent = toolOf(violation.subject, project)?.definition?.extent;
  return extent ? { clues: [wordsAt(extent)] } : placeEvidence(violation, project);
}

/** What the contract's parameter admits. */
export function typeEvidence(violation: Violation, project: Project): Evidence {
  const parameter = parameterOf(violation, project);
  return parameter ? { clues: [], type: parameter.field?.type } : placeEvidence(violation, project);
}

/** The parameter as it is declared and as it is served. */
export function bothSidesEvidence(violation: Violation, project: Project): Evidence {
  const parameter = parameterOf(violation, project);
  if (!parameter) return placeEvidence(violation, project);
  const { field, served } = parameter;
  const sides = [field && printField(field), served?.optional, served && schemaMeaning(served.schema)];
  return { clues: [JSON.stringify(sides), wordsAt(violation.at)] };
}
