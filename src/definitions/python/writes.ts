import type { Write } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';

import { oneLine } from '../../model/wording.js';
import { call } from './evaluator/calls.js';
import { type Frame, type Libraries, type Machine, Stopped } from './evaluator/machine.js';
import { type Arguments, optionsOf, stringOf, unknownArguments, type Value } from './evaluator/values.js';

const REMOVES = /^(os|aiofiles\.os)\.(remove|unlink|rmdir|removedirs)$|^shutil\.rmtree$|\.(unlink|rmdir)$/;
const WRITES =
  /^(os|aiofiles\.os)\.(renames?|replace|truncate)$|^shutil\.(move|copy|copy2|copyfile|copytree)$|\.write_(text|bytes)$|^(pathlib|anyio)\..*\.(touch|rename)$/;
const OPENS = /^(builtins|io|codecs|gzip|bz2|lzma|aiofiles)\.open$|^anyio\.open_file$/;
const HTTP_LIBRARY = /^(httpx2?|requests|aiohttp|urllib3?|http\.client|niquests|curl_cffi)\./;
const CHANGING_METHOD = /^(PUT|PATCH|DELETE)$/i;
/** These call the function that they are given, with the arguments that follow it. */
const RUNS_ARGUMENT = /\.(to_thread|run_in_executor|run_sync|submit|start_soon|run_in_threadpool)$/;

function strings(value: Value | undefined): string[] {
  return value ? optionsOf(value).flatMap((option) => stringOf(option) ?? []) : [];
}

/** `name` is the callee's full name, or `?.method` where the object is unknown. */
function writeBy(name: string, { positional, named }: Arguments): string | undefined {
  if (REMOVES.test(name)) return 'removes a file';
  const mode = named.get('mode') ?? (OPENS.test(name) ? positional[1] : positional[0]);
  const opens = OPENS.test(name) || /^(\?|pathlib\..*)\.open$/.test(name);
  if (WRITES.test(name) || (opens && strings(mode).some((text) => /^[rbt]*[wax+][bt+]*$/.test(text))))
    return 'writes a file';

  const verb = name.slice(name.lastIndexOf('.') + 1);
  const address = positional[0] ?? named.get('url');
  const isHttp =
    HTTP_LIBRARY.test(name) || (address !== undefined && name.startsWith('?') && looksLikeAddress(address));
  const methods = /^_?(request|stream|build_request|urlopen)$/i.test(verb)
    ? strings(named.get('method') ?? positional[0])
    : isHttp
      ? [verb]
      : [];
  const method = methods.find((text) => CHANGING_METHOD.test(text));
  return method && `sends an HTTP ${method.toUpperCase()}`;
}

function wraps(outer: Frame, inner: Frame | undefined): boolean {
  const wrapped = outer.callee.attributes.get('__wrapped__');
  return inner !== undefined && (wrapped?.kind === 'bound' ? wrapped.callee : wrapped) === inner.callee;
}

function looksLikeAddress(value: Value): boolean {
  return /^https?:\/\//.test(stringOf(value) ?? '');
}

/** Calls a handler with unknown arguments, and gives the first write that it can reach. Nothing of the run is kept. */
export function firstWrite(m: Machine, handler: Value): Write | undefined {
  const { at } = handler;
  const { libraries } = m;
  let write: Write | undefined;
  const unfollowed: Libraries['unfollowed'] = (callee, given, place) => {
    const { site } = m;
    const name = callee.kind === 'external' ? callee.name : `?.${site?.field('attribute')?.text}`;
    const what = writeBy(name, given);
    if (what && site) {
      const own = m.frames.findIndex((frame, place) => !wraps(frame, m.frames[place + 1]));
      const sites = [...m.frames.slice(own + 1).flatMap((frame) => frame.site ?? []), site];
      write = {
        what,
        calls: [...new Set(sites)].map(({ text, at: written }) => ({ name: oneLine(text), at: written })),
      };
      throw new Stopped(place);
    }
    const runs = RUNS_ARGUMENT.test(name)
      ? given.positional.findIndex(({ kind }) => /function|bound|external/.test(kind))
      : -1;
    if (runs >= 0) call(m, given.positional[runs]!, { ...given, positional: given.positional.slice(runs + 1) }, place);
  };
  m.libraries = {
    call: (...rest) => libraries.call(...rest),
    instantiate: () => undefined,
    assume: () => undefined,
    inherited: () => undefined,
    unfollowed,
  };
  m.steps = LIMITS.pythonHandlerSteps;
  m.results = new Map();
  m.site = undefined;
  m.heap.open();
  m.attempt(() => call(m, handler, unknownArguments(at), at));
  m.heap.close();
  m.libraries = libraries;
  return write;
}
