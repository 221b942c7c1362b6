import { effectsFrom, effectsOn, endEffect } from "../../src/game/beings/effects";
import type { Game } from "../../src/game/game";
import { isKnown } from "../../src/game/secrecy/effects";
import { LIMITS } from "../../src/rules/limits";
import type { Effect } from "../../src/rules/magic/effects";
import { isFreeSpirit } from "../../src/rules/magic/spirit";
import { isSpirit } from "../../src/rules/play";
import { clickable, refuse } from "../../src/rules/refusal";
import { canSee, nameOf } from "../../src/rules/secrets";
import type { Combatant } from "../../src/subjects/combat/state";
import { readyForMagic } from "../../src/subjects/sorcery/actions/casters";
import { raiseGuard } from "../../src/subjects/sorcery/actions/defense";
import { dispel } from "../../src/subjects/sorcery/actions/dispel";
import { guardEffect } from "../../src/subjects/sorcery/actions/spell-pool";
import { oneSpell, spellsAround, sustainedBy } from "../../src/subjects/sorcery/actions/upkeep";
import { dispelCard, guardCard } from "../../src/subjects/sorcery/cards/cast";
import type { Group } from "../../src/table/define/command";
import { command } from "../../src/table/define/command";
import { integer, optional, shortText, suggesting } from "../../src/table/define/option";
import { matching, oneOf, someOf } from "../../src/text/names";
import { fold } from "../../src/text/words";
import { inPhase } from "../combat/attack";
import { anyone, several } from "../combat/options";
import { castingAs, heldSpellNames, magicEffort, requireOwnOptions } from "./options";

const defend = command({
  name: "defend",
  description: "Keep dice ready against spells, for yourself or others",
  meetsSeen: true,
  options: {
    target: optional(several("Whom it covers; only you if left out")),
    dice: optional(
      integer("The most dice to use against one spell; all of them if left out", 1, LIMITS.pool),
    ),
    sorcery: optional(integer("SR1/SR3: Sorcery dice to set aside", 0, LIMITS.rating)),
    spellPool: optional(
      integer(
        "SR1/SR3: Spell Pool dice to set aside; leave both out to set aside as many as you can",
        0,
        LIMITS.rating,
      ),
    ),
    as: castingAs,
  },
  run({ game }, { as, target: subjects = [as], ...input }) {
    requireMagician(as);
    requireOwnOptions(game, as, {
      classic: { sorcery: input.sorcery, spellPool: input.spellPool },
      sr5: {},
    });
    const guardian = readyForMagic(game, as);
    return guardCard(guardian, subjects, raiseGuard(game, guardian, { ...input, subjects }).data);
  },
});

function requireMagician(who: Combatant): void {
  if (isSpirit(who) && !isFreeSpirit(who))
    refuse(`${nameOf(who)} is no magician. For what it can do, use ${clickable("/spirit power")}.`);
}

/** A member can aim at a spell if they may know of it, or of its hold on the target. */
function mayDispel(game: Game, target: Combatant, spell: Effect): boolean {
  const holds = effectsOn(game, target).filter(({ parentId }) => parentId === spell.id);
  return [spell, ...holds].some((effect) => isKnown(game, effect));
}

const dispelCommand = command({
  name: "dispel",
  description: "Weaken or end a sustained spell, and then resist its Drain",
  meetsSeen: true,
  options: {
    target: anyone("Who sustains the spell, or is under it"),
    spell: optional(shortText("Which spell, if there are several")),
    ...magicEffort,
    as: castingAs,
  },
  run({ game }, { as: mage, target, spell: typed, ...effort }) {
    const { spellPool, drainPool, tnMod, edge } = effort;
    requireMagician(mage);
    requireOwnOptions(game, mage, { classic: { spellPool, drainPool, tnMod }, sr5: { edge } });
    const spells = spellsAround(game, target).filter((spell) => mayDispel(game, target, spell));
    // A refusal that listed them would read out a sheet that the member may not see.
    const isNamed =
      typed !== undefined && matching(spells, typed, ({ data }) => data.spell).length > 0;
    const guess = typed === undefined ? spells.slice(0, 1) : [];
    const choices = canSee(game.member, target) || isNamed ? spells : guess;
    const spell = oneSpell(
      choices,
      typed,
      `${nameOf(target)} sustains no such spell, and is under none.`,
    );
    return inPhase(game, mage, dispelCard(dispel(game, mage, spell, effort)));
  },
});

const SPELL_DEFENSE = "spell defense";

const drop = command({
  name: "drop",
  description: "Stop sustaining a spell, or stand down your spell defense",
  meetsSeen: true,
  options: {
    spell: optional(
      suggesting(shortText("Which one, or all; with only one, that one"), (game) => [
        ...heldSpellNames(game),
        SPELL_DEFENSE,
        "all",
      ]),
    ),
    as: castingAs,
  },
  run({ game }, { as: mage, spell: typed }) {
    const held = [
      ...sustainedBy(game, mage).map((effect) => ({
        name: effect.data.spell,
        effect: effect as Effect,
      })),
      ...effectsFrom(game, guardEffect, mage).map((effect) => ({ name: SPELL_DEFENSE, effect })),
    ];
    const distinct = held.filter(
      ({ name }, at) => held.findIndex((other) => other.name === name) === at,
    );
    const isAll = held.length > 0 && fold(typed ?? "") === "all";
    const dropped = isAll
      ? held
      : [oneOf(distinct, typed, "spell", `${nameOf(mage)} sustains no spell.`)];
    for (const { effect } of dropped) endEffect(game, effect);
    return {
      title: `${nameOf(mage)} drops ${someOf(dropped.map(({ name }) => name))}`,
      tone: "plain",
    };
  },
});

export const spellGroup: Group = {
  name: "spell",
  description: "Spells once they are cast: defend, dispel and drop",
  subcommands: [defend, dispelCommand, drop],
};
