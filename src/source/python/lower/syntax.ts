import type { Problem } from '../../../model/finding.js';
import type { SourceFile, Span } from '../../../model/source.js';
import { sourceProblem } from '../../sources.js';
import { Grammar, type Syntax } from '../../tree-sitter.js';

export type { Syntax };

/** A run of comments can take quadratic time. Blanking a line that holds no delimiter is safe even inside a string. */
const PLAIN_COMMENT = /^[ \t]*#(?!.*(?:'''|"""))[^{}\\\r\n]*$/gm;

const grammar = new Grammar('tree-sitter-python');

export const loadParser = grammar.load;

export function parse<T>(file: SourceFile, use: (root: Syntax) => T, quoted?: Span): T | Problem {
  // Python ends a line, and so a comment, at a lone carriage return. The grammar does not.
  const text = file.text.replace(/\r(?!\n)/g, '\n').replace(PLAIN_COMMENT, (comment) => ' '.repeat(comment.length));
  const useSound = (root: Syntax): T | Problem => {
    const { fault } = root;
    return fault ? sourceProblem(fault, 'it is not valid Python') : use(root);
  };
  return grammar.parse(file, text, useSound, quoted);
}
