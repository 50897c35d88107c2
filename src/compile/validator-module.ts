import { isOneOf } from '../model/collections.js';
import type { Scope } from '../model/contract.js';
import type { Constraint } from '../model/expression.js';
import { printBinding, printExpression, printField, printName, printString } from '../model/print.js';
import { bindingsWithin, type Type } from '../model/type.js';
import { visible } from '../model/wording.js';
import { type GuardedTool, type GuardedTools, SOURCE_KEYS } from '../runtime/compiled.js';
import { argumentsType } from './argument-types.js';
import { type Code, docComment, group, Identifiers, layOut, literalOf, prefixed } from './typescript-text.js';

const HEADER = '// Written by `toolcharter build`. Do not edit.\n// Source: ';

/** The contracts file that a module was generated from; undefined if it was not generated. */
export function sourceOfModule(text: string): string | undefined {
  const path = text.startsWith(HEADER)
    ? /^"(?:[^"\\\n]|\\["\\bfnrt]|\\u[\da-f]{4})*"/.exec(text.slice(HEADER.length))
    : null;
  return path ? (JSON.parse(path[0]) as string) : undefined;
}

/** The model as plain data: the one evaluator runs it, so the module cannot disagree with the check. */
export function validatorModule(source: string, { version, tools, levels, schemas }: GuardedTools): string {
  const identifiers = new Identifiers();
  const model = new Declarations(identifiers);
  const names = tools.map((tool) => model.tool(tool));
  const types = tools.map((tool) => ({ tool, name: identifiers.next(tool.name, 'Arguments') }));
  const compiled = [
    `version: ${version}`,
    group('tools: [', names, ']'),
    prefixed('levels: ', literalOf(levels)),
    prefixed('schemas: ', literalOf(schemas)),
  ];
  const sections = [
    `${HEADER}${printString(source)}\nimport * as runtime from "toolcharter/runtime";`,
    ...types.map(({ tool, name }) => {
      const comment = docComment(tool.manifest.description ?? `The arguments of ${printName(tool.name)}.`);
      return `${comment}\nexport type ${name} = ${argumentsType(tool.params)};`;
    }),
    `export type ArgumentsByTool = {\n${types.map(({ tool, name }) => `  ${printName(tool.name)}: ${name};\n`).join('')}};`,
    ...model.written,
    `/** For \`guardServer\`. */\n${layOut(group('export const contracts: runtime.Contracts = await runtime.loadContracts({', compiled, '});'))}`,
    [
      '/** A tool without a contract in this file gets a validator that refuses every call. */',
      'export function createContractValidator(toolName: string): runtime.ContractValidator {',
      '  return contracts.validator(toolName);',
      '}',
    ].join('\n'),
  ];
  return `${sections.join('\n\n')}\n`;
}

/** One constant for each tool, and before it one for each constraint, scope and named object type that it uses. */
class Declarations {
  readonly written: string[] = [];
  readonly #names = new Map<object, string>();

  constructor(private readonly identifiers: Identifiers) {}

  tool(tool: GuardedTool): string {
    const params = tool.params.map((param) =>
      [`param ${printField(param)}`, ...bindingsWithin(param.type).slice(0, 20).map(printBinding)].join(' @ '),
    );
    const enforces = tool.enforces.map((clause) => `enforces ${printBinding(clause)}`);
    return this.#declare(tool, 'Tool', tool.name, () => [`tool ${printName(tool.name)}`, ...params, ...enforces]);
  }

  readonly #special = (key: string, value: unknown): Code | null | undefined => {
    if (isOneOf(SOURCE_KEYS, key)) return null;
    if (typeof value !== 'object' || value === null) return undefined;
    if ('body' in value) {
      const { name, params, body } = value as Constraint;
      const heading = `constraint ${name}(${params.map((param) => param.name).join(', ')})`;
      return this.#declare(value, 'Constraint', name, () => [`${heading} { ${printExpression(body)} }`]);
    }
    if ('permissions' in value) {
      const { name, permissions } = value as Scope;
      return this.#declare(value, 'Scope', name, () => [
        `scope ${name}`,
        ...permissions.map(({ operation, condition }) =>
          [`allows ${printName(operation)}`, ...(condition ? [printExpression(condition)] : [])].join(' where '),
        ),
      ]);
    }
    const { kind, names: [name] = [] } = value as Type;
    return kind === 'object' && name !== undefined ? this.#declare(value, 'Type', name, () => []) : undefined;
  };

  #declare(value: object, kind: string, name: string, describe: () => readonly string[]): string {
    let identifier = this.#names.get(value);
    if (identifier === undefined) {
      const literal = literalOf(value, this.#special);
      identifier = this.identifiers.next(name, kind).replace(/^./, (first) => first.toLowerCase());
      this.#names.set(value, identifier);
      // Each line starts with a keyword, so none can be a directive.
      const comments = describe().map((line) => `// ${visible(line)}\n`);
      this.written.push(
        `${comments.join('')}${layOut(prefixed(`const ${identifier}: runtime.Compiled${kind} = `, literal))};`,
      );
    }
    return identifier;
  }
}
