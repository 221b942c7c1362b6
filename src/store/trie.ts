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
    let trie: Trie<Value> = this;
    for (const key of keys) trie = trie.at(key);
    return trie;
  }
}
