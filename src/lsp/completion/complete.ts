import { type CompletionItem, CompletionItemKind, InsertTextMode, MarkupKind } from 'vscode-languageserver';
import { lineBreakOf } from '../../model/source.js';
import { KEYWORD_DOCS } from '../builtins.js';
import { rangeOf } from '../positions.js';
import type { ContractsView } from '../projects.js';
import { contextAt } from './context.js';
import { keywordsAfter } from './keywords.js';
import { namesFor } from './names.js';
import { probe } from './probe.js';
import { servedFor } from './served.js';

export function complete(view: ContractsView, offset: number): CompletionItem[] {
  const context = contextAt(view.unit, offset);
  if (!context) return [];
  const { word, isQuoted, before } = context;
  const probed = probe(view, context);
  // A string is a name only where the grammar lets a name be quoted.
  if (isQuoted && probed?.nodes[0]?.$type !== 'Name') return [];
  const keywords = isQuoted ? [] : keywordsAfter(before);
  // To the grammar, `constraint` in a parameter's braces is a name like any other.
  const startsSetting = probed?.nodes[1]?.$type === 'Reference' && probed.nodes[2]?.$type === 'Setting';
  const items = [
    ...(probed ? namesFor(probed) : []),
    ...(startsSetting ? ['constraint'] : keywords).map(keywordItem),
    ...servedFor(view, context, keywords, probed),
  ];

  const { file } = view.unit;
  return items.map(({ insertText, ...item }) => ({
    ...item,
    ...(isQuoted && { filterText: `"${item.label}"` }),
    insertTextMode: InsertTextMode.asIs,
    textEdit: {
      range: rangeOf({ file, ...word }),
      newText: (insertText ?? item.label).replaceAll('\n', lineBreakOf(file.text)),
    },
  }));
}

function keywordItem(label: string): CompletionItem {
  const value = KEYWORD_DOCS.get(label);
  return {
    label,
    kind: CompletionItemKind.Keyword,
    ...(value && { documentation: { kind: MarkupKind.Markdown, value } }),
  };
}
