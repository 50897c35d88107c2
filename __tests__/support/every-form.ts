import { readFileSync } from 'node:fs';

export const EVERY_FORM = readFileSync(new URL('every-form.contracts', import.meta.url), 'utf8');
