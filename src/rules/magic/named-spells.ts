import { SHADOWRUN_RULES } from "../../editions";
import { fold } from "../../text/words";
import type { ShadowrunFamily } from "../edition";
import type { Track } from "../harm/wounds";
import type { KnownSpell } from "./spells";
import { readSpellDrain } from "./spells";

/** The spells that the bot knows by name. */

type Traits = Omit<KnownSpell, "name" | "drain" | "force">;

const bolt = (mana: boolean, track: Track): Traits => ({
  category: "combat",
  mana,
  attack: "direct",
  track,
  element: null,
  heals: null,
  area: false,
  duration: "instant",
});

const elemental = (element: Traits["element"]): Traits => ({
  ...bolt(false, "physical"),
  attack: "indirect",
  element,
});

const MENDING: Traits = {
  category: "health",
  mana: true,
  attack: null,
  track: null,
  element: null,
  heals: "wounds",
  area: false,
  duration: "permanent",
};

const ball = (traits: Traits): Traits => ({ ...traits, area: true });

/** Each with its Drain code in SR1 and SR3, and in SR5 if it is known there. */
const NAMED: [name: string, Traits, classic: string, sr5?: string][] = [
  ["Manabolt", bolt(true, "physical"), "(DL)", "F-3"],
  ["Powerbolt", bolt(false, "physical"), "+1(DL)", "F-3"],
  ["Stunbolt", bolt(true, "stun"), "-1(DL)", "F-3"],
  ["Flamethrower", elemental("fire"), "+1(DL+1)", "F-3"],
  ["Lightning Bolt", elemental("electric"), "+1(DL+1)", "F-3"],
  ["Manaball", ball(bolt(true, "physical")), "(DL+1)", "F"],
  ["Powerball", ball(bolt(false, "physical")), "+1(DL+1)", "F"],
  ["Stunball", ball(bolt(true, "stun")), "-1(DL+1)", "F"],
  ["Fireball", ball(elemental("fire")), "+1(DL+2)", "F-1"],
  ["Ball Lightning", ball(elemental("electric")), "+1(DL+2)", "F-1"],
  ["Heal", MENDING, "(wound level)", "F-4"],
  ["Treat", { ...MENDING, heals: "fresh wounds" }, "-1(wound level)"],
];

export function namedSpells(family: ShadowrunFamily): KnownSpell[] {
  return NAMED.flatMap(([name, traits, classic, sr5]) => {
    const codes: Record<ShadowrunFamily, string | undefined> = { classic, sr5 };
    const drain = readSpellDrain(codes[family] ?? "", family);
    const category =
      traits.attack === "indirect" ? SHADOWRUN_RULES[family].elementalSpells : traits.category;
    return drain ? [{ ...traits, name, category, drain, force: null }] : [];
  });
}

/** So that "Mana Bolt" is Manabolt. */
export function spellCalled(spells: KnownSpell[], typed: string): KnownSpell | undefined {
  const letters = (name: string) => fold(name).replace(/[ -]/g, "");
  return spells.find(({ name }) => letters(name) === letters(typed));
}
