import type { Language } from './reader.js';

export const LANGUAGES: readonly Language[] = [];
