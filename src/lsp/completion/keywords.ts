// Langium's own `findNextFeatures` loses its place after a repeated element, such as a union's second member.
import { GrammarAST, GrammarUtils } from 'langium';
import { ContractsGrammar } from '../../language/generated/grammar.js';
import { RESERVED } from '../../language/parser.js';
import type { Lexeme } from '../../language/scanner.js';
import { LIMITS } from '../../model/limits.js';

const TERMINALS: Partial<Record<Lexeme['kind'], string>> = { word: 'ID', number: 'NUMBER', string: 'STRING' };

/** The keywords that the grammar allows after some tokens. Each element is followed to all the places where it can end. */
export function keywordsAfter(tokens: readonly Lexeme[]): readonly string[] {
  const keywords = new Set<string>();
  let depth = 0;

  const once = (element: GrammarAST.AbstractElement, starts: readonly number[]): readonly number[] => {
    const past = (matches: (token: Lexeme) => boolean): number[] =>
      starts.flatMap((start) => (tokens[start] && matches(tokens[start]) ? [start + 1] : []));
    if (GrammarAST.isKeyword(element)) {
      if (starts.includes(tokens.length) && /^[a-z]/.test(element.value)) keywords.add(element.value);
      return past(({ text }) => text === element.value);
    }
    if (GrammarAST.isAssignment(element)) return follow(element.terminal, starts);
    if (GrammarAST.isGroup(element)) return element.elements.reduce((ends, part) => follow(part, ends), starts);
    if (GrammarAST.isAlternatives(element))
      return [...new Set(element.elements.flatMap((part) => follow(part, starts)))];
    if (!GrammarAST.isRuleCall(element)) return starts;
    const rule = element.rule.ref!;
    // `Name` lists the reserved words only so that a parameter may be called `not`.
    if (rule.name === 'Name') return past(({ kind }) => kind === 'word' || kind === 'string');
    if (!GrammarAST.isParserRule(rule))
      return past(({ kind, text }) => TERMINALS[kind] === rule.name && !RESERVED.has(text));
    if (depth > LIMITS.expandedDepth) return [];
    depth++;
    const ends = follow(rule.definition, starts);
    depth--;
    return ends;
  };

  const follow = (element: GrammarAST.AbstractElement, starts: readonly number[]): readonly number[] => {
    const ends = new Set(GrammarUtils.isOptionalCardinality(element.cardinality) ? starts : []);
    for (let fresh = starts; fresh.length > 0;) {
      fresh = once(element, fresh).filter((end) => !ends.has(end));
      for (const end of fresh) ends.add(end);
      if (!GrammarUtils.isArrayCardinality(element.cardinality)) break;
    }
    return [...ends];
  };

  follow(GrammarUtils.getEntryRule(ContractsGrammar())!.definition, [0]);
  return [...keywords];
}
