// Heavy libraries that synchronous code uses. `scripts/bundle.mjs` gives each a file, which only the runs that reach it read.
import { lazy } from './lazy.js';

export const regexEngine = lazy(() => (require('re2js') as typeof import('re2js')).RE2JS);

export const picomatch = lazy(() => require('picomatch') as typeof import('picomatch'));

export const atomicFiles = lazy(() => require('write-file-atomic') as typeof import('write-file-atomic'));

export const refa = lazy(() => require('refa') as typeof import('refa'));

export const validator = lazy(() => require('@cfworker/json-schema') as typeof import('@cfworker/json-schema'));
