/** A map of bounded size. When it is full, the key that was set longest ago is forgotten. */
export class RecentMap<Value> extends Map<string, Value> {
  readonly #most: number;

  constructor(most: number) {
    super();
    this.#most = most;
  }

  override set(key: string, value: Value): this {
    // A map keeps its keys in the order in which they were added.
    this.delete(key);
    if (this.size >= this.#most) this.delete(this.keys().next().value ?? "");
    return super.set(key, value);
  }
}
