import type { AstNode, Grammar } from 'langium';

interface GrammarReference {
  /** As `#/rules@3`. */
  readonly $ref: string;
}

/**
 * Langium's own loader sets up all its workspace services first, which costs each run about a fifth of its start.
 * The parser needs only the links to containers and rules.
 */
export function loadGrammarFromJson(json: string): Grammar {
  const grammar = JSON.parse(json) as Grammar;
  const link = (container: AstNode): void => {
    for (const value of Object.values(container).flat() as (AstNode | GrammarReference | string)[]) {
      if (typeof value !== 'object') continue;
      if ('$ref' in value) {
        Object.assign(value, { ref: grammar.rules[Number(value.$ref.split('@')[1])] });
      } else {
        link(value);
        Object.assign(value, { $container: container });
      }
    }
  };
  link(grammar);
  return grammar;
}
