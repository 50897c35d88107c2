import { posix } from 'node:path';
import { type Span, startOfPath } from '../../model/source.js';
import type { FrontEnd, ServerSource } from '../front-end.js';
import { apply } from '../machine/calls.js';
import { optionsOf } from '../machine/choices.js';
import type { Semantics } from '../machine/language.js';
import type { Machine } from '../machine/machine.js';
import { get } from '../machine/members.js';
import { settled } from '../machine/objects.js';
import { Packages as Libraries } from '../machine/packages.js';
import { resultOf } from '../machine/unread.js';
import { type Call, isFunction, type Unknown, unknown, type Value } from '../machine/values.js';
import { Servers } from '../servers/servers.js';
import { Sources, sourcesFirst } from '../sources.js';
import { SDK } from './layout.js';
import { grammar } from './lower/file.js';
import { SCHEMA_LIBRARIES } from './mcp/flavours.js';
import { addTool, OFFICIAL, SERVER_METHODS, TOOL } from './mcp/go-sdk.js';
import { MARK3LABS, serverMethods } from './mcp/mcp-go.js';
import { OPERATIONS } from './operations.js';
import { notRead, Packages } from './packages.js';
import { BUILT_INS } from './stdlib/builtins.js';
import { COLLECTIONS } from './stdlib/collections.js';
import { PLACES } from './stdlib/places.js';
import { REFLECT } from './stdlib/reflect.js';
import { SETTINGS } from './stdlib/settings.js';
import { TEXT } from './stdlib/text.js';
import { classIn, method, property } from './values/members.js';
import { INTRINSICS } from './values/operators.js';
import { standInFor } from './values/structs.js';
import { BASIC_TYPES, NIL, Pointer, typeOf, typeOfHolder } from './values/types.js';

const ADDS = /^(Add|Set|Register)\w*(Tool|Prompt|Resource|Template)s?$/;

function global(m: Machine, name: string, at: Span): Value | undefined {
  if (name === 'nil' || name === '_') return NIL;
  const builtIn = BASIC_TYPES.get(name);
  if (builtIn ?? m.language.packages.rootOf('').next(name).row) return builtIn;
  const dotted = (m.state(Packages).dotted.get(at.file.path) ?? []).map((one) => settled(m, one, NIL));
  const holder =
    dotted.find((it) => it.kind === 'object' && it.slots.has(name)) ?? dotted.find(({ kind }) => kind === 'unknown');
  if (holder) return get(m, holder, name, at);
  if (m.request) m.budget.abandoned.push(at);
  return notRead(at);
}

const semantics: Semantics = {
  nothing: NIL,
  selfIsFirst: true,
  emptyIsFalse: false,
  hasZeroValues: true,
  initialiser: '',
  packages: new Libraries([
    BUILT_INS,
    ...TEXT,
    ...COLLECTIONS,
    ...PLACES,
    ...SETTINGS,
    REFLECT,
    ...SCHEMA_LIBRARIES,
    OFFICIAL,
    ...MARK3LABS,
    ...OPERATIONS,
  ]),
  intrinsics: INTRINSICS,
  global,
  property,
  method,
  iterate: () => undefined,
  construct: (m, holder, { at }) => standInFor(m, holder, at),
  classIn,
};

/** Loads what Go would run before `main`, as far as it may bear on a server, and then runs each `main`. */
function start(m: Machine, { workspace, paths, seeds }: ServerSource): void {
  const packages = Object.assign(m.state(Packages), { workspace });
  const { layout } = packages;
  const sources = m.state(Sources);
  packages.manifest = layout.manifestOf(seeds[0]!);
  const own = new Set(paths.map((path) => posix.dirname(path)));
  const central = new Set<string>();
  const importsOf = (folder: string): string[] => layout.importsOf(folder);
  for (const folder of sourcesFirst(own, importsOf)) {
    const { imports, paths: files } = layout.scan(folder);
    if (!imports.some((it) => SDK.test(it)) && !importsOf(folder).some((it) => central.has(it))) continue;
    central.add(folder);
    for (const path of files) sources.central.add(path);
  }
  // Beside the programs that reach a transport, any other is a script, and what none of them imports is not served.
  const isProgram = (folder: string): boolean => layout.scan(folder).name === 'main';
  const serves = (folder: string): boolean =>
    sourcesFirst([folder], importsOf).some((it) => layout.scan(it).hasTransport);
  const candidates = [...own].filter((folder) => central.has(folder));
  const serving = candidates.filter((folder) => isProgram(folder) && serves(folder));
  const roots = serving.length > 0 ? serving : candidates;
  for (const folder of sourcesFirst(roots, importsOf))
    if (central.has(folder) || layout.scan(folder).hasInitialiser) packages.load(folder);
  if (serving.length > 0) packages.forgetUnused();
  for (const folder of roots) {
    const main = packages.load(folder).slots.get('main')?.value;
    if (main)
      sources.run(startOfPath(main.at.file.path), () =>
        m.maybe(unknown(main.at, 'may never be run'), () => apply(m, main, [], main.at)),
      );
  }
}

/** What an SDK is given, it serves or calls back. It adds no tools of its own. */
function handedToSdk(m: Machine, callee: Unknown, call: Call): Value {
  for (const fn of call.args) if (fn.kind === 'object' && isFunction(fn)) m.state(Servers).escaped.add(fn);
  return resultOf(m, callee, call);
}

function unreadCall(m: Machine, callee: Unknown, call: Call): Value | undefined {
  const { origin, member = '' } = callee;
  // The standard library changes what it is given only through a pointer.
  if (origin && !origin.module.split('/')[0]!.includes('.') && !call.args.some(isFunction))
    return resultOf(m, callee, call);
  if (!ADDS.test(member)) return SDK.test(origin?.module ?? '') ? handedToSdk(m, callee, call) : undefined;
  if (origin && /mcp/i.test(origin.module) && !SDK.test(origin.module)) {
    m.state(Servers).setups.push(call.at);
    if (member.includes('Tool')) m.state(Servers).gap(unknown(call.at, 'registers with a library that is not read'));
    // It may add more, but what it is handed in go-sdk's own terms is served.
    const isTool = call.args.length === 3 && typeOf(m, call.args[1]!)?.bare === TOOL;
    if (isTool) addTool(m, call);
    return NIL;
  }
  // The server is not known, but what is handed to it tells which SDK it is of.
  const isOfficial = origin
    ? origin.module.includes('go-sdk')
    : optionsOf(call.args[0] ?? NIL).some((it) => it instanceof Pointer);
  const isOffer =
    call.items.some((it) => it.kind === 'object' && typeOfHolder(it.type)?.isOfLibrary) ||
    SDK.test(origin?.module ?? '');
  const methods = Object.entries(isOfficial ? SERVER_METHODS : serverMethods(false));
  const adds = isOffer ? methods.find(([names]) => names.split(' ').includes(member))?.[1] : undefined;
  return adds && (adds(m, call) ?? NIL);
}

const GO: FrontEnd = {
  semantics,
  registers: new Set(['NewServer', 'NewMCPServer', 'AddTool', 'AddPrompt', 'AddResource', 'AddResourceTemplate']),
  mayRegister: ({ callee, file }) =>
    callee.op === 'get' && ADDS.test(callee.name) && file.text.includes('"github.com/mark3labs/mcp-go/'),
  start,
  unreadCall,
};

export async function loadGo(): Promise<FrontEnd> {
  await grammar.load();
  return GO;
}
