import { SHADOWRUN_RULES } from "../../../editions";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { Track } from "../../../rules/harm/wounds";
import { isCharacter, isSpirit } from "../../../rules/play";
import { MOST_ON_MENU } from "../../../rules/question";
import { refuse } from "../../../rules/refusal";
import type { Term } from "../../../rules/rolls/pool";
import { nameOf } from "../../../rules/secrets";
import type { Weapon } from "../../../rules/sheet/weapons";
import { pick } from "../../../text/names";
import { fold } from "../../../text/words";
import type { Combatant } from "../state";
import type { Arms } from "./arms";
import { astralArms, bodyArms, weaponArms, wieldsFocus, willArms } from "./arms";
import { FIGHTER_RULES } from "./fighter-rules";

/** Finds what an attack is made with. */

export const BLOW_TYPES = ["magic", "fire", "water", "air", "earth", "electric", "cold"] as const;

export const BARE_HANDS = ["unarmed", "will", "astral"] as const;

/** What describes the weapon, and so is worth remembering for the next attack. */
export interface WeaponInput {
  with?: string;
  pool?: Term[];
  damage?: string;
  ap?: number;
  melee?: boolean;
  limit?: number;
  type?: (typeof BLOW_TYPES)[number];
  track?: Track;
}

/** Picks a weapon when none is named: the only one on the sheet, or else whichever its player chooses. */
function usualWeapon(game: Game, by: Combatant): string {
  const names = beingOf(game, by)
    .weapons.filter(({ damage }) => damage)
    .map(({ name }) => name);
  if (names.length < 2) return names[0] ?? "unarmed";
  const choices = [...names, "Unarmed"]
    .slice(0, MOST_ON_MENU)
    .map((label) => ({ label, answer: label }));
  const [buttons, menu] = choices.length > 4 ? [[], choices] : [choices, []];
  return game.play.ask({
    name: "weapon",
    prompt: `What does ${nameOf(by)} attack with?`,
    buttons,
    menu,
  });
}

function chosenWeapon(weapons: Weapon[], typed: string): Weapon | (typeof BARE_HANDS)[number] {
  const spelled = fold(typed)
    .replace(/^(fists?|punch|unarmed \w+)$/, "unarmed")
    .replace(/^(contest of )?wills?$|^willpower$/, "will")
    .replace(/^astral combat$/, "astral");

  const exact = weapons.find(({ name }) => fold(name) === fold(typed));
  const label = (one: Weapon | string) => (typeof one === "string" ? one : one.name);
  const chosen = exact ?? pick([...weapons, ...BARE_HANDS], spelled, { label, noun: "weapon" });
  return (
    (chosen === "unarmed" && weapons.find(({ name }) => fold(name) === "unarmed attack")) || chosen
  );
}

export function isAstralMatch(game: Game, by: Combatant, target: Combatant): boolean {
  return [by, target].some((who) => beingOf(game, who).plane === "astral");
}

/** Picks the weapon when there is no `with:`. It is undefined if what was typed takes the place of a weapon. */
export function impliedWeapon(
  game: Game,
  by: Combatant,
  target: Combatant,
  { pool, damage }: WeaponInput,
): string | undefined {
  const isTyped = pool !== undefined && damage !== undefined;
  const { hasSkills, weapons } = beingOf(game, by);
  const isPartlyTyped =
    isCharacter(by) && hasSkills && weapons.length === 0 && (pool ?? damage) !== undefined;
  if (isTyped || isPartlyTyped) return undefined;
  return isAstralMatch(game, by, target) ? "astral" : usualWeapon(game, by);
}

export function armsFor(
  game: Game,
  by: Combatant,
  target: Combatant,
  input: WeaponInput & { with: string },
): Arms {
  const family = beingOf(game, by).family;
  const chosen = chosenWeapon(beingOf(game, by).weapons, input.with);
  const track = input.track ?? "physical";
  if (chosen === "astral") return astralArms(game, by, family, track);
  if (chosen === "unarmed") return bodyArms(game, by, family);
  if (chosen === "will") {
    if (!FIGHTER_RULES[family].hasContestOfWills)
      refuse(
        `${SHADOWRUN_RULES[family].name} has no contest of wills. Use a weapon, or with:astral.`,
      );
    if (beingOf(game, by).spirit || !isSpirit(target) || beingOf(game, target).isEmbodied)
      refuse("A contest of wills is for a character against a materialized spirit.");
    return willArms(game, by, target);
  }
  const isFocus = chosen.melee && (input.type === "magic" || wieldsFocus(game, by, chosen));
  return isFocus && isAstralMatch(game, by, target)
    ? astralArms(game, by, family, track, chosen)
    : weaponArms(game, by, family, chosen);
}

/** A typed pool and damage code, with no weapon behind them. */
export function typedArms(input: WeaponInput): Arms {
  const lacking = (option: string) => () =>
    refuse(
      `With no weapon named in with:, an attack needs both pool: and damage:, and ${option}: is missing.`,
    );
  return {
    label: "Attack",
    style: input.melee ? "melee" : "ranged",
    dice: lacking("pool"),
    blow: lacking("damage"),
  };
}
