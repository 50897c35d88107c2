// While a server is set up, what is handed to code that is not read may be changed or called by it.
import { gather } from '../../model/collections.js';
import { optionsOf, present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { openDeeply } from '../machine/objects.js';
import { type Call, isData, isFunction, type Single, type Unknown, unknown } from '../machine/values.js';
import { Servers } from './servers.js';

// These are names in packages, which nothing but their names tells about.
const ONLY_LOOKS =
  /^(log|debug|info|warn|error|trace|print|dir|inspect|assert|ok|validate|check|write|output|emit|capture)|equal$/i;
const MAY_CHANGE_ITS_ARGUMENT =
  /^(assign|merge|extend|defaults|set|unset|add|push|pull|remove|delete|patch|apply|inject|define)/i;
const ONLY_SERVES = /^(serve|start|run|listen|connect)|transport/i;

function partsOf(value: Single): readonly Single[] {
  if (!isData(value) && !(value.kind === 'object' && value.type)) return [value];
  const parts =
    value.kind === 'list'
      ? value.value
      : value.kind === 'object'
        ? [...value.slots.values()].map((slot) => slot.value)
        : [];
  return [value, ...gather(parts, (part) => optionsOf(present(part)))];
}

/** Gives true if a server is among the arguments. */
export function noteEscapes(m: Machine, callee: Unknown, call: Call): boolean {
  const servers = m.state(Servers);
  const { origin, isUnread } = callee;
  const name = callee.member ?? callee.origin?.module ?? '';
  const named = call.named ? [...call.named.slots.values()].map(({ value }) => value) : [];
  const given = gather([...call.items, ...named], (item) => optionsOf(present(item)));
  const held = gather(given, partsOf);
  if (!origin) servers.escaped.add(name);
  for (const value of held)
    if (value.kind === 'object' && isFunction(value))
      servers.escaped.add(value.bound?.fn.kind === 'object' ? value.bound.fn : value);

  // Methods of what a package has made, such as a logger or a web app, are trusted to leave data as it is.
  const isImported = isUnread || (origin !== undefined && origin.module !== '' && !origin.path.includes('()'));
  const onlyLooks = !isUnread && ONLY_LOOKS.test(name);
  const actsUnseen = isImported && call.use === 'discarded' && !onlyLooks;
  const isNamedSo = origin && isImported && MAY_CHANGE_ITS_ARGUMENT.test(name);
  for (const value of actsUnseen ? given : isNamedSo ? given.slice(0, 1) : [])
    openDeeply(m, value, unknown(call.at, 'may change its argument'));

  if (!held.some((value) => servers.instances.has(value))) return false;
  servers.setups.push(call.at);
  const isOfPackage = origin !== undefined && origin.module !== '';
  const isDirect = given.some((value) => servers.instances.has(value));
  const mayAdd = isUnread || (isOfPackage && (isImported || isDirect) && !onlyLooks && !ONLY_SERVES.test(name));
  if (mayAdd) servers.gap(unknown(call.callee, 'may register tools, and is not read'), call.at);
  return true;
}
