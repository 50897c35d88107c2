import { AstUtils, GrammarAST, GrammarUtils } from 'langium';
import { findFirstFeatures, findNextFeatures } from 'langium/lsp';
import { DECLARATION_KEYWORDS } from '../../language/keywords.js';
import { ContractsGrammar } from '../../language/generated/grammar.js';
import type { Lexeme } from '../../language/scanner.js';

type Token = Parameters<typeof findNextFeatures>[1][number];

/** Langium tries its terminals' patterns anywhere in a token, so each gets text that only its own terminal matches. */
const IMAGES: Partial<Record<Lexeme['kind'], string>> = { word: 'x', number: '0', string: '""' };

/** The keywords that the grammar allows after the first tokens of a declaration. */
export function keywordsAfter(tokens: readonly Lexeme[]): readonly string[] {
  const [first, ...rest] = tokens;
  if (!first) return DECLARATION_KEYWORDS;
  const stacks = findFirstFeatures(GrammarUtils.getEntryRule(ContractsGrammar())!.definition).filter((stack) => {
    const { feature } = stack.at(-1)!;
    return GrammarAST.isKeyword(feature) && feature.value === first.text;
  });
  const features = findNextFeatures(
    stacks,
    rest.map(({ kind, text }) => ({ image: IMAGES[kind] ?? text, tokenType: { name: text } }) as Token),
  );
  const keywords = features.flatMap(({ feature }) => {
    // `Name` lists the reserved words only so that a parameter may be called `not`.
    const isName = AstUtils.getContainerOfType(feature, GrammarAST.isParserRule)?.name === 'Name';
    return GrammarAST.isKeyword(feature) && /^[a-z]/.test(feature.value) && !isName ? [feature.value] : [];
  });
  return [...new Set(keywords)];
}
