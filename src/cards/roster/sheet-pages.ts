import { editionRules, shadowrunRules } from "../../editions";
import type { ShadowrunFamily } from "../../rules/edition";
import { shadowrunFamilyOf } from "../../rules/edition";
import type { KnownSpell } from "../../rules/magic/spells";
import { grantText, spellsSlot } from "../../rules/magic/spells";
import { nameOf } from "../../rules/secrets";
import type { Bonus } from "../../rules/sheet/bonuses";
import { bonusesSlot } from "../../rules/sheet/bonuses";
import type { Character } from "../../rules/sheet/character";
import { currentRating, luckLeft } from "../../rules/sheet/character";
import { isSkill, labelOn } from "../../rules/sheet/ratings";
import { isMagicalSkill } from "../../rules/sheet/skills";
import { weaponsSlot } from "../../rules/sheet/weapons";
import { figure, fold, signed } from "../../text/words";
import type { Card, Line } from "../card";
import { bold, code, facts, section } from "../markup";
import { weaponText } from "./weapon";

/** What a sheet keeps behind its buttons. */

export const SHEET_PARTS = ["skills", "spells", "weapons"] as const;
export type SheetPart = (typeof SHEET_PARTS)[number];

export function skillsOn({ ratings }: Character): string[] {
  return Object.keys(ratings).filter(isSkill);
}

export function ratingText(character: Character, rating: string): string {
  const [full = 0, now = 0] = [character.ratings[rating], currentRating(character, rating)];
  const label = labelOn(character, rating);
  const isLuck = rating === editionRules(character).luck;
  if (isLuck && character.luckSpent > 0) return `${label} ${luckLeft(character)}/${full}`;
  return `${label} ${figure(now)}${now < full ? ` (of ${full})` : ""}`;
}

/** Such as "Pistols 4 (Revolvers +2)". */
export function skillText(character: Character, skill: string): string {
  const narrower = bonusesSlot
    .of(character)
    .filter(({ specialization, on }) => specialization && on === skill)
    .map(({ name, amount }) => (amount ? `${name} ${signed(amount)}` : name));
  return ratingText(character, skill) + (narrower.length > 0 ? ` (${narrower.join(", ")})` : "");
}

/** Such as "Sneaking +2 (Catlike)", or "Spellcasting +2 for Combat (Wolf mentor)". */
export function bonusText(character: Character, { name, amount, on, when }: Bonus): string {
  const source = [on, when].some((word) => fold(word ?? "") === fold(name)) ? "" : ` (${name})`;
  return `${labelOn(character, on)} ${signed(amount)}${when ? ` for ${when}` : ""}${source}`;
}

export function knownSpellText(character: Pick<Character, "edition">, spell: KnownSpell): string {
  const { name, force, category, mana, attack, track, element, area, duration, drain } = spell;
  const traits = [
    category,
    mana ? "mana" : "physical",
    attack,
    element,
    track === "stun" && "Stun",
  ];
  return facts(
    bold(name),
    force !== null && `Force ${force}`,
    [...traits, area && "area", duration !== "instant" && duration].filter(Boolean).join(", "),
    drain ? `Drain ${shadowrunRules(character.edition).drainCodes.text(drain)}` : "no Drain code",
    spell.effect?.map(grantText).join(", "),
  );
}

/** Whose codes a sheet's weapons and spells are written in. */
export function codeFamily({ edition }: Pick<Character, "edition">): ShadowrunFamily {
  return shadowrunFamilyOf(edition);
}

export function otherSkillsLine(character: Character): Line {
  const others = skillsOn(character).filter((skill) => !isMagicalSkill(skill));
  return section(
    "Other skills",
    others.map((skill) => skillText(character, skill)),
  );
}

const PAGES: Record<SheetPart, { lines(character: Character): Line[]; how: string }> = {
  skills: {
    how: "/character set",
    lines(character) {
      const skills = skillsOn(character).sort();
      const bonuses = bonusesSlot
        .of(character)
        .filter(({ specialization, on }) => !specialization || !skills.includes(on));
      return [
        facts(...skills.map((skill) => skillText(character, skill))),
        section(
          "Bonuses",
          bonuses.map((bonus) => bonusText(character, bonus)),
        ),
      ].filter(Boolean);
    },
  },
  spells: {
    how: "/character spell",
    lines: (character) => spellsSlot.of(character).map((one) => knownSpellText(character, one)),
  },
  weapons: {
    how: "/character weapon",
    lines: (character) => weaponsSlot.of(character).map((one) => weaponText(character, one)),
  },
};

/** Lists the parts of a sheet that hold something which its first card does not show. */
export function partsWorthOpening(character: Character): SheetPart[] {
  const hasMore = {
    skills: !!otherSkillsLine(character) || bonusesSlot.of(character).length > 0,
    spells: spellsSlot.of(character).length > 0,
    weapons: weaponsSlot.of(character).length > 0,
  };
  return SHEET_PARTS.filter((part) => hasMore[part]);
}

export function sheetPartCard(character: Character, part: SheetPart): Card {
  const lines = PAGES[part].lines(character);
  return {
    title: `${nameOf(character)}'s ${part}`,
    tone: "plain",
    lines: lines.length > 0 ? lines : [`None yet. Add them with ${code(PAGES[part].how)}.`],
  };
}
