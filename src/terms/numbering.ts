// Large handlers have hundreds of thousands of terms, too many for a key of text each.
interface Entry {
  readonly label: string;
  readonly parts: readonly number[];
  readonly number: number;
  readonly next: Entry | undefined;
}

/** Counts from 0, and gives the same number again for the same label and parts. */
export class Numbering {
  size = 0;
  readonly #byLabel = new Map<string, number>();
  readonly #byHash = new Map<number, Entry>();

  of(label: string, parts: readonly number[]): number {
    let hash = this.#byLabel.get(label);
    if (hash === undefined) this.#byLabel.set(label, (hash = this.#byLabel.size));
    for (const part of parts) hash = Math.imul(hash, 1_000_003) + part;
    hash |= 0;
    const first = this.#byHash.get(hash);
    for (let entry = first; entry; entry = entry.next)
      if (entry.label === label && areEqual(entry.parts, parts)) return entry.number;
    this.#byHash.set(hash, { label, parts, number: this.size, next: first });
    return this.size++;
  }
}

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let place = 0; place < a.length; place++) if (a[place] !== b[place]) return false;
  return true;
}
