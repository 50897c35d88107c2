// What the models of MCP libraries have seen of a server, in terms that no language owns.
import type { GuardUse, Offering, Unnamed } from '../../model/definition.js';
import type { Span } from '../../model/source.js';
import { optionsOf, present } from '../machine/choices.js';
import { itemsOf } from '../machine/lists.js';
import type { Machine } from '../machine/machine.js';
import { type Obj, reasonFor, stringOf, type Unknown, type Value } from '../machine/values.js';

/** Calls a handler as its library would. `args` has a slot for each parameter; a low-level handler is given `name` too. */
export type Answer = (args: Obj, name: string) => Value;

/** One place where code hands a tool, a prompt or a resource to a library. */
export interface Offer {
  readonly kind: 'tool' | 'prompt' | 'resource';
  /** The entry of `tools/list` or its kin that the library would serve. Without a known `name` it is a gap. */
  readonly entry: Value;
  readonly site: Span;
  /** The whole declaration, where that is not the site or the object that holds the description. */
  readonly extent?: Span;
  /** Undefined where no handler is known. */
  readonly answer?: Answer;
  /** The one function that `answer` calls, where there is one. */
  readonly handler?: Value;
  readonly isHandledByPackage?: boolean;
  /** `answer` serves other names too. */
  readonly isDispatched?: boolean;
  /** The library refuses a call that does not meet the served schema. */
  readonly isValidated?: boolean;
  /** Asked once the server is set up. */
  guard?(): GuardUse | undefined;
  readonly takes?: Offering['takes'];
  /** The parameters that stand for `*args` or `**kwargs`. */
  readonly variadic?: readonly string[];
}

export class Servers {
  readonly offers: Offer[] = [];
  readonly instructions: Value[] = [];
  /** Where a server is made ready to serve tools. With any of these, finding no tool is an error. */
  readonly setups: Span[] = [];
  /** Places where tools may be added unseen. */
  readonly gaps: Unnamed[] = [];
  /** The values that are servers. One that reaches unread code is a gap. */
  readonly instances = new Set<Value>();
  /** Functions that were handed to unread code, and the names of methods that were called on unknown values. */
  readonly escaped = new Set<Obj | string>();
  /** Functions that answer requests. One is run while the server is set up only if it registers something itself. */
  readonly handlers = new Set<Value>();
  /** Where a server is connected to standard input and output. */
  stdio: Span | undefined = undefined;
  readonly #suspects: { readonly name: Value; readonly cause: Unknown }[] = [];
  /** The names that were offered so far, where they are plain to see. */
  readonly names = new Set<string | undefined>();
  readonly #later: { readonly at: Span; readonly work: () => void }[] = [];

  constructor(private readonly m: Machine) {}

  /** What a handler registers while it is followed is not served; setting up has run that code too. */
  offer(offer: Offer): void {
    this.m.progress();
    if (this.m.request) return;
    this.offers.push(offer);
    if (offer.entry.kind === 'object') this.names.add(stringOf(offer.entry.slots.get('name')?.value));
  }

  /** One offer for each entry of a list, and a gap where it may hold more. */
  offerAll(entries: Value, offer: Omit<Offer, 'entry'>): void {
    for (const item of itemsOf(this.m, entries, offer.site)) {
      for (const entry of optionsOf(present(item))) if (entry.kind !== 'primitive') this.offer({ ...offer, entry });
    }
  }

  made(server: Value): void {
    this.m.progress();
    this.instances.add(server);
  }

  gap(cause: Unknown, expression?: Span): void {
    if (!this.m.request) this.gaps.push({ reason: reasonFor(cause), at: (cause.cause ?? cause).at, expression });
  }

  /** A tool was handed to something unknown. If no server lists it, it may still be served. */
  suspect(name: Value, cause: Unknown): void {
    if (!this.m.request) this.#suspects.push({ name, cause });
  }

  unfinished(at: Span): void {
    this.gaps.push({ reason: 'the code here takes too many steps to work out', at });
  }

  /** Work for when everything is registered, such as asking a low-level server for its list. */
  later(at: Span, work: () => void): void {
    if (!this.m.request) this.#later.push({ at, work });
  }

  finish(): void {
    for (const { at, work } of this.#later) {
      this.m.progress();
      if (!this.m.once(work)) this.unfinished(at);
    }
    for (const { name, cause } of this.offers.length + this.setups.length > 0 ? this.#suspects : []) {
      const entry = this.m.object(cause.at, { name });
      entry.rest.value = cause;
      if (!this.names.has(stringOf(name))) this.offer({ kind: 'tool', entry, site: cause.at });
    }
  }
}
