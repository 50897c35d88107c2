// The packages that drive a browser. Their methods have the same names in every language.
import type { Library } from '../machine/packages.js';
import { readFile, saveTo } from './files.js';
import { sendRequest } from './http.js';
import { firstOf, option, row, SELF } from './rows.js';
import { uses } from './services.js';

export const BROWSERS: Library = {
  modules: ['**{playwright,patchright,puppeteer,pyppeteer}**'],
  isPartial: true,
  rows: {
    '**.{goto,Goto}': row(sendRequest, undefined, [0, 'url']),
    '**.{screenshot,pdf}': row(saveTo, firstOf(option(0, 'path'), 'path'), SELF),
    '**.{setInputFiles,set_input_files,SetInputFiles,uploadFile}': row(readFile, (_, { args }) => args.at(-1)),
    '**.{setChecked,set_checked,SetChecked}': uses('a page', 'unknown'),
    // These set up the page, move its pointer, or drop one of its requests.
    '**.{abort,Abort,move,Move,set*,Set*,add*,Add*}': row(() => {}),
  },
};
