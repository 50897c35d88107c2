import type { Library } from '../../machine/packages.js';
import { DATA } from './data.js';
import { NETWORK } from './network.js';
import { SYSTEM } from './system.js';

export const OPERATIONS: readonly Library[] = [...SYSTEM, ...NETWORK, ...DATA];
