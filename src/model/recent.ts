/** A map that forgets what was set longest ago, so that no input can make it grow for ever. */
export class Recent<K, V> extends Map<K, V> {
  hasForgotten = false;

  constructor(private readonly most = 10_000) {
    super();
  }

  override set(key: K, value: V): this {
    this.delete(key);
    if (this.size >= this.most) this.hasForgotten = this.delete(this.keys().next().value!);
    return super.set(key, value);
  }
}
