import type { Rule } from '../rule.js';
import { arrayItems } from './array-items.js';
import { duplicateName } from './duplicate-name.js';
import { enumOfNumbers } from './enum-of-numbers.js';
import { header } from './header.js';
import { hiddenCharacters } from './hidden-characters.js';
import { inputRoot } from './input-root.js';
import { invalidDefault } from './invalid-default.js';
import { invalidSchema } from './invalid-schema.js';
import { malformed } from './malformed.js';
import { metaKey } from './meta-key.js';
import { name } from './name.js';
import { olderRevisions } from './older-revisions.js';
import { paramName } from './param-name.js';
import { promptArgument } from './prompt-argument.js';
import { requiredUnknown } from './required-unknown.js';
import { resourceTemplate } from './resource-template.js';
import { rootComposition } from './root-composition.js';
import { secretHeader } from './secret-header.js';
import { variadic } from './variadic.js';

export const definitionRules: readonly Rule[] = [
  inputRoot,
  malformed,
  invalidSchema,
  duplicateName,
  hiddenCharacters,
  header,
  secretHeader,
  name,
  paramName,
  rootComposition,
  arrayItems,
  enumOfNumbers,
  variadic,
  requiredUnknown,
  invalidDefault,
  olderRevisions,
  metaKey,
  promptArgument,
  resourceTemplate,
];
