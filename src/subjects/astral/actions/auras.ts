import { healthWord, woundWord } from "../../../cards/roster/seen";
import { freeOf } from "../../../editions/sr5/free-state";
import { FULL_ESSENCE } from "../../../editions/sr5/rules/pools";
import { beingOfMind } from "../../../game/beings/being";
import { effectsOfKindOn } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { isAwakened, isDualNatured, isProjecting, talentSlot } from "../../../rules/magic/planes";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { isCharacter, isPresent } from "../../../rules/play";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { powerId, powerLevel } from "../../../rules/sheet/powers";
import { fold } from "../../../text/words";
import { ghostOf } from "../../ghost/state";
import { enchantmentEffect } from "../../sorcery/actions/enchantments";
import { spellForce } from "../../sorcery/actions/force";
import { spellsAround } from "../../sorcery/actions/upkeep";
import type { Aura, Working } from "../rules/aura";

/** Reads auras from the game as it stands. Nothing here asks, since a question would tell what a sheet lacks. */

function focusSort(use: string): string {
  if (use === "other") return "focus";
  if (use === "power" || use === "weapon" || use === "sustaining") return `${use} focus`;
  return /spell/.test(use) ? "spell focus" : "spirit focus";
}

function workingsOf(game: Game, who: Character | Spirit): Working[] {
  const { sheet } = beingOfMind(game, who);
  const foci = (sheet ? game.play.foci(sheet) : []).filter(
    ({ active, ruined }) => active && !ruined,
  );
  const borne = effectsOfKindOn(game, enchantmentEffect, who).map(({ parentId }) => parentId);
  const spells = [who, ...(sheet && !isCharacter(who) ? [sheet] : [])].flatMap((row) =>
    spellsAround(game, row),
  );
  return [
    ...foci.map(
      ({ use, rating }): Working => ({ kind: "focus", sort: focusSort(use), force: rating }),
    ),
    ...spells.map(
      (spell): Working => ({
        kind: borne.includes(spell.id) ? "spell on them" : "spell that they sustain",
        sort: `${spell.data.category} spell`,
        force: spellForce(game, spell),
      }),
    ),
  ];
}

function sortOf(character: Character): string | undefined {
  const { tradition } = character;
  if (talentSlot.of(character)) return talentSlot.of(character);
  if (tradition) return tradition.endsWith("shaman") ? tradition : `${tradition} magician`;
  return isDualNatured(character) ? "dual-natured being" : undefined;
}

function characterAura(game: Game, character: Character): Aura {
  const { stun, physical, ratings } = character;
  const isDual = isDualNatured(character);
  return {
    health: healthWord(character),
    wounds: { stun, physical },
    isDead: character.diedAt !== null,
    nature: isAwakened(character) || isDual ? "awakened" : "mundane",
    sort: sortOf(character),
    isProjecting: isProjecting(character),
    // A critter's Essence may be low by nature.
    hasImplants:
      ratings.essence === undefined || isDual ? undefined : ratings.essence < FULL_ESSENCE,
    essence: currentRating(character, "essence"),
    magic: currentRating(character, "magic"),
    workings: workingsOf(game, character),
  };
}

function spiritAura(game: Game, spirit: Spirit): Aura {
  const rules = game.play.rulesOf(spirit);
  const force = currentForce(spirit);
  const { body, trackSizes, isEmbodied, lodging } = beingOfMind(game, spirit);
  const { stun, physical } = body.row;
  return {
    health: woundWord(body.row, trackSizes),
    wounds: { stun, physical },
    isDead: false,
    nature: "spirit",
    sort: rules.describe?.(spirit) ?? [spirit.type, rules.name].filter(Boolean).join(" "),
    isInVessel: isEmbodied || lodging !== undefined || freeOf(spirit).vessel !== null,
    force,
    essence: force,
    magic: force,
    workings: workingsOf(game, spirit),
  };
}

export function auraOf(game: Game, who: Character | Spirit): Aura {
  return isCharacter(who) ? characterAura(game, who) : spiritAura(game, who);
}

function isInside(game: Game, spirit: Spirit, body: Character): boolean {
  const { host, lodging } = beingOfMind(game, spirit);
  if ((host ?? lodging)?.id === body.id) return true;
  const { vessel } = ghostOf(spirit);
  const isCalled = (name?: string) => name !== undefined && fold(name) === fold(body.name);
  if (vessel?.kind !== "body") return isCalled(freeOf(spirit).vessel?.name);
  if (body.diedAt === null) return false;
  return vessel.other ? isCalled(vessel.other.name) : spirit.deceasedId === body.id;
}

/** Lists the spirits that are in a character's body or corpse, hidden or not. */
export function tenantsOf(game: Game, body: Character): Spirit[] {
  return game.spirits
    .where()
    .filter((spirit) => isPresent(game.play, spirit) && isInside(game, spirit, body));
}

export function gradeOf(who: Character | Spirit): number {
  return isCharacter(who) ? (currentRating(who, "grade") ?? 0) : freeOf(who).grade;
}

/** The grade at which someone masks their aura. It is 0 if they cannot. */
export function maskingGrade(game: Game, who: Character | Spirit): number {
  const { sheet, powers } = beingOfMind(game, who);
  if (powers.some((power) => powerId(power) === powerId("Aura Masking")) && !isCharacter(who))
    return freeOf(who).edge;
  if (!sheet || (isCharacter(who) && who.diedAt !== null)) return 0;
  const isMasked = ["Masking", "Aura Masking"].some((name) => powerLevel(sheet, name) > 0);
  return isMasked ? Math.max(1, gradeOf(sheet)) : 0;
}
