import type { Library } from '../../machine/packages.js';
import { GLOBALS } from '../builtins/globals.js';
import { NODE } from '../builtins/node.js';
import { OPERATIONS } from '../operations/index.js';
import { FRAMEWORKS } from './frameworks.js';
import { SDK } from './sdk.js';
import { TSYRINGE } from './tsyringe.js';
import { TYPEBOX } from './typebox.js';
import { VALIBOT } from './valibot.js';
import { ZOD } from './zod/index.js';

export const LIBRARIES: readonly Library[] = [
  GLOBALS,
  ...OPERATIONS,
  ...NODE,
  ...SDK,
  ...FRAMEWORKS,
  ...ZOD,
  TSYRINGE,
  TYPEBOX,
  VALIBOT,
];
