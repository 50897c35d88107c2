import type { ToolDefinition } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import type { JsonObject, JsonPath } from '../../model/json.js';
import type { Server } from '../../model/project.js';
import { type Subschema, subschemasOf } from '../../schemas/subschemas.js';
import { defineServerRule, type Rule, type RuleInfo } from '../rule.js';

/** What is wrong at one place in a definition. */
export interface Flaw extends Pick<Violation, 'message' | 'help'> {
  readonly path: JsonPath;
  /** Point at the key, where the value is large or is not the fault. */
  readonly part?: 'key';
}

type FlawsOf = (definition: ToolDefinition) => Iterable<Flaw>;

/** A rule that looks at each definition in itself. */
export function defineDefinitionRule({ flawsOf, ...rule }: RuleInfo & { readonly flawsOf: FlawsOf }): Rule {
  return defineServerRule({ ...rule, check: checkDefinitions(flawsOf) });
}

export function checkDefinitions(flawsOf: FlawsOf): Rule<Server>['check'] {
  return ({ name: server, definitions }) => {
    const violations: Violation[] = [];
    for (const definition of definitions) {
      for (const { path, part, message, help } of flawsOf(definition)) {
        const subject = { server, tool: definition.name, param: parameterAt(path) };
        violations.push({ subject, key: path.join('/'), at: definition.locate(path, part), message, help });
      }
    }
    return violations;
  };
}

/** The dotted name of the parameter that a path leads into, if it does. */
function parameterAt(path: JsonPath): string | undefined {
  if (path[0] !== 'inputSchema' || path[1] !== 'properties') return undefined;
  const names = [];
  for (let index = 1; index < path.length - 1; index++) if (path[index] === 'properties') names.push(path[++index]);
  return names.join('.') || undefined;
}

/** Parts of the `inputSchema`. Their paths start inside it. */
export function inputSubschemas(
  { json }: ToolDefinition,
  isWanted: (schema: JsonObject) => boolean,
): readonly Subschema[] {
  return subschemasOf(json.inputSchema ?? null, isWanted);
}
