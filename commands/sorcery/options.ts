import { SHADOWRUN_RULES } from "../../src/editions";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { actFor } from "../../src/game/rights";
import { activeCharacter } from "../../src/game/roster/characters";
import { SR5_MAGICIAN } from "../../src/game/roster/newcomer";
import type { ShadowrunFamily } from "../../src/rules/edition";
import { isSpirit } from "../../src/rules/play";
import { nameOf } from "../../src/rules/secrets";
import type { Combatant } from "../../src/subjects/combat/state";
import { actingSheet, sheetOfGhost } from "../../src/subjects/ghost/actions/magician";
import { sustainedBy } from "../../src/subjects/sorcery/actions/upkeep";
import { OBJECT_SORTS } from "../../src/subjects/sorcery/rules/spells";
import type { Option } from "../../src/table/define/option";
import { choice, optional, parsed } from "../../src/table/define/option";
import { fighterAs, fightingAs } from "../combat/options";
import { dice, npcUp, refuseGiven } from "../options";
import { sr5Modifiers } from "../sr5/options";

/** `as:` for whoever works magic: a character, a ghost magician on its own sheet, or a spirit. */
export const castingAs: Option<Combatant> = parsed(fightingAs, magicianOf);

/** The same, for a command that may be a newcomer's first. */
export const firstCastingAs: Option<Combatant> = parsed(
  fighterAs({
    classic: {
      edition: "sr3",
      ratings: ["sorcery", "magic", "willpower", "intelligence", "body"],
      tradition: "hermetic",
    },
    sr5: { edition: "sr5", ratings: ["spellcasting", ...SR5_MAGICIAN], tradition: "hermetic" },
  }),
  magicianOf,
);

function magicianOf(who: Combatant, game: Game): Combatant {
  const { mind } = beingOf(game, who);
  if (isSpirit(mind) && mind.kind !== "ghost") return mind;
  const sheet = isSpirit(mind) ? sheetOfGhost(game, mind) : mind;
  return actFor(game, actingSheet(game, sheet, { worksMagic: true, needs: ["magic"] }));
}

export const magicEffort = {
  spellPool: dice("SR1/SR3: Spell Pool dice for the Sorcery test"),
  drainPool: dice("SR1/SR3: Spell Pool dice for the Drain"),
  ...sr5Modifiers,
};

export const objectSort = optional(
  choice("For an object: how natural or processed it is", OBJECT_SORTS),
);

/** The names of the spells that are sustained by whomever the member would act for. */
export function heldSpellNames(game: Game): string[] {
  const mage = npcUp(game) ?? activeCharacter(game);
  return mage ? sustainedBy(game, mage).map(({ data }) => data.spell) : [];
}

/** Refuses the options of the edition that is not theirs. */
export function requireOwnOptions(
  game: Game,
  who: Combatant,
  by: Record<ShadowrunFamily, Record<string, unknown>>,
): void {
  const { family } = beingOf(game, who);
  for (const [other, options] of Object.entries(by) as [ShadowrunFamily, Record<string, unknown>][])
    if (other !== family)
      refuseGiven(
        options,
        `is for ${SHADOWRUN_RULES[other].name}, and ${nameOf(who)} goes by ${SHADOWRUN_RULES[family].name}`,
      );
}
