import { judge } from '../constraints/evaluate.js';
import { type Environment, HOLDS, type Outcome, unknown } from '../constraints/outcome.js';
import type { Objection } from '../constraints/values.js';
import { linesToSatisfy, type Permission, type Scope } from '../model/contract.js';
import { type JsonObject, own } from '../model/json.js';
import { code, codeList } from '../model/wording.js';
import type { GuardedTool } from './compiled.js';

/** A call needs, of each group, one granted scope that allows all that the tool performs. */
export function objectionsToScopes(
  tool: GuardedTool,
  values: JsonObject,
  granted: readonly string[],
  environment: Environment,
): Objection[] {
  const judgeLine = ({ variable = '', condition }: Permission): Outcome => {
    if (!condition) return HOLDS;
    // As `null`, a parameter that the tool lacks would pass a condition such as `note.owner != "root"`.
    const isDeclared = tool.params.some(({ name }) => name === variable);
    const value = isDeclared ? (own(values, variable) ?? null) : unknown(`a parameter ${code(variable)}`);
    return judge(condition, new Map([[variable, value]]), environment);
  };
  const objectionsUnder = (scope: Scope): Objection[] =>
    linesToSatisfy(tool, scope).flatMap((lines) => {
      const objections: Objection[] = [];
      for (const line of lines) {
        const outcome = judgeLine(line);
        if (outcome.kind === 'holds') return [];
        objections.push({ param: line.variable ?? '', constraint: scope.name, outcome });
      }
      return objections;
    });

  return tool.scopes.flatMap((group) => {
    const objections: Objection[] = [];
    for (const scope of group.filter(({ name }) => granted.includes(name))) {
      const underScope = objectionsUnder(scope);
      if (underScope.length === 0) return [];
      objections.push(...underScope);
    }
    if (objections.length > 0) return objections;
    const names = group.map(({ name }) => name);
    const reason = `the call needs the scope ${codeList(names, 'or')}`;
    return [{ param: '', constraint: names.join(' or '), outcome: { kind: 'fails', reason, isFault: false } }];
  });
}
