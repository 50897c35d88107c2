import type { Language } from './front-end.js';

export const LANGUAGES: readonly Language[] = [];
