import { CompletionItemKind, SemanticTokenTypes, SymbolKind } from 'vscode-languageserver';
import type { BuiltinKind } from '../language/lower/observer.js';
import type { DeclarationKind } from './declarations.js';

export interface Look {
  readonly symbol: SymbolKind;
  readonly item: CompletionItemKind;
  readonly token: SemanticTokenTypes;
}

const look = (symbol: SymbolKind, item: CompletionItemKind, token: SemanticTokenTypes): Look => ({
  symbol,
  item,
  token,
});
const PROPERTY = look(SymbolKind.Field, CompletionItemKind.Field, SemanticTokenTypes.property);
const CONSTANT = look(SymbolKind.EnumMember, CompletionItemKind.EnumMember, SemanticTokenTypes.enumMember);

/** Each kind of name in the protocol's three vocabularies. */
export const LOOKS: Readonly<Record<DeclarationKind | BuiltinKind, Look>> = {
  tool: look(SymbolKind.Class, CompletionItemKind.Class, SemanticTokenTypes.class),
  parameter: look(SymbolKind.Property, CompletionItemKind.Property, SemanticTokenTypes.parameter),
  variable: look(SymbolKind.Variable, CompletionItemKind.Variable, SemanticTokenTypes.parameter),
  constraint: look(SymbolKind.Function, CompletionItemKind.Function, SemanticTokenTypes.function),
  type: look(SymbolKind.Struct, CompletionItemKind.Struct, SemanticTokenTypes.type),
  capability: look(SymbolKind.Module, CompletionItemKind.Module, SemanticTokenTypes.namespace),
  scope: look(SymbolKind.Interface, CompletionItemKind.Interface, SemanticTokenTypes.interface),
  policy: look(SymbolKind.Namespace, CompletionItemKind.Module, SemanticTokenTypes.namespace),
  rule: look(SymbolKind.Method, CompletionItemKind.Method, SemanticTokenTypes.method),
  test: look(SymbolKind.Event, CompletionItemKind.Event, SemanticTokenTypes.string),
  field: PROPERTY,
  member: PROPERTY,
  fact: PROPERTY,
  level: CONSTANT,
  effect: CONSTANT,
  subjects: CONSTANT,
};
