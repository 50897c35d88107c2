// A loop over text tests each character, never the text as a whole.
import { describe } from 'vitest';
import { inEveryLanguage } from './table.js';

const SHELL = ['error flow/shell'];
const SIGNS = String.raw`";&|$\x60()<> \n"`;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const refusing = (ts, py) => ({
  typescript: ts && `if (${ts}) throw new Error('no'); cp.execSync('du ' + x);`,
  python: py && `if ${py}: raise ValueError("no")\nos.system("du " + x)`,
});
const cleaned = (ts, py) => ({ typescript: `cp.execSync('du ' + ${ts});`, python: `os.system("du " + ${py})` });
const allowing = (text) =>
  refusing(`![...x].every((c) => "${text}".includes(c))`, `not all(c in "${text}" for c in x)`);
const denying = (text) => refusing(`x.split('').some((c) => ${text}.includes(c))`, `any(c in ${text} for c in x)`);

describe('a test of each character', () => {
  inEveryLanguage({
    'allows letters': allowing(LETTERS),
    'allows a semicolon too': { finds: SHELL, witness: '; id', ...allowing(`${LETTERS}; `) },
    'denies every sign': denying(SIGNS),
    'denies one sign': { finds: SHELL, ...denying('";"') },
    'by a pattern without anchors': refusing('!Array.from(x).every((c) => /[a-z]/.test(c))', undefined),
    'wants some letter': {
      finds: SHELL,
      ...refusing('![...x].some((c) => /^[a-z]$/.test(c))', 'not any(c.isalpha() for c in x)'),
    },
    'counts what fails': refusing(
      String.raw`[...x].filter((c) => !/\w/.test(c)).length > 0`,
      'len([c for c in x if not c.isalnum()]) != 0',
    ),
    'bears a few that fail': {
      finds: SHELL,
      ...refusing(
        String.raw`[...x].filter((c) => !/\w/.test(c)).length > 5`,
        'len([c for c in x if not c.isalnum()]) > 5',
      ),
    },
    'meets a set': refusing(undefined, `set(${SIGNS}) & set(x)`),
    'meets too small a set': { finds: SHELL, ...refusing(undefined, 'not set(x).isdisjoint(";")') },
    'leaves a set': refusing(undefined, `set(x) - set("${LETTERS}")`),
    'lowers a flag': {
      python: 'ok = True\nfor c in x:\n    if not c.isalnum(): ok = False\nif ok: os.system("du " + x)',
    },
    'raises a flag': {
      finds: SHELL,
      python: 'ok = False\nfor c in x:\n    if c.isalnum(): ok = True\nif ok: os.system("du " + x)',
    },
    'only ends its loop': { finds: SHELL, python: 'for c in x:\n    if not c.isalnum(): break\nos.system("du " + x)' },
    'wants two different signs': {
      finds: SHELL,
      ...refusing(undefined, 'not (any(c == ";" for c in x) and any(c == " " for c in x))'),
    },
    'lets a path climb': {
      finds: ['error flow/file'],
      python: 'if not all(c.isalnum() or c in "./" for c in x): raise ValueError()\nopen(f"/srv/notes/{x}.md").read()',
    },
    'is a conversion': refusing('!BigInt(x)', 'not float(x)'),
  });
});

describe('text that is made of characters', () => {
  inEveryLanguage({
    'with each sign replaced': cleaned(
      String.raw`[...x].map((c) => (/\w/.test(c) ? c : '_')).join('')`,
      '"".join(c if c.isalnum() else "_" for c in x.strip())',
    ),
    'with one sign left out': {
      finds: SHELL,
      ...cleaned("[...x].filter((c) => c !== ';').join('')", '"".join(c for c in x if c != ";")'),
    },
    'one at a time, with only blanks replaced': {
      finds: ['error flow/file'],
      python: 'name = ""\nfor c in x:\n    name += "_" if c == " " else c\nopen(f"/srv/{name}.md").read()',
    },
    'one at a time': {
      typescript: String.raw`let safe = ''; for (const c of x) if (/\w/.test(c)) safe += c; cp.execSync('du ' + safe);`,
      python: 'safe = ""\nfor c in x:\n    if c.isalnum(): safe += c\nos.system("du " + safe)',
    },
  });
});

describe('code for text or a list', () => {
  const confined = 'if not Path(p).resolve().is_relative_to("/srv/notes"): raise ValueError()\n    open(p).read()';
  inEveryLanguage({
    'is not taken to spell its text': {
      type: 'Path @ within("/srv/notes")',
      python: `if isinstance(x, str): x = [x]\nfor p in x:\n    ${confined}`,
    },
    'spells what it has found to be text': {
      finds: SHELL,
      typescript: `if (typeof x !== 'string') throw new Error('no'); ${allowing(`${LETTERS}; `).typescript}`,
    },
  });
});
