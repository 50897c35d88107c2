// The default of a `secret` parameter is a secret too. Any rule may quote it, or point at a line that holds it.
import { memoised } from '../model/collections.js';
import type { ToolContract } from '../model/contract.js';
import type { Finding } from '../model/finding.js';
import { type Json, mapTexts, own } from '../model/json.js';
import type { Project, Tool } from '../model/project.js';
import type { SourceFile, Span } from '../model/source.js';
import { visible } from '../model/wording.js';
import { parametersOf } from '../rules/parameters.js';
import { holdsMeaning, stringsOf } from '../runtime/typed-values.js';
import { flattened } from '../schemas/shape.js';
import { inputShapeOf } from '../schemas/tool-shapes.js';

/** A shorter one could be part of any word, so it is masked only where it is quoted whole. */
const SHORTEST_BARE = 8;
/** A message may cut a longer one short. */
const TELLING_START = 24;

const takesSecret = memoised(({ params }: ToolContract) => params.some(({ type }) => holdsMeaning(type, 'secret')));

function* secretDefaults(tool: Tool): Generator<string> {
  const contract = { ...tool.contract!, broken: false };
  for (const definition of new Set([tool.definition, tool.declaration])) {
    if (!definition) continue;
    for (const { field, served } of parametersOf({ ...tool, contract, definition })) {
      const value = served && own(flattened(inputShapeOf(definition).schema, served.schema), 'default');
      if (field && value !== undefined)
        yield* stringsOf([field], { [field.name]: value }, 'secret').map(([, text]) => text);
    }
  }
}

/** The stars are as many as the characters, so that every position in a file holds. */
function masked(text: string, secret: string): string {
  if (secret.length < SHORTEST_BARE) {
    const literal = secret.replace(
      /[^\w\s]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    return text.replace(new RegExp(`(?<=["'\`]|^[-+] )${literal}(?=\\\\?["'\`]|$)`, 'gm'), '*'.repeat(secret.length));
  }
  const [first, ...rest] = text.split(secret.slice(0, TELLING_START));
  const [start, tail] = [Math.min(secret.length, TELLING_START), secret.slice(TELLING_START)];
  const withoutTail = (part: string): string => {
    let same = 0;
    while (same < tail.length && part[same] === tail[same]) same++;
    return '*'.repeat(start + same) + part.slice(same);
  };
  return first + rest.map(withoutTail).join('');
}

/** Gives text without the secrets of head and its base. Undefined if they have none. */
export function secretMask(head: Project, base?: Project): ((text: string) => string) | undefined {
  const contracts = new Map(base && head.tools.map(({ name, contract }) => [name, contract]));
  // What head calls a secret was one at the base too.
  const former = (base?.tools ?? []).flatMap((tool) => [tool, { ...tool, contract: contracts.get(tool.name) }]);
  const spellings = [...head.tools, ...former]
    .filter(({ contract }) => contract && takesSecret(contract))
    .flatMap((tool) => [...secretDefaults(tool)])
    .flatMap((secret) => [secret, visible(secret), JSON.stringify(secret).slice(1, -1), ...secret.split(/\r?\n/)]);
  const secrets = [...new Set(spellings)]
    .filter((secret) => secret.trim() !== '')
    .toSorted((a, b) => b.length - a.length);
  return secrets.length === 0 ? undefined : (text) => secrets.reduce(masked, text);
}

export function maskedJson(value: Json, mask: (text: string) => string): Json {
  return mapTexts(value, (text) => mask(`"${text}"`).slice(1, -1));
}

export function secretHider(head: Project, base?: Project): <F extends Finding>(finding: F) => F {
  const hide = secretMask(head, base);
  if (!hide) return (finding) => finding;
  const hideInFile = memoised((file: SourceFile): SourceFile => ({ ...file, text: hide(file.text) }));
  const hideAt = (at: Span): Span => ({ ...at, file: hideInFile(at.file) });
  return (finding) => ({
    ...finding,
    at: hideAt(finding.at),
    message: hide(finding.message),
    help: hide(finding.help),
    brief: finding.brief && hide(finding.brief),
    witness: finding.witness === undefined ? undefined : maskedJson(finding.witness, hide),
    snippet: finding.snippet && { ...finding.snippet, text: hide(finding.snippet.text) },
    related: finding.related?.map(({ at, label }) => ({ at: hideAt(at), label: hide(label) })),
  });
}
