// What a changed JSON contract does to its documents, their readers, and the tools that take them.
import { memoised } from '../../model/collections.js';
import { type Comparison, isWhole, type Pair, whereItWas } from '../../model/comparison.js';
import type { Violation } from '../../model/finding.js';
import type { JsonContract } from '../../model/json-contract.js';
import { isList, type Json, own } from '../../model/json.js';
import { soundContract, subjectOf, type Tool } from '../../model/project.js';
import { startOf } from '../../model/source.js';
import { fieldsOf, layersOf, type Type } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import { type SchemaEdit, schemaEdits, summaryOf } from '../../schemas/edits.js';
import { validate } from '../../schemas/validate.js';
import { parametersOf } from '../parameters.js';
import type { Shift } from './shift.js';

type Both = Required<Pair<JsonContract>>;

function schemaOf({ json }: JsonContract): Json {
  return own(json, 'schema') ?? true;
}

const editsOf = memoised(({ base, head }: Both): readonly SchemaEdit[] =>
  base.file.text === head.file.text ? [] : schemaEdits(schemaOf(base), schemaOf(head)),
);

/** One of a contract's own examples that the other's schema refuses. */
function exampleRefusedBy(contract: JsonContract, other: JsonContract): Json | undefined {
  const examples = own(contract.json, 'examples');
  return (isList(examples) ? examples : [])
    .map((example) => own(example, 'output'))
    .find(
      (output) =>
        output !== undefined &&
        validate(schemaOf(contract), output).length === 0 &&
        validate(schemaOf(other), output).some(({ keyword }) => keyword !== 'undecided'),
    );
}

function names(type: Type, contract: string): boolean {
  return layersOf(type).some((layer) => layer.kind === 'json' && layer.contract === contract);
}

function holds(type: Type, contract: string): boolean {
  return names(type, contract) || fieldsOf(type).some((field) => holds(field.type, contract));
}

function usersOf(name: string, tools: readonly Tool[]): string {
  const users = tools.filter((tool) => {
    const { params = [], returns } = soundContract(tool) ?? {};
    return [...params, ...(returns ? [returns] : [])].some(({ type }) => holds(type, name));
  });
  return users.length === 0 ? '' : `; it is used by ${codeList(users.map((tool) => tool.name))}`;
}

export function* documentBreaks(comparison: Comparison): Generator<Violation> {
  const { jsonContracts, head: project, dropped } = comparison;
  for (const pair of jsonContracts) {
    if (!isWhole(pair)) {
      const { base } = pair;
      if (!base || [...dropped, ...project.files].some(({ path }) => path === base.file.path)) continue;
      yield {
        subject: { file: base.file.path },
        at: whereItWas(startOf(base.file), comparison),
        message: `the JSON contract ${code(base.name)} is gone${usersOf(base.name, comparison.base.tools)}`,
        brief: 'removed',
        help: 'tell those who ask for it by name',
      };
      continue;
    }
    const { base, head } = pair;
    for (const [key, victims, help, witness] of [
      ['refuses', 'stored documents', 'migrate the stored documents', () => exampleRefusedBy(base, head)],
      [
        'accepts',
        'readers',
        'update the readers before any such document is written',
        () => exampleRefusedBy(head, base),
      ],
    ] as const) {
      const edits = editsOf(pair).filter(({ effect }) => effect === key || effect === 'unknown');
      if (edits.length === 0) continue;
      const example = witness();
      const isCertain = example !== undefined || edits.some(({ effect }) => effect === key);
      const brief = `${victims} ${isCertain ? 'break' : 'may break'}: ${summaryOf(edits)}${usersOf(head.name, project.tools)}`;
      yield {
        subject: { file: head.file.path },
        key,
        at: head.locate(['schema', ...edits[0]!.path], 'key'),
        message: `the JSON contract ${code(head.name)} changed, so ${brief}`,
        brief,
        help: `${help}, or give the new form a contract of its own`,
        witness: example,
      };
    }
  }
}

/** A parameter of the type `json("name")` widens and narrows with that contract. */
export function* documentShifts({ jsonContracts, tools }: Comparison): Generator<Shift> {
  for (const pair of jsonContracts.filter(isWhole)) {
    const edits = editsOf(pair);
    if (edits.length === 0) continue;
    const { base, head } = pair;
    const looser = edits.filter(({ effect }) => effect !== 'refuses');
    const witness = looser.length > 0 ? exampleRefusedBy(head, base) : undefined;
    const isWider = witness !== undefined || looser.some(({ effect }) => effect === 'accepts');
    const kind = isWider ? 'widened' : looser.length > 0 ? 'unproven' : 'narrowed';
    const verb = { widened: 'admits more', unproven: 'may admit more', narrowed: 'is narrower' }[kind];
    const brief = `in the JSON contract ${code(head.name)}, ${summaryOf(looser.length > 0 ? looser : edits)}`;
    for (const { head: tool } of tools.filter(isWhole)) {
      for (const { name, field } of parametersOf(tool)) {
        if (!field || !names(field.type, head.name)) continue;
        yield {
          kind,
          subject: subjectOf(tool, name),
          key: head.name,
          at: field.at,
          message: `${code(name)} of ${code(tool.name)} ${verb}: ${brief}`,
          brief,
          related: [{ at: head.locate(['schema', ...(looser[0] ?? edits[0]!).path], 'key'), label: 'changed here' }],
          witness: field.type.kind === 'json' && !field.type.bindings?.length ? witness : undefined,
        };
      }
    }
  }
}
