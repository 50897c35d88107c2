// Code outside the project is known only by its symbol: a package and a path such as `Pool().query`.
import type { Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import type { Machine } from './machine.js';
import { type Call, RUN_TIME, type Unknown, unknown, type Value } from './values.js';

/** Gives undefined to leave the result unknown, as for any package. */
export type CallModel = (m: Machine, call: Call, callee: Unknown) => Value | undefined;

/** What a symbol does when it is called, or what it is worth when it is read. */
export type Row = CallModel | { readonly value: (m: Machine, symbol: Unknown) => Value | undefined };

export interface Library {
  /** Patterns of package names. The globals are in the package with no name. */
  readonly modules: readonly string[];
  /**
   * By pattern of the path; the first that matches counts. `{a,b}` is either, `*` is any one name, `**` is anything,
   * and `()` follows what was called: `{promises.,}writeFile{,Sync}`, `Pool().query`, `**.deleteOne`.
   */
  readonly rows: Readonly<Record<string, Row>>;
  /** A call without a row is still judged by its name. Otherwise it is taken to do nothing. */
  readonly isPartial?: boolean;
}

const LONGEST_PATH = 16;
const IN_PATTERN: Readonly<Record<string, string>> = { '**': '.*', '*': '[^.()]*', '{': '(?:', '}': ')', ',': '|' };

function regexOf(pattern: string): RegExp {
  return new RegExp(`^${pattern.replace(/\*\*|[^\w\s/@-]/g, (sign) => IN_PATTERN[sign] ?? `\\${sign}`)}$`);
}

type Rows = readonly (readonly [RegExp, Row])[];

export class Origin {
  readonly row: Row | undefined;
  readonly #children = new Map<string, Origin>();

  constructor(
    readonly module: string,
    readonly path: string,
    readonly why: string,
    private readonly rows: Rows,
    /** Whether some table knows all that its package does. */
    readonly isOfLibrary: boolean,
    private readonly length = 0,
  ) {
    this.row = rows.find(([pattern]) => pattern.test(path))?.[1];
  }

  /** `step` is a member's name, or `()`. A path that grows too long loses its middle. */
  next(step: string): Origin {
    let child = this.#children.get(step);
    if (!child) {
      const isLong = this.length >= LONGEST_PATH && step !== '()';
      const start = isLong ? this.path.slice(0, this.path.lastIndexOf('.')) : this.path;
      const path = step === '()' || start === '' ? start + step : `${start}.${step}`;
      this.#children.set(
        step,
        (child = new Origin(this.module, path, this.why, this.rows, this.isOfLibrary, this.length + 1)),
      );
    }
    return child;
  }
}

/** The libraries of one language. */
export class Packages {
  readonly #roots = new Map<string, Origin>();
  readonly #libraries: readonly (readonly [RegExp, Library])[];

  constructor(libraries: readonly Library[]) {
    this.#libraries = libraries.map((library) => [regexOf(`{${library.modules.join()}}`), library]);
  }

  rootOf(module: string): Origin {
    let root = this.#roots.get(module);
    if (!root) {
      const own = this.#libraries.filter(([names]) => names.test(module));
      const rows = own.flatMap(([, library]) => Object.entries(library.rows));
      root = new Origin(
        module,
        '',
        module === '' ? RUN_TIME : `comes from ${code(module)}, which is not read`,
        rows.map(([pattern, row]) => [regexOf(pattern), row]),
        own.some(([, { isPartial }]) => !isPartial),
      );
      this.#roots.set(module, root);
    }
    return root;
  }
}

/** `receiver` is what it was read from, or what was called to give it. */
export function symbol(origin: Origin, at: Span, receiver?: Value): Unknown {
  const value = unknown(at, origin.why);
  value.origin = origin;
  value.receiver = receiver;
  if (origin.path === '') value.truth = true;
  return value;
}

export function modelOf(m: Machine, value: Unknown): Value {
  const row = value.origin?.row;
  return (typeof row === 'object' ? row.value(m, value) : undefined) ?? value;
}

/** The calls that led to a package's value, latest first: for `axios.create(options).get`, that of `create`. */
export function callsBehind(value: Value | undefined): Unknown[] {
  const results: Unknown[] = [];
  for (let link = value; link?.kind === 'unknown'; link = link.receiver) if (link.call) results.push(link);
  return results;
}
