class NotLoaded extends Error {
  constructor(readonly part: Lazy<unknown>) {
    super('a part was used before it was loaded; run the work through withLazyParts');
  }
}

/** A heavy dependency that synchronous code uses, and that only the runs which reach it pay for. */
export class Lazy<T> {
  #value: T | undefined;
  #loading: Promise<T> | undefined;

  constructor(private readonly loader: () => Promise<T>) {}

  async load(): Promise<T> {
    this.#value = await (this.#loading ??= this.loader());
    return this.#value;
  }

  /** Call it outside any `try` that swallows errors: `withLazyParts` must see the throw. */
  get(): T {
    if (this.#value === undefined) throw new NotLoaded(this);
    return this.#value;
  }
}

/** Runs pure work, starting it again each time it meets a part that has yet to load. */
export async function withLazyParts<T>(work: () => T): Promise<T> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    await error.part.load();
    return withLazyParts(work);
  }
}
