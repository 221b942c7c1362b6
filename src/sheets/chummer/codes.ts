import { fold } from "../../text/words";

export const ATTRIBUTE_CODES = new Map(
  Object.entries({
    bod: "body",
    agi: "agility",
    rea: "reaction",
    str: "strength",
    cha: "charisma",
    log: "logic",
    int: "intuition",
    wil: "willpower",
    edg: "edge",
    mag: "magic",
    res: "resonance",
  }),
);

export function attributeOfCode(code: string): string | undefined {
  return ATTRIBUTE_CODES.get(fold(code));
}
