/** Values filed under lists of keys, so that no string has to be built to look one up. */
export class Trie<Value> {
  value: Value | undefined;
  /** Most have just one branch, and need no map. */
  private first: Trie<Value> | undefined;
  private others: Map<unknown, Trie<Value>> | undefined;

  constructor(private readonly key?: unknown) {}

  /** The branch for this key, which is made if need be. */
  at(key: unknown): Trie<Value> {
    this.first ??= new Trie(key);
    if (this.first.key === key) return this.first;
    this.others ??= new Map();
    let branch = this.others.get(key);
    if (!branch) {
      branch = new Trie(key);
      this.others.set(key, branch);
    }
    return branch;
  }

  along(keys: readonly unknown[]): Trie<Value> {
    let trie: Trie<Value> = this;
    for (const key of keys) trie = trie.at(key);
    return trie;
  }
}
