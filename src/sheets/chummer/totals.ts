import { sum } from "../../dice/parts";
import { EDITION_RULES } from "../../editions";
import { limitValue } from "../../editions/sr5/rules/pools";
import { BOXES_A_DIE } from "../../editions/sr5/sheet";
import { TRACKS } from "../../rules/harm/wounds";
import { SPELL_CATEGORIES } from "../../rules/magic/spells";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, textAt } from "../tree";
import { english, isOn } from "./flag";
import { addLimit } from "./limits";

/** The totals that an export has worked out, and the few that a newer save has. */

export function readTrackTotals(totals: unknown, draft: SheetDraft): void {
  for (const [track, rating] of Object.entries(EDITION_RULES.sr5.trackRatings ?? {})) {
    const base = EDITION_RULES.sr5.trackSize(draft.rated(rating));
    draft.reachTotal(`${track} boxes`, textAt(totals, `${track}cm`), base);
  }
}

/** What each total is a bonus to, and the ratings that make it up. */
const POOLS: [field: string, on: string, ...ratings: string[]][] = [
  ["initvalue", "initiative", "reaction", "intuition"],
  ["dodge", "defense", "reaction", "intuition"],
  ["surprise", "surprise", "reaction", "intuition"],
  ["armordicephysical", "soak", "body", "armor"],
  ["composure", "composure", "charisma", "willpower"],
  ["judgeintentions", "judge intentions", "charisma", "intuition"],
  ["memory", "memory", "logic", "willpower"],
  ["liftandcarry", "lift and carry", "body", "strength"],
  ["physicalcmnaturalrecovery", "physical recovery", "body", "body"],
  ["stuncmnaturalrecovery", "stun recovery", "body", "willpower"],
  ["physicalcmthresholdoffset", "ignored boxes"],
];

export function readExportedTotals(
  character: unknown,
  drain: readonly string[] | null | undefined,
  draft: SheetDraft,
): void {
  const rated = (name: string) => draft.rated(name) ?? Number.NaN;
  draft.rate("initiative dice", textAt(character, "initdice"));
  readTrackTotals(character, draft);

  const isWounded = TRACKS.some((track) => readSum(textAt(character, `${track}cmfilled`)) > 0);
  // Chummer takes wounds off these, and so does the bot when it rolls.
  const unsure = isWounded ? POOLS.filter(([, on]) => !/soak|recovery|ignored/.test(on)) : [];
  if (isWounded)
    draft.passOver(
      "any bonus to initiative, defense or attribute tests, as wounds are in the totals",
    );
  for (const pool of POOLS.filter((one) => !unsure.includes(one))) {
    const [field, on, ...ratings] = pool;
    draft.reachTotal(
      on,
      textAt(character, field),
      sum(ratings.map(rated)) + (on === "soak" ? draft.powerLevel("Hardened Armor") : 0),
    );
  }
  draft.reachTotal("overflow boxes", textAt(character, "cmoverflow"), rated("body") + 1);
  if (drain)
    draft.reachTotal("drain", textAt(character, "tradition/drainvalue"), sum(drain.map(rated)));

  for (const name of ["mental", "social", "physical"] as const) {
    const rate = <Name extends string>(names: readonly Name[]) =>
      Object.fromEntries(names.map((one) => [one, rated(one)])) as Record<Name, number>;
    draft.reachTotal(`${name} limit`, textAt(character, `limit${name}`), limitValue(name, rate));
  }
  for (const kind of ["phys", "ment", "soc"])
    for (const modifier of all(character, `limitmodifiers${kind}/limitmodifier`))
      readLimitModifier(modifier, draft);
  draft.reachTotal("wound tolerance", textAt(character, "cmthreshold"), BOXES_A_DIE);
  for (const spell of all(character, "spells/spell")) readSpellDice(spell, draft);
}

/** Chummer leaves each of these out of its limits, even one that has no condition. */
function readLimitModifier(modifier: unknown, draft: SheetDraft): void {
  const [name, limit] = [english(modifier, "name"), textAt(modifier, "limit")];
  const [amount, condition] = [readSum(textAt(modifier, "bonus")), english(modifier, "condition")];
  addLimit({ name, limit, amount, condition }, draft);
}

/** A mentor's dice for a category show only in each spell's own pool. */
function readSpellDice(spell: unknown, draft: SheetDraft): void {
  const category = english(spell, "category");
  const test = { pool: { Spellcasting: 0, Magic: 0 }, about: [category, english(spell, "name")] };
  const base = (draft.rated("spellcasting") ?? Number.NaN) + (draft.rated("magic") ?? Number.NaN);
  const amount = readSum(textAt(spell, "dicepool")) - base - draft.diceFor(test);
  const isSpell = SPELL_CATEGORIES.some((one) => one === fold(category)) && !isOn(spell, "alchemy");
  if (isSpell && amount > 0)
    draft.addBonus({ name: `${category} spells`, on: "spellcasting", when: category, amount });
}
