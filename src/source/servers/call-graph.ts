// Which functions may lead to a registration.
import { addTo, memoised } from '../../model/collections.js';
import type { FrontEnd } from '../front-end.js';
import type { ClassCode, FunctionCode, NodeOf } from '../ir/nodes.js';
import { nodesIn } from '../ir/walk.js';
import { optionsOf } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import type { Scope } from '../machine/scope.js';
import type { Obj, Single, Value } from '../machine/values.js';
import { Sources, sourcesFirst } from '../sources.js';

export type Code = FunctionCode | ClassCode;

/** A method's name that more functions use, such as `connect`, says nothing about what they call. */
const MOST_STRANGERS = 12;

/** The variables and the members that some code names. */
const usesOf = memoised((code: Code) => {
  const uses = {
    variables: new Set<string>(),
    members: new Set<string>(),
    methods: new Set<string>(),
    calls: [] as NodeOf<'call'>[],
  };
  for (const node of nodesIn(code)) {
    if (node.op === 'name') uses.variables.add(node.name);
    else if (node.op === 'get') uses.members.add(node.name);
    else if (node.op === 'call' && node.callee.op === 'get') {
      uses.methods.add(node.callee.name);
      uses.calls.push(node);
    } else if (node.op === 'constant' && typeof node.value === 'string' && node.value.includes('/'))
      uses.methods.add(node.value);
  }
  return uses;
});

export const scopeOf = (made: Obj): Scope => (made.closure ?? made.class)!.scope;
const codeOf = (made: Obj): Code | undefined => (made.closure ?? made.class)?.code;

/** For a method of a parameter, the class that the parameter is declared with. */
function ownerTypeOf({ callee }: NodeOf<'call'>, made: Obj): Value | undefined {
  const owner = callee.op === 'get' && callee.target.op === 'name' ? callee.target.name : undefined;
  const type = made.closure?.code.params.find(({ name }) => name === owner)?.type;
  const written = type?.op === 'get' ? type.target : type;
  return written?.op === 'name' ? scopeOf(made).find(written.name)?.value : undefined;
}

/** By what variables hold, and for members by their names, so it finds too many, which costs only time. */
export class CallGraph {
  readonly registering = new Set<Code>();
  readonly #callers = new Map<Code, Code[]>();
  readonly #users = new Map<string, Code[]>();
  readonly #seen = new Set<Code>();
  readonly #namesakes = new Map<string | undefined, number>();
  #size = 0;

  constructor(
    private readonly m: Machine,
    private readonly frontEnd: FrontEnd,
  ) {}

  isBehind(): boolean {
    const before = this.registering.size;
    this.#update();
    return this.registering.size > before;
  }

  leadingToRegistrations(): Code[] {
    this.#update();
    return sourcesFirst([...this.registering].toReversed(), (code) => {
      const users = this.#users.get(code.name ?? '') ?? [];
      // Where several functions have its name, their callers are tried only while nothing else has reached it.
      const isAmbiguous = this.#namesakes.get(code.name)! > 1 || users.length > MOST_STRANGERS;
      const isReached = this.m.made.get(code)?.some((made) => this.m.entered.has(made));
      const near =
        isAmbiguous && (isReached || users.length > MOST_STRANGERS)
          ? users.filter(({ file }) => file === code.file)
          : users;
      return [...(this.#callers.get(code) ?? []), ...near];
    }).toSorted((a, b) => Number(!('params' in a)) - Number(!('params' in b)));
  }

  #update(): void {
    const { m } = this;
    const { central } = m.state(Sources);
    if (m.made.size === this.#size) return;
    this.#size = m.made.size;
    for (const [code, [made]] of m.made) {
      if (this.#seen.has(code)) continue;
      this.#seen.add(code);
      this.#namesakes.set(code.name, (this.#namesakes.get(code.name) ?? 0) + 1);
      // Where a class holds its methods as functions, to name it is to call no more than its initialiser.
      if (!central.has(code.file.path) || (made!.class && m.language.selfIsFirst)) continue;
      const { variables, members, methods, calls } = usesOf(code);
      for (const name of members) if (name !== m.language.initialiser) addTo(this.#users, name, code);
      for (const name of methods) if (this.frontEnd.registers.has(name)) this.registering.add(code);
      if (calls.some((call) => this.frontEnd.mayRegister?.(call, () => ownerTypeOf(call, made!))))
        this.registering.add(code);
      for (const name of variables) {
        const held = scopeOf(made!).find(name)?.value;
        for (const value of held ? optionsOf(held).flatMap((option) => this.#peek(option)) : []) {
          const callee =
            value.kind === 'object' ? codeOf(value.bound?.fn.kind === 'object' ? value.bound.fn : value) : undefined;
          if (callee && callee !== code) addTo(this.#callers, callee, code);
          if (value.kind === 'unknown' && value.origin?.row && this.frontEnd.registers.has(value.member ?? ''))
            this.registering.add(code);
        }
      }
    }
  }

  /** A module that is not loaded yet leads to no library, or it would have been. */
  #peek(value: Single): readonly Single[] {
    if (value.kind === 'object' && value.class && this.m.language.selfIsFirst)
      return value.class.lineage.flatMap((type) =>
        optionsOf(type.kind === 'object' ? (type.slots.get(this.m.language.initialiser)?.value ?? type) : type),
      );
    if (value.kind !== 'accessor') return [value];
    const { m } = this;
    let found: Value | undefined;
    m.loadsModules = false;
    m.once(() => (found = value.read(m, value)));
    m.loadsModules = true;
    return found ? optionsOf(found) : [];
  }
}
