/** In the terminal a member, role or channel is its name. Its id spells that name, so it needs no register. */
export function idOf(name: string): string {
  const bare = name.trim().replace(/^[@#]/, "").toLowerCase();
  return BigInt(`0x0${Buffer.from(bare).toString("hex")}`).toString();
}

export function nameFrom(id: string): string {
  const hex = BigInt(id).toString(16);
  return Buffer.from(hex.padStart(hex.length + (hex.length % 2), "0"), "hex").toString();
}
