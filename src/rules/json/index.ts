import type { JsonRule } from './contracts.js';
import { duplicateKey } from './duplicate-key.js';
import { invalidCurrent, invalidOutput, noExamples } from './examples.js';
import { fileName } from './file-name.js';
import { hiddenCharacters } from './hidden-characters.js';
import { invalidSchema } from './invalid-schema.js';
import { limit } from './limit.js';
import { emptySchema, openObject } from './loose-schemas.js';
import { malformed } from './malformed.js';
import { nameMismatch } from './name-mismatch.js';
import { version } from './version.js';

export const jsonRules: readonly JsonRule[] = [
  fileName,
  malformed,
  version,
  limit,
  invalidSchema,
  invalidOutput,
  invalidCurrent,
  duplicateKey,
  hiddenCharacters,
  nameMismatch,
  noExamples,
  emptySchema,
  openObject,
];
