import { forEachType } from '../../../prover/type-cache.js';
import { memoised } from '../../../model/collections.js';
import type { ToolContract } from '../../../model/contract.js';
import { nameOf, reachableFrom } from '../../../model/expression.js';
import type { Violation } from '../../../model/finding.js';
import { soundContract, subjectOf } from '../../../model/project.js';
import { bindingsWithin, type Field, layersOf } from '../../../model/type.js';
import { code, codeList } from '../../../model/wording.js';
import { parametersOf } from '../../parameters.js';
import { defineServerRule } from '../../rule.js';
import { folderBreach } from './folder.js';
import { type Breach, cluesOf, type Guard, guardOf } from './guard.js';
import { hostBreach } from './host.js';
import { mayBeSql, sqlBreach } from './sql.js';

const SEARCHES = [
  ['SqlQuery', sqlBreach],
  ['URL', hostBreach],
  ['Path', folderBreach],
] as const;

const mayGuardSql = memoised(({ params }: ToolContract): boolean =>
  params.some(({ type }) => bindingsWithin(type).some((binding) => mayBeSql(cluesOf(binding)))),
);

const searchesOf = forEachType(() => new Map<string, Breach | undefined>());

export const weakGuard = defineServerRule({
  id: 'contract/weak-guard',
  severity: 'warning',
  summary: 'A test of text is meant to keep a string to read-only SQL, a folder or a host, and a value gets past it.',
  explanation:
    'Prefixes, substrings, deny-lists and regular expressions do not see what a database, a file system or an HTTP client will: a second statement, a `..`, a longer host name. The built-ins parse the value. A finding always shows a value that the evaluator admitted. The search tries known tricks, so silence is no proof; a policy with `enforce` gives one.',
  needsSqlParser: ({ tools }) => tools.some(({ contract }) => contract && mayGuardSql(contract)),
  *check({ tools }) {
    for (const tool of tools) {
      const contract = soundContract(tool);
      if (!contract) continue;
      const reads = contract.effect?.effects.includes('read') ?? false;
      for (const { name, field } of parametersOf(tool)) {
        if (!field) continue;
        for (const type of layersOf(field.type)) {
          if (type.kind !== 'string') continue;
          const weak = type.bindings?.filter((binding) => cluesOf(binding).length > 0) ?? [];
          if (weak.length === 0 || isJudgedWithCall(contract, name)) continue;
          const [searches, key] = [searchesOf(type), `${field.name} ${reads}`];
          if (!searches.has(key)) searches.set(key, breachOf(guardOf(type, weak, field.name, reads)));
          const breach = searches.get(key);
          if (!breach) continue;
          const { witness, purpose, meaning, builtin } = breach;
          const constraints = codeList([...new Set(weak.map(({ callee }) => nameOf(callee)))]);
          yield {
            subject: subjectOf(tool, name),
            message: `the guard of ${code(name)} is meant to ${purpose}, but admits a value that breaks this`,
            witness,
            related: [{ at: weak[0]!.at, label: `tested as text by ${constraints}` }],
            help: `declare it ${code(`${meaning} @ ${builtin}`)}`,
            ...fixOf(field, breach),
          };
          break;
        }
      }
    }
  },
});

function breachOf(guard: Guard): Breach | undefined {
  for (const [meaning, search] of SEARCHES) {
    const breach = (guard.meaning ?? meaning) === meaning ? search(guard) : undefined;
    if (breach) return breach;
  }
  return undefined;
}

/** An `enforces` clause may refuse what the parameter's own constraints admit. */
function isJudgedWithCall({ enforces }: ToolContract, name: string): boolean {
  const parts = enforces.flatMap(({ args }) => [...reachableFrom(...args)]);
  return parts.some((part) => part.kind === 'variable' && `${name}.`.startsWith(`${part.name}.`));
}

const WRITTEN_TYPE = /(\s*\??\s*:\s*)(?:string|Path|path|URL|url|SqlQuery)\b((?:\[\])*(?:\s*\|\s*null\b)?)(?=\s*[@{])/y;

/** Puts the built-in before the constraints that are there, since they may ask for more, as an extension. */
function fixOf({ at }: Field, { meaning, builtin }: Breach): Pick<Violation, 'at' | 'replacement'> {
  WRITTEN_TYPE.lastIndex = at.end;
  const written = WRITTEN_TYPE.exec(at.file.text);
  if (!written || builtin.includes('...')) return { at };
  const [whole, colon, shape] = written;
  const type = { ...at, start: at.end + colon!.length, end: at.end + whole.length };
  return { at: type, replacement: `${meaning}${shape} @ ${builtin}` };
}
