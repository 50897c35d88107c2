import type { FrontEnd } from '../front-end.js';
import { either } from '../machine/choices.js';
import type { Semantics } from '../machine/language.js';
import type { Machine } from '../machine/machine.js';
import { Packages } from '../machine/packages.js';
import { unknown, type Value } from '../machine/values.js';
import { loadParser } from './lower/syntax.js';
import { asJson } from './mcp/components.js';
import { mayRegister, MCP, registration } from './mcp/library.js';
import { IMPORTS, Modules } from './modules/load.js';
import { start } from './modules/start.js';
import { OPERATIONS } from './operations/index.js';
import { admitsNone, classesIn } from './pydantic/annotations.js';
import { PYDANTIC } from './pydantic/library.js';
import { BUILT_INS } from './stdlib/builtins.js';
import { ENCODINGS } from './stdlib/encodings.js';
import { FUNCTIONS } from './stdlib/functions.js';
import { LOADERS } from './stdlib/imports.js';
import { onDisk, PATHS } from './stdlib/paths.js';
import { PATTERNS } from './stdlib/patterns.js';
import { callInstance, iterate, method, property } from './values/attributes.js';
import { baseFor, construct, decorate, defined, inherits } from './values/classes.js';
import { field, nameOf, NONE } from './values/kit.js';
import { OPERATORS } from './values/operators.js';

/** Of two rows for one symbol, the earlier counts. */
const LIBRARIES = [
  BUILT_INS,
  ...FUNCTIONS,
  ...PATHS,
  PATTERNS,
  ...ENCODINGS,
  ...LOADERS,
  ...PYDANTIC,
  ...MCP,
  ...OPERATIONS,
];

/** Built-in types and a `TypedDict` tell nothing that a value's methods do not. */
function classIn(m: Machine, type: Value): Value | undefined {
  const classes = classesIn(m, type);
  const isTelling = (it: Value): boolean =>
    it.kind === 'object' ? !inherits(it, /^typing\.TypedDict$/) : /^(?!builtins\.|typing\.)./.test(nameOf(it));
  if (classes.length === 0 || !classes.every(isTelling)) return undefined;
  // A setting such as `Path | None` may be unset, which can turn a check off. The project's own clients are taken to be there.
  const mayBeUnset = classes.every(({ kind }) => kind !== 'object') && admitsNone(m, type);
  return either(mayBeUnset ? [...classes, NONE] : classes, unknown(type.at));
}

const semantics: Semantics = {
  nothing: NONE,
  selfIsFirst: true,
  emptyIsFalse: true,
  initialiser: '__init__',
  packages: new Packages(LIBRARIES),
  intrinsics: {
    ...OPERATORS,
    ...IMPORTS,
    base: (_, [written]) => baseFor(written!),
    decorate: (m, [decorator, inner], at) => decorate(m, decorator!, inner!, at),
  },
  global: (m, name, at) => m.state(Modules).global(name, at),
  property,
  method,
  iterate,
  invoke: callInstance,
  construct,
  defined,
  wrapped: (wrapper) => field(wrapper, '__wrapped__'),
  classIn,
};

const PYTHON: FrontEnd = {
  semantics,
  registers: new Set(
    'FastMCP MCPServer Server create_proxy tool add_tool add_prompt import_server add_request_handler'.split(' '),
  ),
  mayRegister,
  start,
  asJson,
  unreadCall: (m, callee, call) => onDisk(m, nameOf(callee), call) ?? registration(m, callee, call),
};

export async function loadPython(): Promise<FrontEnd> {
  await loadParser();
  return PYTHON;
}
