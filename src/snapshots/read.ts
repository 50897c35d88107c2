import type { Offerings, ToolDefinition } from '../model/definition.js';
import { fileProblem, type Problem } from '../model/finding.js';
import { isList, isObject, type Json, type JsonPath, own } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import type { SourceFile } from '../model/source.js';
import { code, withCommas } from '../model/wording.js';
import { expandsPast } from '../schemas/fields.js';
import { shapeOf } from '../schemas/shape.js';
import { type JsonDocument, parseJson } from '../workspace/json-document.js';
import { isProblem } from '../workspace/workspace.js';
import { readOfferings } from './offerings.js';

export interface ReadDefinitions extends Offerings {
  readonly definitions: readonly ToolDefinition[];
  /** With any of these, the definitions are not all that is served. */
  readonly problems: readonly Problem[];
}

const REMAKE = 'make it again with `toolcharter snapshot`';

/** A `tools/list` result, its JSON-RPC reply, a bare array, or one tool in a `.snap` file. */
export function readSnapshot(file: SourceFile): ReadDefinitions {
  const document = parseJson(file, 'input/snapshot');
  if (isProblem(document)) return { definitions: [], problems: [document] };
  const { value, locate } = document;
  const problems: Problem[] = [];
  const complain = (path: JsonPath, message: string, help = REMAKE): void => {
    problems.push(fileProblem('input/snapshot', locate(path, 'key'), message, help));
  };

  const { result, resultPath, tools, listPath } = partsOf(value);
  const isOneTool = !isList(tools) && file.path.endsWith('.snap');
  if (!isList(tools) && !isOneTool)
    complain(listPath, `${code(file.path)} holds no list of tools`, `it must be a \`tools/list\` result; ${REMAKE}`);

  // An empty string is a cursor too.
  if ((own(result, 'nextCursor') ?? null) !== null) {
    complain(
      [...resultPath, 'nextCursor'],
      `${code(file.path)} is only one page of a longer list`,
      `${REMAKE}, which follows every page`,
    );
  }
  const mayExpand = /(ref|Of)"|\\u/.test(file.text);
  const definitions: ToolDefinition[] = [];
  for (const [index, json] of (isList(tools) ? tools : isOneTool ? [value] : []).entries()) {
    if (problems.length >= LIMITS.problemsPerFile) break;
    const path = isOneTool ? [] : [...listPath, index];
    const name = own(json, 'name');
    if (!isObject(json) || typeof name !== 'string') {
      complain(path, `entry ${index + 1} of ${code(file.path)} is not a tool with a \`name\``);
      continue;
    }
    const definition = definitionAt(document, path, name, json);
    const problem = mayExpand ? expansionProblem(definition) : undefined;
    if (problem) problems.push(problem);
    else definitions.push(definition);
  }
  const offerings = readOfferings(
    isOneTool ? undefined : result,
    (path, part) => locate([...resultPath, ...path], part),
    (path, message) => complain([...resultPath, ...path], `in ${code(file.path)}, ${message}`),
  );
  return { definitions, problems, ...offerings };
}

/** Where each form of snapshot keeps the `tools/list` result and its list. */
export function partsOf(value: Json): { result?: Json; resultPath: JsonPath; tools?: Json; listPath: JsonPath } {
  const resultPath = own(value, 'tools') === undefined && isObject(own(value, 'result')) ? ['result'] : [];
  const result = resultPath.length > 0 ? own(value, 'result') : value;
  const tools = isList(value) ? value : own(result, 'tools');
  const listPath = isList(value) ? [] : [...resultPath, 'tools'];
  return { result, resultPath, tools, listPath };
}

function definitionAt(
  { locate }: JsonDocument,
  path: JsonPath,
  name: string,
  json: ToolDefinition['json'],
): ToolDefinition {
  return { name, json, origin: 'snapshot', gaps: [], locate: (inner, part) => locate([...path, ...inner], part) };
}

/** A few `$ref`s can stand for billions of fields. */
function expansionProblem({ name, json, locate }: ToolDefinition): Problem | undefined {
  const key = ['inputSchema', 'outputSchema'].find((schema) =>
    expandsPast(shapeOf(own(json, schema) ?? {}), LIMITS.parametersPerTool, LIMITS.jsonDepth),
  );
  if (key === undefined) return undefined;
  const limits = `${withCommas(LIMITS.parametersPerTool)} fields or alternatives, or ${LIMITS.jsonDepth} levels`;
  return fileProblem(
    'input/limit',
    locate([key], 'key'),
    `the \`${key}\` of ${code(name)} expands past the limit of ${limits}`,
    'simplify the schema',
  );
}
