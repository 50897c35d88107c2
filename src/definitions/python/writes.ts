// Which calls into other packages change a file or a remote resource.
import { type Span, textOf } from '../../model/source.js';
import { type Arguments, optionsOf, stringOf, type Value } from './evaluator/values.js';

const REMOVES = /^(os|aiofiles\.os)\.(remove|unlink|rmdir|removedirs)$|^shutil\.rmtree$|\.(unlink|rmdir)$/;
const WRITES =
  /^(os|aiofiles\.os)\.(renames?|replace|truncate|(sym)?link)$|^shutil\.(move|copy|copy2|copyfile|copytree|(un)?pack_archive|make_archive)$|\.write_(text|bytes)$|^(pathlib|anyio)\..*\.(touch|rename|symlink_to)$|^urllib\..*urlretrieve$|^tempfile\.(mkstemp|NamedTemporaryFile)$/;
/** Given a path, these write to it. */
const SAVES = /\.(to_(csv|excel|parquet)|savefig)$/;
const OPENS = /^(builtins|io|codecs|gzip|bz2|lzma|aiofiles|tarfile)\.open$|^anyio\.open_file$|^zipfile\.ZipFile$/;
const NO_FILE = /^(io\.(Bytes|String)IO\(\)|os\.devnull|sys\.std(out|err)\b.*|\/dev\/(null|stdout|stderr|tty))$/;
const HTTP_LIBRARY =
  /^(httpx2?|requests|aiohttp|urllib3?|http\.client|niquests|curl_cffi)\.(?!.*(json\(\)|cookies|headers))/;
/** For an object of unknown class: `self.client.delete(f"/notes/{id}")`. */
const HTTP_AS_WRITTEN = /(client|session|http|api)\w*\.\w+\(\s*(f?["'](\/|https?:|\{[\w.]*(url|base))|(\w+_)?url\b)/i;
const SENDS = /(^|_)(request|stream|urlopen|send|fetch)$/i;
const CHANGING_METHOD = /^(?:http\.HTTPMethod\.)?(PUT|PATCH|DELETE)$/i;
export const ONLY_LOOKS =
  /^(builtins|logging|loguru|structlog|inspect|typing|functools)\.|\.(debug|info|warning|error|exception)$/;

/** Each string that it may be, or the name of what it is outside the project. */
function texts(value: Value | undefined): string[] {
  const options = value ? optionsOf(value) : [];
  return options.flatMap((option) => (option.kind === 'external' ? option.name : (stringOf(option) ?? [])));
}

/** `name` is the callee's full name, or `?.method` where the object is unknown. */
export function writeBy(name: string, args: Arguments, at: Span): string | undefined {
  if (REMOVES.test(name)) return 'removes a file';
  if (writesFile(name, args, at)) return 'writes a file';
  const [method] = methodsOf(name, args, at).flatMap((text) => CHANGING_METHOD.exec(text)?.[1] ?? []);
  return method && `sends an HTTP ${method.toUpperCase()}`;
}

function writesFile(name: string, { positional, named }: Arguments, at: Span): boolean {
  const [target, second] = positional;
  if (target && optionsOf(target).every((option) => NO_FILE.test(texts(option)[0] ?? ''))) return false;
  if (WRITES.test(name)) return true;
  if (SAVES.test(name)) return target !== undefined;
  if (name === 'os.open') return /\bO_(WRONLY|RDWR|CREAT|TRUNC|APPEND)\b/.test(textOf(at));
  // The `replace` of a string takes two arguments.
  if (/^pathlib\..*\.replace$/.test(name)) return positional.length === 1;
  if (!OPENS.test(name) && !/^(\?|pathlib\..*)\.open$/.test(name)) return false;
  const mode = named.get('mode') ?? (OPENS.test(name) ? second : target);
  return texts(mode).some((text) => /^[rbt]*[wax+][bt+]*([:|]\w*)?$/.test(text));
}

function methodsOf(name: string, { positional, named }: Arguments, at: Span): string[] {
  if (ONLY_LOOKS.test(name)) return [];
  const verb = name.slice(name.lastIndexOf('.') + 1);
  if (SENDS.test(verb)) return texts(named.get('method') ?? positional[0]);
  const hasAddress = /^https?:\/\//.test(stringOf(positional[0] ?? named.get('url')) ?? '');
  const isHttp = HTTP_LIBRARY.test(name) || (name.startsWith('?') && hasAddress) || HTTP_AS_WRITTEN.test(textOf(at));
  // A request helper hands its `method` on to a client, whatever that is called.
  const handedOn = texts(named.get('method')).filter((text) => text === text.toUpperCase());
  return isHttp ? [verb, ...handedOn] : handedOn;
}
