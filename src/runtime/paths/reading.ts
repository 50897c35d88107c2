import { homedir } from 'node:os';
import { dirname, isAbsolute, normalize, relative, resolve } from 'node:path';
import { BUILTINS } from '../../constraints/builtins.js';
import { Fault } from '../../constraints/outcome.js';
import { whyNoPlace } from './ambiguity.js';
import { equivalentSpelling, followLinks, from, HAS_OTHER_FORMS, IS_WINDOWS, Unresolvable } from './links.js';

export const CONFINES_NOTHING = 'is the top of the file system, which confines nothing';

const namesNoFile = (path: string): boolean => path === '' || path.includes('\0');
export const slashed = (path: string): string => (IS_WINDOWS ? path.replaceAll('\\', '/') : path);
/** The built-in knows neither drives nor that Windows ignores case. */
const comparable = (path: string): string => (IS_WINDOWS && path ? `/${path.toLowerCase()}` : path);

/** One way in which a tool may come to a file from a path. It remembers what it saw, so it serves one call. */
export class PathReading {
  readonly #real = new Map<string, string>();

  private constructor(
    private readonly folder: string,
    private readonly locate: (path: string) => string,
  ) {}

  /** It does not look at the disk. */
  static asWritten(folder: string, recase = (path: string) => path): PathReading {
    return new PathReading(folder, (path) => recase(slashed(from(folder, path))));
  }

  static bySystem(folder: string): PathReading {
    return new PathReading(folder, (path) => slashed(followLinks(from(folder, path), (_, name) => name)));
  }

  /**
   * Many servers tidy a path first: they expand `~`, remove `..` before any link is followed, and take a name in
   * another Unicode form for the same.
   */
  static tidied(folder: string): PathReading {
    const spelling = equivalentSpelling();
    const tidy = (path: string): string => resolve(folder, path.replace(/^~(?=\/|$)/, homedir));
    return new PathReading(folder, (path) => slashed(followLinks(tidy(path), spelling)));
  }

  /** Whether tidying could lead elsewhere. */
  static isUntidy(path: string): boolean {
    return /^~|\.\./.test(path) || HAS_OTHER_FORMS.test(path);
  }

  /** Absolute, and with `/` on every system. */
  realPath(path: string): string {
    if (namesNoFile(path)) return path;
    let real = this.#real.get(path);
    if (real === undefined) this.#real.set(path, (real = this.locate(path)));
    return real;
  }

  within(path: string, root: string): string | undefined | Fault {
    // Only a root that is written as `/` means to admit everything.
    const fault = whyNoPlace(root) ?? (!isAbsolute(root) && this.leadsToTop(root) ? CONFINES_NOTHING : undefined);
    if (fault !== undefined) return new Fault(`the root ${fault}`);
    return BUILTINS.within(comparable(this.realPath(path)), comparable(this.realPath(root)));
  }

  /** The real path in the form that a pattern of the contract expects: absolute, or from the folder. */
  respell(path: string, asAbsolute: boolean): string {
    if (namesNoFile(path)) return path;
    const real = this.realPath(path);
    const spelt = asAbsolute ? real : slashed(relative(this.realPath(this.folder), real)) || '.';
    return slashed(path).endsWith('/') && !spelt.endsWith('/') ? `${spelt}/` : spelt;
  }

  leadsToTop(path: string): boolean {
    const real = normalize(this.realPath(path));
    return !namesNoFile(path) && dirname(real) === real && !real.startsWith('\\\\');
  }
}

/** Text that cannot be resolved, such as a long key, may be no path at all. If it is one, its use refuses the call. */
export function leadsToTop(folder: string, path: string): boolean {
  try {
    return PathReading.asWritten(folder).leadsToTop(path) || PathReading.bySystem(folder).leadsToTop(path);
  } catch (error) {
    if (error instanceof Unresolvable) return false;
    throw error;
  }
}
