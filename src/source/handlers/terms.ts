import type { Term } from '../../model/term.js';
import type { Value } from '../machine/values.js';

/** Makes plain terms of a handler's values. Those that are computed alike are one term, with one number. */
export class Terms {
  readonly #byValue = new Map<Value, Term>();
  readonly #byKey = new Map<string, Term>();
  readonly #numbers = new Map<Term, number>();

  readonly of = (value: Value): Term => {
    let term = this.#byValue.get(value);
    if (!term) this.#byValue.set(value, (term = this.#make(value)));
    return term;
  };

  keyOf(terms: readonly Term[]): string {
    return terms.map((term) => this.#numbers.get(term)).join();
  }

  #make(value: Value): Term {
    if (value.kind === 'primitive')
      return this.#one(`${typeof value.value} ${value.value}`, { kind: 'constant', value: value.value ?? null });
    if (value.kind === 'choice') {
      const options = value.options.map((option, index) => {
        const guard = value.guards?.[index];
        return guard ? this.#apply('when', [this.of(option), this.of(guard)]) : this.of(option);
      });
      return this.#apply('either', options);
    }
    if (value.kind === 'model' && value.text) return this.of(value.text);
    if (value.kind === 'unknown' && value.argument !== undefined)
      return this.#one(`$${value.argument}`, { kind: 'argument', param: value.argument });
    if (value.kind === 'unknown' && value.operator) return this.#apply(value.operator, value.operands!.map(this.of));
    const id = this.#byKey.size;
    return this.#one(`?${id}`, { kind: 'setting', id });
  }

  #apply(operator: string, operands: readonly Term[]): Term {
    return this.#one(`(${operator} ${this.keyOf(operands)}`, { kind: 'apply', operator, operands });
  }

  #one(key: string, term: Term): Term {
    const known = this.#byKey.get(key);
    if (known) return known;
    this.#numbers.set(term, this.#byKey.size);
    this.#byKey.set(key, term);
    return term;
  }
}
