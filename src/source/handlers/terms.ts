import type { Term } from '../../model/term.js';
import { Numbering } from '../../terms/numbering.js';
import { applied } from '../../terms/walk.js';
import type { Value } from '../machine/values.js';

/** Makes plain terms of a handler's values. Those that are computed alike are one term, with one number. */
export class Terms {
  readonly #numbering = new Numbering();
  readonly #numbers = new Map<Value, number>();
  readonly #terms: Term[] = [];

  readonly of = (value: Value): Term => this.#at(this.numberOf(value));
  readonly #at = (number: number): Term => this.#terms[number]!;

  readonly numberOf = (value: Value): number => {
    let number = this.#numbers.get(value);
    if (number === undefined) this.#numbers.set(value, (number = this.#make(value)));
    return number;
  };

  #make(value: Value): number {
    if (value.kind === 'primitive')
      return this.#leaf(`${typeof value.value} ${value.value}`, { kind: 'constant', value: value.value ?? null });
    if (value.kind === 'choice') {
      const options = value.options.map(this.numberOf);
      for (const [place, guard] of value.guards?.entries() ?? [])
        if (guard) options[place] = this.#apply('when', [options[place]!, this.numberOf(guard)]);
      return this.#apply('either', options);
    }
    if (value.kind === 'model' && value.text) return this.numberOf(value.text);
    if (value.kind === 'unknown' && value.argument !== undefined)
      return this.#leaf(`$${value.argument}`, { kind: 'argument', param: value.argument });
    if (value.kind === 'unknown' && value.operator)
      return this.#apply(value.operator, value.operands!.map(this.numberOf));
    const id = this.#numbering.size++;
    this.#terms[id] = { kind: 'setting', id };
    return id;
  }

  #apply(operator: string, operands: readonly number[]): number {
    const number = this.#numbering.of(operator, operands);
    this.#terms[number] ??= applied(operator, operands.map(this.#at));
    return number;
  }

  #leaf(label: string, term: Term): number {
    const number = this.#numbering.of(label, []);
    this.#terms[number] ??= term;
    return number;
  }
}
