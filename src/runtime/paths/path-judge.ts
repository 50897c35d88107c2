import { isAbsolute, resolve } from 'node:path';
import { type Environment, Fault } from '../../constraints/outcome.js';
import type { Objection } from '../../constraints/values.js';
import type { Expression } from '../../model/expression.js';
import type { JsonObject } from '../../model/json.js';
import type { Field } from '../../model/type.js';
import type { CallContext } from '../host.js';
import { mapStrings, stringsOf, textsIn } from '../typed-values.js';
import { type Violation, violationsOf } from '../violation.js';
import { whyAmbiguous } from './ambiguity.js';
import { IS_WINDOWS, Unresolvable } from './links.js';
import { PathReading, slashed } from './reading.js';

const IGNORES_CASE = IS_WINDOWS || process.platform === 'darwin';

export type PathView = Pick<Environment, 'realPath' | 'within'>;
type Judging = (values: JsonObject, view: PathView) => Objection[];

export function folderOf({ relativeTo }: CallContext): string {
  return resolve(relativeTo ?? '.');
}

export function viewOf(reading: PathReading): Required<PathView> {
  return { realPath: (path) => reading.realPath(path), within: (path, root) => reading.within(path, root) };
}

/** Holds a call to its contract in each way that a server may read its paths. */
export class PathJudge {
  readonly #constants: readonly string[];

  constructor(
    private readonly params: readonly Field[],
    expressions: Iterable<Expression>,
  ) {
    this.#constants = [...expressions].flatMap((part) => (part.kind === 'literal' ? textsIn(part.value) : []));
  }

  /** `hostTexts` gives the host's values that the contract has read. */
  judge(values: JsonObject, host: CallContext, judging: Judging, hostTexts: () => string[]): Violation[] {
    const knowsFolder = host.relativeTo !== undefined;
    const folder = folderOf(host);
    const paths = stringsOf(this.params, values, 'Path');
    for (const [parameter, path] of paths) {
      const message = whyAmbiguous(path, knowsFolder);
      if (message !== undefined) return [{ parameter, constraint: 'Path', message }];
    }

    // Paths that are absolute under a relative root, or the reverse. A pattern beside the root expects the root's form.
    const crossing = new Set<string>();
    const written = PathReading.asWritten(folder);
    const asWritten = judging(values, {
      ...viewOf(written),
      within: (path, root) => {
        if (isAbsolute(path) !== isAbsolute(root)) crossing.add(path);
        // `within` also reaches text that is not declared a `Path`.
        const ambiguity = whyAmbiguous(path, knowsFolder);
        return ambiguity === undefined ? written.within(path, root) : new Fault(ambiguity);
      },
    });
    if (asWritten.length > 0) return violationsOf(asWritten);

    let isUntidy = paths.some(([, path]) => PathReading.isUntidy(path));
    const noting = (path: string): string => ((isUntidy ||= PathReading.isUntidy(path)), path);
    const judgeReading = (reading: PathReading): Violation[] => {
      const view: PathView = {
        realPath: (path) => reading.realPath(noting(path)),
        within: (path, root) => reading.within(noting(path), noting(root)),
      };
      for (const crosses of crossing.size > 0 ? [true, false] : [false]) {
        const real = this.#respell(values, reading, (path) => isAbsolute(path) !== (crosses && crossing.has(path)));
        const objections = judging(real, view);
        if (objections.length > 0) return prefaced('where the path really leads', objections);
        const recased = IGNORES_CASE ? this.#judgeWithoutCase(real, folder, judging, hostTexts()) : [];
        if (recased.length > 0) return prefaced('since this system ignores case', recased);
      }
      return [];
    };
    const bySystem = judgeReading(PathReading.bySystem(folder));
    return bySystem.length === 0 && isUntidy ? judgeReading(PathReading.tidied(folder)) : bySystem;
  }

  #respell(values: JsonObject, reading: PathReading, asAbsolute: (path: string) => boolean): JsonObject {
    return mapStrings(this.params, values, 'Path', (path, parameter) => {
      try {
        return reading.respell(path, asAbsolute(path));
      } catch (error) {
        throw error instanceof Unresolvable ? Object.assign(error, { parameter }) : error;
      }
    });
  }

  /** What the contract names is given the contract's own spelling, so that `.ENV` meets a rule about `.env`. */
  #judgeWithoutCase(values: JsonObject, folder: string, judging: Judging, hostTexts: string[]): Objection[] {
    const spellings = [...this.#constants, ...hostTexts, slashed(folder)]
      .filter((text) => text.toLowerCase() !== text.toUpperCase())
      .toSorted((a, b) => a.length - b.length)
      .map((text) => ({ text, anyCase: new RegExp(text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'), 'giu') }));
    const recase = (path: string): string =>
      spellings.reduce((spelt, { text, anyCase }) => spelt.replace(anyCase, () => text), path);
    return judging(mapStrings(this.params, values, 'Path', recase), viewOf(PathReading.asWritten(folder, recase)));
  }
}

function prefaced(preface: string, objections: readonly Objection[]): Violation[] {
  return violationsOf(objections).map((violation) => ({ ...violation, message: `${preface}, ${violation.message}` }));
}
