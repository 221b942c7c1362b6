/** Values filed under lists of keys, so that no string has to be built to look one up. */
export class Trie<Value> {
  value: Value | undefined;
  private branches: Map<unknown, Trie<Value>> | undefined;

  /** The branch for this key, which is made if need be. */
  at(key: unknown): Trie<Value> {
    this.branches ??= new Map();
    let branch = this.branches.get(key);
    if (!branch) {
      branch = new Trie();
      this.branches.set(key, branch);
    }
    return branch;
  }

  along(keys: readonly unknown[]): Trie<Value> {
    return keys.reduce<Trie<Value>>((trie, key) => trie.at(key), this);
  }

  cut(key: unknown): void {
    this.branches?.delete(key);
  }
}
