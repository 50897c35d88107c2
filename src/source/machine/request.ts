// What the machine keeps while it follows one handler.
import type { Span } from '../../model/source.js';
import { Numbering } from '../../terms/numbering.js';
import type { Node } from '../ir/nodes.js';
import { optionsOf, present } from './choices.js';
import { since } from './conditions.js';
import type { Machine } from './machine.js';
import { identityOf } from './objects.js';
import { ownerOf } from './paths.js';
import type { Scope } from './scope.js';
import {
  ABSENT,
  type Call,
  type Cell,
  type Item,
  type Obj,
  RUN_TIME,
  type Slot,
  type Unknown,
  unknown,
  type Value,
} from './values.js';

/** Something that a library saw a handler do, with how the handler got there. */
export interface Sighting<T = unknown> {
  readonly seen: T;
  /** The calls under way, outermost first, and then the one that was seen. */
  readonly way: readonly Call[];
  readonly conditions: readonly Unknown[];
  /** The function of the project that it lies in, and that the configuration speaks for. */
  readonly coveredBy?: string;
}

/** What handlers put in the slots that start unset, for other handlers to find there. */
export class Stored {
  readonly values = new Map<Cell, Value>();
  /** Those of them that the latest handler needed too early. */
  readonly missed = new Set<Cell>();
}

/** Numbers the states that requests bring a server into. It starts in 0. */
class States {
  readonly #numbering = new Numbering();

  after(state: number, change: string): number {
    return this.#numbering.of(change, [state]) + 1;
  }
}

const EDIT: Sighting = { seen: { isEdit: true }, way: [], conditions: [] };
const DEEPEST_HANDED_ON = 4;

export abstract class Request {
  readonly sightings: Sighting[] = [];
  /** The parameters whose values were read, each with a place. */
  used = new Map<string, Span>();
  /** The arguments were spread into another object, so a name that is read may be that object's own. */
  isSpread = false;
  /** Where a member of an argument was read with nothing tested of it first. */
  readonly dereferences = new Map<string, Span>();
  /** Of the project's functions that it entered, in that order. */
  readonly bodies = new Set<Node>();
  /** How many `try` blocks with a `catch` are open. */
  attempts = 0;
  coveredBy: string | undefined = undefined;
  /** Tells apart the states of the server that this request has brought about. */
  changes = 0;
  /** Counts its writes to the server's state. */
  writes = 0;
  /** The slots that it read before anything was known of them. */
  readonly unset: Cell[] = [];
  readonly #written = new Set<object>();

  constructor(protected readonly m: Machine) {}

  /** Runs a function of the project. */
  abstract call(fn: Obj, call: Call, run: () => Value): Value;

  /** Runs one side of an undecided branch, or a `catch`. */
  abstract side(body: Node, scope: Scope, run: () => Value): Value;

  /** Whether a parameter is served as text. Any other may be a list. */
  abstract isText(param: string): boolean;

  /** For a request that is made under a given setting. */
  abstract truthOfSetting(value: Unknown): boolean | undefined;

  /** Empty for a value whose storing does not change what functions do. */
  protected abstract keyOfChange(value: Value, isInList: boolean): string;

  /** Calls code that is not read, which may use all that it is handed. */
  callUnread(_callee: Unknown, call: Call, run: () => Value): Value {
    for (const item of call.items) this.noteHandedOn(present(item));
    if (call.named) this.noteHandedOn(call.named);
    return run();
  }

  see(seen: unknown, call: Call): void {
    const { stack, conditions, exit } = this.m;
    const way = [...stack.map((activation) => activation.call), call];
    if (!exit)
      this.sightings.push({
        seen,
        way,
        conditions: since(conditions).map(({ last }) => last),
        coveredBy: this.coveredBy,
      });
  }

  /** Arguments are put into data that is not known, or say what stays in it. */
  noteEdit(): void {
    if (this.sightings.at(-1) !== EDIT) this.sightings.push(EDIT);
  }

  made(object: Obj): boolean {
    return ownerOf(object.rest) !== this.m.root;
  }

  noteUse(value: Value): void {
    if (value.kind === 'choice') for (const option of value.options) this.noteUse(option);
    else if (value.kind === 'unknown' && value.argument !== undefined && !this.used.has(value.argument))
      this.used.set(value.argument, value.at);
  }

  noteHandedOn(value: Value, depth = 0): void {
    for (const option of optionsOf(value)) {
      if (option.kind === 'unknown')
        for (const param of option.params) if (!this.used.has(param)) this.used.set(param, option.at);
      const isFresh =
        option.kind === 'list' ? ownerOf(option) !== this.m.root : option.kind === 'object' && this.made(option);
      if (!isFresh || depth >= DEEPEST_HANDED_ON) continue;
      if (option.kind === 'list') for (const item of option.value) this.noteHandedOn(present(item), depth + 1);
      else if (option.kind === 'object')
        for (const slot of option.slots.values()) this.noteHandedOn(slot.value, depth + 1);
    }
  }

  noteDereference(target: Value, at: Span): void {
    const param = target.kind === 'unknown' ? target.argument : undefined;
    if (!param || this.attempts > 0 || this.dereferences.has(param)) return;
    if (!this.m.conditions && this.m.undecided === 0) this.dereferences.set(param, at);
  }

  noteWrite(cell: Cell<Value> | Cell<readonly Item[]>, item: Item | undefined): void {
    if (!item || ownerOf(cell) !== this.m.root) return;
    const value = present(item);
    this.noteHandedOn(value);
    // A flag that starts off is taken to be either way, but one that starts on is not.
    const { value: earlier } = cell as Cell;
    const isTurnedOff = earlier.kind === 'primitive' && earlier.value === true && !this.#written.has(cell);
    this.#written.add(cell);
    this.writes++;
    const change = (isTurnedOff ? identityOf(cell) : '') + this.keyOfChange(value, Array.isArray(earlier));
    if (change) this.changes = this.m.state(States).after(this.changes, change);
    const isThing = optionsOf(value).some(
      (it) => it.kind === 'object' || it.kind === 'model' || (it.kind === 'unknown' && it.origin?.module),
    );
    const { values } = this.m.state(Stored);
    if (isThing && 'key' in cell && !values.has(cell as Slot) && this.changes === 0) values.set(cell as Slot, value);
  }

  hasWritten(cell: Cell): boolean {
    return this.#written.has(cell);
  }

  laterValueOf(slot: Slot): Value {
    const known = this.m.state(Stored).values.get(slot);
    if (!known) this.unset.push(slot);
    return known ?? unknown(slot.key, RUN_TIME);
  }

  /** A table that starts empty may have been filled by earlier requests. */
  restOf(object: Obj): Value | undefined {
    if (object.rest.value !== ABSENT || object.type || object.closure || this.made(object)) return undefined;
    // A request that was undone leaves empty slots behind.
    for (const slot of object.slots.values()) if (slot.value !== ABSENT && !this.#written.has(slot)) return undefined;
    return unknown(object.at, RUN_TIME);
  }

  finish(): void {
    for (const slot of this.unset) if (!this.#written.has(slot)) this.m.state(Stored).missed.add(slot);
  }
}
