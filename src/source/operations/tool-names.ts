// Where nothing else tells what an operation does, the name of its tool may.
import { isWrite, type Operation } from '../../model/handler.js';
import { code } from '../../model/wording.js';
import { POST } from './http.js';
import { changeNamedBy, deedOfWord, wordsOf } from './verbs.js';

const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/s$/, '');

/** `list_tables` posts to `/tables` in order to list them. A product's name may come first. */
function asksForItsNoun({ what }: Operation, tool: string): boolean {
  const words = wordsOf(tool);
  const noun = singular(words.at(-1) ?? '');
  return (
    words.slice(0, -1).map(deedOfWord).find(Boolean) === 'read' &&
    [`${noun}s`, noun.replace(/y$/, 'ies')].some((it) => what === `${POST} to ${code(it)}` && it !== noun)
  );
}

export function withNameOfTool(operations: readonly Operation[], tool: string): Operation[] {
  const change = changeNamedBy(tool);
  const showsJob = operations.some((operation) => isWrite(operation) && !operation.isHousekeeping);
  return operations.map((operation) => {
    const { what, effects, params, isGuess } = operation;
    if (isGuess && asksForItsNoun(operation, tool))
      return { ...operation, effects: effects.filter((effect) => effect !== 'write'), isHousekeeping: false };
    const isUntold = what === POST ? !effects.includes('read') : effects.length === 0 && params.length > 0 && !showsJob;
    if (!change || !isUntold) return operation;
    return {
      ...operation,
      what: `${what}, in a tool that is named for a write`,
      effects: [change === 'remove' && params.length > 0 ? 'destructive' : 'write', ...effects],
      isGuess: true,
    };
  });
}
