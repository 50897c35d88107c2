import type { Branch } from './paths.js';
import { ABSENT, type List, type Obj, type Slot, type Value } from './values.js';

/** One run of a function or a module. */
export interface Frame {
  readonly self: Value;
  /** The class that declares the function. */
  readonly home?: Obj;
  readonly yields?: List;
  /** The frame of a module, whose variables other requests may change. */
  readonly isModule?: boolean;
}

export class Scope {
  /** The class whose body this is. Functions made here do not see its variables. */
  ofClass: Obj | undefined = undefined;

  constructor(
    readonly frame: Frame,
    readonly parent: Scope | undefined,
    readonly owner: Branch,
    readonly slots = new Map<string, Slot>(),
  ) {}

  find(name: string): Slot | undefined {
    const slot = this.slots.get(name);
    return slot && slot.value !== ABSENT ? slot : this.parent?.find(name);
  }

  /** The outermost scope of this run. */
  get ofFrame(): Scope {
    return this.parent?.frame === this.frame ? this.parent.ofFrame : this;
  }

  get ofModule(): Scope {
    return this.frame.isModule ? this.ofFrame : this.parent!.ofModule;
  }
}
