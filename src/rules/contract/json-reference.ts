import { contractsByName, schemaNamed } from '../../json-contracts/documents.js';
import { code, codeList, didYouMean } from '../../model/wording.js';
import { defineRule } from '../rule.js';

export const jsonReference = defineRule({
  id: 'contract/json-reference',
  severity: 'error',
  summary: '`json("name")` does not name one JSON contract with a schema.',
  explanation:
    'The name is a file name without `.json`, in any `json-contracts` folder or one that `toolcharter.yml` lists. Several folders may hold the name only if they agree on its schema.',
  *check({ program, jsonContracts }) {
    const byName = contractsByName(jsonContracts);
    for (const { name, at } of program.jsonReferences) {
      if (schemaNamed(jsonContracts, name)) continue;
      const paths = byName.get(name)?.map(({ file }) => file.path) ?? [];
      const place = { subject: { file: at.file.path }, key: name, at };
      if (paths.length === 0) {
        const help = didYouMean(name, byName.keys()) ?? `add ${code(`json-contracts/${name}.json`)}`;
        yield { ...place, message: `there is no JSON contract ${code(name)}`, help };
      } else if (paths.length === 1) {
        yield { ...place, message: `${codeList(paths)} has no schema`, help: 'give it a `schema` object' };
      } else {
        yield {
          ...place,
          message: `${code(name)} could mean ${codeList(paths, 'or')}`,
          help: 'rename all but one of the files',
        };
      }
    }
  },
});
