// Runs a handler with unknown arguments, and notes the calls that change a file or a remote resource.
import type { Trace, Write } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';
import { type Span, textOf } from '../../model/source.js';
import { oneLine } from '../../model/wording.js';
import type { Machine } from './evaluator/machine.js';
import { type Call, optionsOf, stringOf, type Unknown, type Value } from './evaluator/values.js';

const FILE_MODULE = /^(fs|fs\/promises|fs-extra|graceful-fs)$/;
const WRITES =
  /(^|\.)(writeFile|appendFile|createWriteStream|copyFile|cp|copy|rename|move|truncate|symlink|link|outputFile|outputJson|writeJson|writeJSON)(Sync)?$/;
const REMOVES = /(^|\.)(rm|rmdir|unlink|remove|emptyDir)(Sync)?$/;
const HTTP_MODULE = /^(axios|got|ky|superagent|undici|needle|ofetch|openapi-fetch|request|@nestjs\/axios)$/;
const SENDS = /fetch|request|axios|^(got|ky|open|send)$/i;
const ONLY_LOOKS = /^(includes|has|indexOf|startsWith|test|push|new|log|debug|info|warn|error|trace)$/;
const CHANGING_METHOD = /^(PUT|PATCH|DELETE)(?: \/|$)/i;

export class WriteTracer {
  #found: Write[] | undefined;

  constructor(private readonly m: Machine) {}

  get isTracing(): boolean {
    return this.#found !== undefined;
  }

  /** Every write that the work reaches. It leaves nothing changed. */
  trace(work: () => void): Trace {
    const writes: Write[] = (this.#found = []);
    const { abandonedCalls } = this.m;
    this.m.beforeRequest = this.m.branch;
    const hasEnded = this.m.apart(LIMITS.stepsPerHandler, () => {
      this.m.undone(work);
      return true;
    });
    this.#found = this.m.beforeRequest = undefined;
    return { writes, isCutShort: !hasEnded || this.m.abandonedCalls > abandonedCalls };
  }

  see(callee: Unknown, call: Call, name: string): void {
    const what = fileWrite(callee, call) ?? httpWrite(callee, call, name, this.m.calls.length > 1);
    if (what) this.#found!.push({ what, calls: this.m.calls.map((at) => ({ name: calleeName(at), at })) });
  }
}

/** `fetch(url).then(...).catch` is shown by its last part. */
function calleeName(at: Span): string {
  return /[\w$#.?!]*$/.exec(oneLine(textOf(at)).slice(-80))![0].replace(/^\./, '') || 'a function';
}

function textsOf(value: Value | undefined): string[] {
  return value ? optionsOf(value).flatMap((option) => stringOf(option) ?? []) : [];
}

function fileWrite({ origin }: Unknown, { args: [target, flags] }: Call): string | undefined {
  if (!origin) return undefined;
  const { module, path } = origin;
  if (/^(rimraf|del)$/.test(module) || (module === '' && path.startsWith('Deno.remove'))) return 'removes a file';
  if (module === 'write-file-atomic' || (module === '' && /^(Bun\.write|Deno\.write(Text)?File)/.test(path)))
    return 'writes a file';
  if (!FILE_MODULE.test(module)) return undefined;
  // A number is a descriptor: standard output or standard error.
  if (target?.kind === 'primitive' && (typeof target.value === 'number' || String(target.value).startsWith('/dev/')))
    return undefined;
  if (REMOVES.test(path)) return 'removes a file';
  const opensForWriting = /(^|\.)open(Sync)?$/.test(path) && textsOf(flags).some((flag) => /^([wa]|rs?\+)/.test(flag));
  return WRITES.test(path) || opensForWriting ? 'writes a file' : undefined;
}

function httpWrite({ origin }: Unknown, { args, at }: Call, name: string, isInHelper: boolean): string | undefined {
  const isClient =
    origin !== undefined && HTTP_MODULE.test(origin.module) && !/\(\).*\(\)|headers|params/i.test(origin.path);
  const methods = isClient ? [name === 'del' ? 'DELETE' : name] : [];
  // A request helper hands its `method` on to a client, whatever that is called.
  const isHandedOn = isInHelper && /\b(http)?(method|verb)\b/i.test(textOf(at).slice(0, 500)) && !ONLY_LOOKS.test(name);
  if (
    isClient ||
    isHandedOn ||
    SENDS.test(name) ||
    SENDS.test(origin?.path.split('.').at(-1) || origin?.module || '')
  ) {
    const options = args.flatMap(optionsOf).filter((argument) => argument.kind === 'object');
    methods.push(...options.flatMap(({ slots }) => textsOf(slots.get('method')?.value)));
    methods.push(
      ...args
        .slice(0, 2)
        .flatMap(textsOf)
        .filter((text) => /^[A-Z]+\b/.test(text)),
    );
  }
  const [method] = methods.flatMap((text) => CHANGING_METHOD.exec(text)?.[1] ?? []);
  return method && `sends an HTTP ${method.toUpperCase()}`;
}
