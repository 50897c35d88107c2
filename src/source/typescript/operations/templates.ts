// Commands that are written as tagged templates: `` $`rm ${path}` ``.
import { present } from '../../machine/choices.js';
import { joined } from '../../machine/collections.js';
import { compute } from '../../machine/compute.js';
import { itemsOf, mapped } from '../../machine/lists.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { type Item, primitive, stringOf, type Value } from '../../machine/values.js';
import { runCommandLine, runProgram } from '../../operations/processes.js';
import { earlier, option, type Place, row } from '../../operations/rows.js';
import { templated } from '../builtins/globals.js';

/** Only the template's own spaces part words, and a list is several. */
const WORDS: Place = (m, { args: [parts, ...values], at }) => {
  const words: Item[][] = [[]];
  for (const [place, part] of itemsOf(m, parts!, at).entries()) {
    for (const piece of stringOf(present(part))?.match(/\s+|\S+/g) ?? [])
      if (piece.trim()) words.at(-1)!.push(primitive(piece, at));
      else words.push([]);
    const value = values[place];
    if (value?.kind === 'list') words.push(...itemsOf(m, value, at).map((item) => [item]), []);
    else if (value) words.at(-1)!.push(value);
  }
  return m.list(
    at,
    words.flatMap((word) => (word.length > 1 ? compute(m, 'concat', word.map(present), at) : word)),
  );
};

const QUOTED_LINE: Place = (m, call) => {
  const { args, at } = call;
  const quoted = (value: Value): Value =>
    value.kind === 'list'
      ? joined(m, mapped(m, itemsOf(m, value, at), quoted), primitive(' ', at), at)
      : compute(m, 'shellQuote', [value], at);
  return templated(m, { ...call, args: [args[0]!, ...args.slice(1).map(quoted)] });
};

const asWords = row(runProgram, WORDS, earlier(option(0, 'shell')));

/** zx and Bun quote each value for a shell, which matters only where the template uses one. */
const inShell: CallModel = (m, call, callee) => {
  const [parts] = call.args;
  if (parts?.kind !== 'list') return undefined;
  const usesShell = parts.value.some((part) => /[|&;<>]/.test(stringOf(present(part)) ?? ''));
  return (usesShell ? row(runCommandLine, QUOTED_LINE) : row(runProgram, WORDS))(m, call, callee);
};

/** execa's tags may also be called with options, or with a program as for `spawns`. */
export function commandTemplates(spawns: CallModel): Library[] {
  const inExeca: CallModel = (m, call, callee) => {
    const kind = call.args[0]?.kind;
    return kind === 'object' ? undefined : (kind === 'list' ? asWords : spawns)(m, call, callee);
  };
  return [
    { modules: ['zx', 'bun'], isPartial: true, rows: { '{$,$(),$.sync}': inShell } },
    { modules: ['execa'], rows: { '{$,$(),$.sync,execa,execa()}': inExeca } },
  ];
}
