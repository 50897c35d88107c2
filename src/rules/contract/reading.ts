// The parser and the type checker in language/ find these.
import { HIDES_SUBJECTS } from '../families.js';
import { defineReadingRule, type Rule } from '../rule.js';

const error = (name: string, summary: string, explanation: string): Rule =>
  defineReadingRule({ id: `contract/${name}`, severity: 'error', traits: HIDES_SUBJECTS, summary, explanation });

export const syntax = error(
  'syntax',
  'A declaration does not parse.',
  'Each declaration is parsed on its own, so the others in the file are still checked. A file reports at most 100 errors.',
);

export const readingRules: readonly Rule[] = [
  syntax,
  error(
    'unknown-name',
    'A name is not declared where it can be seen.',
    "There are no imports. A name is looked up in its capability, its file, its server's other files, library files (those with no tools), outside policy sources, then the built-ins.",
  ),
  error(
    'duplicate',
    'A name is declared twice, or could mean two things.',
    'Two matches at one level of the lookup order are never settled by position. A level, scope or capability of an outside policy source cannot be redefined, since policy reads them by name. Nor can a name that a rule gives to `type`, `capability`, `scope` or `sensitivity`.',
  ),
  error(
    'type',
    'An expression or a constraint is applied to the wrong type.',
    'A constraint on a list of its type holds for each element, and is skipped for `null`. On any other type it would guard nothing. Path, URL and SQL constraints need the value to be declared `Path`, `URL` or `SqlQuery`.',
  ),
  error(
    'cycle',
    'A constraint, type or scope is defined in terms of itself.',
    'Evaluation must end. Use `json` for the recursive part of a value.',
  ),
  error(
    'clause',
    'A clause is repeated, or does not fit where it stands.',
    'For example: two main effects, `with` after a scope, `between` on a constraint that is not about a flow, or a test that claims nothing.',
  ),
  error(
    'capability',
    'A tool and its capabilities do not agree.',
    'A constraint promised after `with` must be bound to a parameter or enforced, and a tool must require each capability whose constraints it uses. A `secret` field never has a value in a contract.',
  ),
  error(
    'limit',
    'A declaration is past a limit of size or nesting.',
    'Sizes are measured with every name expanded, so constraints that double at each step are refused where they pass the limit.',
  ),
];
