import { durationOf, readSpellDrain, SPELL_CATEGORIES } from "../../rules/magic/spells";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { all } from "../tree";
import { english, isOn } from "./flag";

export function readSpells(character: unknown, draft: SheetDraft): void {
  for (const spell of all(character, "spells/spell")) {
    const field = (name: string) => fold(english(spell, name));
    const name = nameOfSpell(spell);
    const category = SPELL_CATEGORIES.find((one) => one === field("category"));
    if (isOn(spell, "alchemical") || isOn(spell, "alchemy") || !category) {
      draft.list("Rituals and preparations are left out", name);
      continue;
    }
    const descriptors = field("descriptors").split(/ ?, ?/);
    const attack =
      (["direct", "indirect"] as const).find((one) => descriptors.includes(one)) ?? null;
    draft.addSpell(
      {
        name,
        category,
        mana: field("type") === "m",
        attack,
        track: attack && (field("damage").startsWith("s") ? "stun" : "physical"),
        area: descriptors.includes("area") || field("range").includes("(a)"),
        duration: durationOf(field("duration")),
        drain: readSpellDrain(field("dv"), "sr5") ?? null,
        force: null,
      },
      "sr5",
    );
  }
}

/** "[Element] Wall" with the extra "Ice" is Ice Wall. */
function nameOfSpell(spell: unknown): string {
  const [name, extra] = [english(spell, "name"), english(spell, "extra")];
  if (!extra) return name;
  return /\[.*\]/.test(name) ? name.replace(/\[.*\]/, () => extra) : `${name} (${extra})`;
}
