import { namedRollLine } from "../../../cards/dice/roll";
import type { AnyTest } from "../../../editions/any-test";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import type { Being } from "../../../game/beings/being";
import { beingOf, isSameBeing } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsOfKindOn, placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { isOpenHere, nameInRollOf } from "../../../game/secrecy/effects";
import type { Veil } from "../../../rules/magic/spell-table/row";
import { tally } from "../../../rules/records/fields";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { ATTACKS, SEARCHING } from "../../../rules/rolls/topics";
import { nameOf } from "../../../rules/secrets";
import type { Combatant } from "../../combat/state";
import { effectOf, rowOfHeld } from "../rules/rows";
import type { Enchantment } from "./enchantments";
import { enchantmentEffect, spellOf, strengthOf } from "./enchantments";
import { SPELL_RULES } from "./spell-rules";

/** Invisibility, Mask and Stealth, which each onlooker resists once. */

/** On an onlooker, under the illusion that they have resisted. Its data is their successes. */
export const onlookerEffect: EffectKind<number> = {
  name: "onlooker",
  data: tally,
  isUnfelt: true,
  note: () => null,
  ended: () => [],
};

/** One illusion, as it stands between its subject and one onlooker. */
export interface Illusion {
  hold: Enchantment;
  veil: Veil;
  /** The successes that see through it. */
  needs: number;
  /** The onlooker's successes. Undefined until they have resisted it. */
  rolled: number | undefined;
}

/** The illusions on a subject that could fool this onlooker. Astral sight sees through all but a silence. */
export function illusionsOn(game: Game, subject: Being, onlooker: Being): Illusion[] {
  const holds = subject.rows.flatMap((row) => effectsOfKindOn(game, enchantmentEffect, row));
  return holds.flatMap((hold) => {
    const { data } = spellOf(game, hold);
    const { veil } = effectOf(data);
    if (!veil || (veil !== "sound" && onlooker.plane !== "physical")) return [];
    const { net, force } = strengthOf(game, hold);
    const knowsBetter = [subject.mind, placed(game, hold).source].some((who) =>
      isSameBeing(game, who, onlooker.mind),
    );
    if (knowsBetter || force === 0) return [];
    const rolled = effectsOfKindOn(game, onlookerEffect, onlooker.mind).find(
      ({ parentId }) => parentId === hold.id,
    )?.data;
    return [{ hold, veil, needs: net + SPELL_RULES[data.family].onlookers.margin, rolled }];
  });
}

/** The caster's edition says how an illusion is resisted. */
export function onlookerTest(game: Game, onlooker: Being, { hold }: Illusion): AnyTest {
  const { data } = spellOf(game, hold);
  const { family } = data;
  const [rules, { force }] = [SPELL_RULES[family], strengthOf(game, hold)];
  const isMana = rowOfHeld(data)?.traits.mana === true;
  return {
    family,
    label: isOpenHere(game, hold) ? `Resisting ${hold.name}` : "Resisting an illusion",
    by: onlooker.roller,
    pool: onlooker.parts(...rules.onlookers.ratings(isMana)),
    about: ["spell resistance"],
    ...rules.resistance(placed(game, hold).source, force, false),
  };
}

const VERDICTS: Record<Veil, [resisted: string, fooled: string]> = {
  sight: ["can see", "cannot see"],
  looks: ["sees the true face of", "is taken in by the looks of"],
  sound: ["can hear", "cannot hear"],
};

/** Rolls against each illusion on the subject that the onlooker has not yet resisted. */
export function resistIllusions(game: Game, who: Combatant, subject: Combatant, only?: Veil): void {
  const onlooker = beingOf(game, who);
  for (const illusion of illusionsOn(game, beingOf(game, subject), onlooker)) {
    const { hold, veil, needs, rolled } = illusion;
    if (rolled !== undefined || (only && veil !== only)) continue;
    const roll = rollAnyTest(game.play, onlookerTest(game, onlooker, illusion), needs);
    const { mind, self } = onlooker;
    const data = successesOf(roll);
    addEffect(game, onlookerEffect, {
      source: mind,
      target: mind,
      name: hold.name,
      changes: [],
      data,
      parent: hold,
    });
    const verdict = `${nameOf(self)} ${VERDICTS[veil][data >= needs ? 0 : 1]} ${nameOf(subject)}.`;
    game.report(self, [roll && namedRollLine(roll), verdict], {
      outward: true,
      hidden: game.blind,
    });
  }
}

/** The illusion that the onlooker has failed to see through, and that keeps the subject from their sight. */
export function hiddenBy(game: Game, onlooker: Being, subject: Being): Enchantment | undefined {
  return illusionsOn(game, subject, onlooker).find(
    ({ veil, needs, rolled }) => veil === "sight" && rolled !== undefined && rolled < needs,
  )?.hold;
}

/** It is as hard to attack or to notice someone invisible as anyone else who is unseen. */
export function unseenModifiers(game: Game, onlooker: Being, subject: Being): Modifier[] {
  const hold = hiddenBy(game, onlooker, subject);
  if (!hold) return [];
  return [ATTACKS, SEARCHING, "spellcasting"].map((about) => ({
    name: hold.name,
    shownAs: `for ${nameInRollOf(game, { hidden: false }, hold)}`,
    selects: { about },
    changes: { penalty: SPELL_RULES[onlooker.family].onlookers.penalty },
    bestOf: "sight",
  }));
}
