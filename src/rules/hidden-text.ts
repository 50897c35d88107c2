// Finds the characters that a model reads and a reviewer cannot see.
import { isList, type Json, type JsonPath } from '../model/json.js';
import { code, plural } from '../model/wording.js';

export interface HiddenText {
  readonly path: JsonPath;
  readonly part?: 'key';
  /** None is past the control characters of Latin-1. */
  readonly onlyControls: boolean;
  readonly message: string;
  readonly help: string;
}

const NOT_PLAIN_ASCII = /[^ -~\t\n\r]/;
const HIDDEN = /(?![\t\n\r\u0600-\u0605\u06DD\u070F\u08E2])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

const JOINING_SCRIPTS = [
  'Arabic',
  'Syriac',
  'Devanagari',
  'Bengali',
  'Gurmukhi',
  'Gujarati',
  'Oriya',
  'Tamil',
  'Telugu',
  'Kannada',
  'Malayalam',
  'Sinhala',
];
const letterOf = (scripts: readonly string[]): string => `[${scripts.map((script) => `\\p{scx=${script}}`).join('')}]`;
const RIGHT_TO_LEFT = letterOf(['Arabic', 'Hebrew']);

/** Invisible characters that ordinary writing needs. Each stands alone beside what it shapes, so none can carry a message. */
const NEEDED = new RegExp(
  [
    // The flags of England, Scotland and Wales.
    String.raw`\u{1F3F4}\u{E0067}\u{E0062}(?:\u{E0065}\u{E006E}\u{E0067}|\u{E0073}\u{E0063}\u{E0074}|\u{E0077}\u{E006C}\u{E0073})\u{E007F}`,
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})`,
    String.raw`(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]|(?<=[0-9#*])\uFE0F(?=\u20E3)`,
    String.raw`(?<=\p{sc=Han})[\uFE00-\uFE02\u{E0100}-\u{E010F}]`,
    String.raw`(?<=${letterOf(JOINING_SCRIPTS)})[\u200C\u200D]`,
    String.raw`(?<=${RIGHT_TO_LEFT})[\u200E\u200F]|[\u200E\u200F](?=${RIGHT_TO_LEFT})`,
    String.raw`(?<=${letterOf(['Thai', 'Lao', 'Khmer', 'Myanmar'])})\u200B`,
  ].join('|'),
  'gu',
);

/** Looks at every string and key. */
export function hiddenTextsIn(json: Json): HiddenText[] {
  if (isPlain(json)) return [];
  const found: (HiddenText | undefined)[] = [];
  collect(json, [], found);
  return found.filter((text) => text !== undefined);
}

/** Nearly all is, and then no path need be kept. */
function isPlain(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'string' || !NOT_PLAIN_ASCII.test(value);
  if (isList(value)) return value.every(isPlain);
  for (const key in value) if (NOT_PLAIN_ASCII.test(key) || !isPlain(value[key]!)) return false;
  return true;
}

function hiddenIn(text: string, path: JsonPath, part?: 'key'): HiddenText | undefined {
  const hidden = text.replace(NEEDED, '').match(HIDDEN);
  if (!hidden) return undefined;
  const points = hidden.map((character) => character.codePointAt(0)!);
  // Unicode's tag characters mirror ASCII, and models read them as it.
  const spelt = points
    .map((point) => (point >= 0xe0020 && point < 0xe007f ? String.fromCodePoint(point - 0xe0000) : ''))
    .join('');
  const evidence = spelt
    ? `that spell${hidden.length === 1 ? 's' : ''} ${code(spelt)}`
    : `such as U+${points[0]!.toString(16).toUpperCase().padStart(4, '0')}`;
  return {
    path: [...path],
    part,
    onlyControls: points.every((point) => point < 0xa0),
    message: `${code(path.join('.'))} holds ${plural(hidden.length, 'hidden character')} ${evidence}`,
    help: 'remove them: the model reads what a reviewer cannot see',
  };
}

function collect(value: Json, path: (string | number)[], found: (HiddenText | undefined)[]): void {
  if (typeof value === 'string' && NOT_PLAIN_ASCII.test(value)) found.push(hiddenIn(value, path));
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    path.push(isList(value) ? Number(key) : key);
    if (NOT_PLAIN_ASCII.test(key)) found.push(hiddenIn(key, path, 'key'));
    collect((value as Readonly<Record<string, Json>>)[key]!, path, found);
    path.pop();
  }
}
