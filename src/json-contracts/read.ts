import { posix } from 'node:path';
import { fileProblem, type Problem } from '../model/finding.js';
import type { JsonContract } from '../model/json-contract.js';
import { isObject } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { code } from '../model/wording.js';
import { parseJson } from '../workspace/json-document.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';

export function readJsonContracts(
  workspace: Workspace,
  paths: readonly string[],
): { contracts: JsonContract[]; problems: Problem[] } {
  const read = paths.map((path) => readJsonContract(workspace, path));
  return { contracts: read.filter((item): item is JsonContract => !isProblem(item)), problems: read.filter(isProblem) };
}

function readJsonContract(workspace: Workspace, path: string): JsonContract | Problem {
  const file = readSource(workspace, path, LIMITS.jsonContractBytes);
  const document = isProblem(file) ? file : parseJson(file, 'input/json');
  if (isProblem(document)) return document;
  const { value, locate } = document;
  if (!isObject(value))
    return fileProblem(
      'input/json',
      locate([]),
      `${code(path)} does not hold a JSON object`,
      'write an object with a `schema`',
    );
  return { name: posix.basename(path, '.json'), file: document.file, json: value, locate };
}
