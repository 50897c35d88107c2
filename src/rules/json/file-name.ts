import { groupBy, memoised } from '../../model/collections.js';
import type { JsonContract } from '../../model/json-contract.js';
import { startOf } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { defineJsonRule } from './contracts.js';

function foldedPath({ file }: JsonContract): string {
  return file.path.replace(/[^/]*$/, (base) => base.toLowerCase());
}

const byFoldedPath = memoised((contracts: readonly JsonContract[]) => groupBy(contracts, foldedPath));

export const fileName = defineJsonRule({
  id: 'json/file-name',
  severity: 'error',
  summary: "A JSON contract's file name is not a valid name, or differs from another only in case.",
  explanation:
    "The file name without `.json` is the contract's name: a letter or digit, then letters, digits, `.`, `_` or `-`, with no `..`. Two names in one folder that differ only in case are one file on macOS and Windows.",
  *flawsOf(contract, all) {
    const { name, file } = contract;
    const place = { path: [], at: startOf(file) };
    if (!/^[A-Za-z0-9][\w.-]*$/.test(name) || name.includes('..')) {
      const help = 'rename the file: a letter or digit, then letters, digits, `.`, `_` or `-`, with no `..`';
      yield { ...place, message: `${code(name)} cannot be the name of a JSON contract`, help };
    }
    const twin = byFoldedPath(all)
      .get(foldedPath(contract))!
      .find((other) => other !== contract);
    if (twin) {
      yield {
        ...place,
        message: `${code(name)} and ${code(twin.name)} differ only in case`,
        help: 'rename or remove one of the files',
      };
    }
  },
});
