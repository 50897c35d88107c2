import type { CompletionItem } from 'vscode-languageserver';
import { draftContract, draftParam } from '../../drafts/draft-contract.js';
import type { Lexeme } from '../../language/scanner.js';
import { nameIn, spell } from '../../language/syntax.js';
import { printString } from '../../model/print.js';
import type { Tool } from '../../model/project.js';
import { lineAt } from '../../model/source.js';
import { fieldsOfVariants } from '../../schemas/shape.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';
import { markdown } from '../hover.js';
import { LOOKS } from '../kinds.js';
import type { ContractsView } from '../projects.js';
import type { Context } from './context.js';
import type { Probe } from './probe.js';

/** What the server has and the contracts lack, and the other places that take a tool's or a parameter's name. */
export function servedFor(
  view: ContractsView,
  context: Context,
  keywords: readonly string[],
  probe?: Probe,
): CompletionItem[] {
  const { file, home } = view.unit;
  const { word, before } = context;
  const tools = view.project.tools.filter(({ server }) => server === home.server);
  // With nothing after the cursor, a whole draft is written out.
  const endsLine = file.text.slice(word.end, lineAt(file, word.end).end).trim() === '';
  const [, parent, grandparent, outer] = probe?.nodes ?? [];
  const inTest = before[0]?.text === 'test' && !keywords.includes('policy');

  if (parent?.$type === 'PerformsClause' || (parent?.$type === 'Permission' && parent.operation.start === word.start))
    return operationsOf(view.project.tools).map((name) => ({
      label: name,
      insertText: spell(name),
      kind: LOOKS.tool.item,
    }));
  if (parent?.$type === 'Entry' && outer?.$type === 'CallClaim' && grandparent?.$type === 'ObjectValue') {
    const given = grandparent.entries.map(({ key }) => nameIn(key));
    const tool = [...tools, ...view.project.tools].find(({ name }) => name === nameIn(outer.tool));
    return (tool?.contract?.params ?? [])
      .filter(({ name }) => !given.includes(name))
      .map(({ name }) => ({ label: name, insertText: printString(name), kind: LOOKS.parameter.item }));
  }
  if (inTest) return [];

  const offer = (
    kind: 'tool' | 'parameter',
    name: string,
    draft: string,
    isAfterKeyword: boolean,
  ): CompletionItem[] => {
    const keyword = kind === 'tool' ? 'tool ' : 'param ';
    const item = { kind: LOOKS[kind].item, detail: 'served, with no contract', documentation: markdown(draft) };
    if (isAfterKeyword)
      return [{ ...item, label: name, insertText: endsLine ? draft.slice(keyword.length) : spell(name) }];
    return endsLine ? [{ ...item, label: keyword + name, insertText: draft }] : [];
  };
  const namesTool = parent?.$type === 'Tool';
  if (namesTool || keywords.includes('policy')) {
    return tools.flatMap((tool) => {
      const { name, contract, definition } = tool;
      const isFree = !contract || (contract.at.file === file && contract.at.start === word.start);
      return isFree && definition ? offer('tool', name, draftContract(tool).trimEnd(), namesTool) : [];
    });
  }
  const namesParam = parent?.$type === 'Field' && grandparent?.$type === 'Param';
  const tool = namesParam || keywords.includes('param') ? toolBeingWritten(tools, before) : undefined;
  if (!tool?.definition) return [];
  const declared = [...declaredParams(before), ...declaredParams(context.after)];
  return fieldsOfVariants(inputShapeOf(tool.definition).variants())
    .filter(({ name }) => !declared.some((token) => isSpelling(token, name)))
    .flatMap((served) => offer('parameter', served.name, draftParam(tool, served), namesParam));
}

function operationsOf(tools: readonly Tool[]): string[] {
  return [...new Set(tools.flatMap(({ name, contract }) => (contract?.performs.length ? contract.performs : [name])))];
}

// These read tokens, since a tool with a half-typed clause has no tree.

function isSpelling({ text }: Lexeme, name: string): boolean {
  return text === name || text === printString(name);
}

function toolBeingWritten(tools: readonly Tool[], [, token]: readonly Lexeme[]): Tool | undefined {
  return token && tools.find(({ name }) => isSpelling(token, name));
}

function declaredParams(tokens: readonly Lexeme[]): Lexeme[] {
  return tokens.filter((_, index) => ['param', 'parameter'].includes(tokens[index - 1]?.text ?? ''));
}
