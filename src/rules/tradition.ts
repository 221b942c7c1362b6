import { z } from "zod";
import type { Character } from "./character";
import { isShaman } from "./character";
import { nameText } from "./fields";
import { slot } from "./slot";

const sr5TraditionSchema = z.object({
  name: nameText,
  /** The two attributes that resist Drain. Null until they are known. */
  drain: z.tuple([nameText, nameText]).nullable(),
  /** For combat, detection, health, illusion and manipulation, in that order. Null allows any. */
  spirits: z.array(nameText).length(5).nullable(),
});
export type Sr5Tradition = z.infer<typeof sr5TraditionSchema>;

/** An SR5 tradition that is not simply hermetic or shaman. */
export const traditionSlot = slot("tradition", sr5TraditionSchema, undefined);

/** What resists Drain beside Willpower. */
const DRAIN_ATTRIBUTES = {
  logic: "Hermetic, Hinduism, Islam, Qabbalism, Gardnerian Wicca, Wuxing, Zoroastrianism, Norse",
  charisma:
    "Shaman, Aztec, Black Magic, Christian Theurgy, Path of the Wheel, Shinto, Vodou, Obeah, Aboriginal",
  intuition: "Buddhism, Chaos Magic, Druid, Sioux, Goddess Wicca, Egyptian, Psionic, Santeria",
};

const SPIRITS: Record<string, string[]> = {
  Hermetic: ["fire", "air", "man", "water", "earth"],
  Shaman: ["beasts", "water", "earth", "air", "man"],
};

export const SR5_TRADITIONS: Sr5Tradition[] = Object.entries(DRAIN_ATTRIBUTES).flatMap(
  ([attribute, names]) =>
    names
      .split(", ")
      .map((name) => ({ name, drain: ["willpower", attribute], spirits: SPIRITS[name] ?? null })),
);

export function traditionOf(character: Character): Sr5Tradition | undefined {
  const usual = character.tradition && (isShaman(character) ? "Shaman" : "Hermetic");
  return traditionSlot.of(character) ?? SR5_TRADITIONS.find(({ name }) => name === usual);
}

/** The types that an SR5 magician can summon, or null for any. */
export function spiritTypesOf(character: Character): string[] | null {
  return traditionOf(character)?.spirits ?? null;
}
