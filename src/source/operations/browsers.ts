// The packages that drive a browser. Their methods have the same names in every language.
import type { Library } from '../machine/packages.js';
import { saveTo } from './files.js';
import { sendRequest } from './http.js';
import { firstOf, option, row, SELF } from './rows.js';

export const BROWSERS: Library = {
  modules: ['**{playwright,patchright,puppeteer,pyppeteer}**'],
  isPartial: true,
  rows: {
    '**.{goto,Goto}': row(sendRequest, undefined, [0, 'url']),
    '**.{screenshot,pdf}': row(saveTo, firstOf(option(0, 'path'), 'path'), SELF),
    // These set up the page, move its pointer, or drop one of its requests.
    '**.{abort,Abort,move,Move,set*,Set*,add*,Add*}': row(() => {}),
  },
};
