import { actForBeing } from "../../src/game/beings/acting";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { everyName, findCharacterOrSpirit, rosterFinder } from "../../src/game/roster/lookup";
import type { Starter } from "../../src/game/roster/newcomer";
import { type ShadowrunFamily, shadowrunFamilyOf } from "../../src/rules/edition";
import { refuseAbove } from "../../src/rules/limits";
import { distinct, isCharacter } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { MOST_FIGHTERS } from "../../src/subjects/combat/actions/combat";
import { combatantOf, combatHere, fightersIn } from "../../src/subjects/combat/actions/fighters";
import type { Combatant } from "../../src/subjects/combat/state";
import { ghostOfTheDead } from "../../src/subjects/ghost/actions/magician";
import type { Option } from "../../src/table/define/option";
import { optional, parsed, suggesting, text } from "../../src/table/define/option";
import {
  firstCharacter,
  ownCharacterNames,
  ownSpiritNames,
  rosterName,
  usualActor,
} from "../options";
import { groupsAmong, namesIn } from "./groups";

/** Suggests names, with the fighters in this channel's combat first. */
function likelyNames(game: Game): string[] {
  const combat = combatHere(game);
  const here = new Set(
    combat ? fightersIn(game, combat).map((fighter) => combatantOf(game, fighter).name) : [],
  );
  return everyName(game).sort((a, b) => Number(here.has(b)) - Number(here.has(a)));
}

/** Whichever of a being's names was typed, the same row stands for it. */
function selfOf(game: Game, who: Combatant): Combatant {
  return game.involve(beingOf(game, who).self);
}

export function anyone(description: string): Option<Combatant> {
  return parsed(suggesting(rosterName(description), likelyNames), (typed, game) =>
    selfOf(game, findCharacterOrSpirit(game, typed)),
  );
}

/** A list of names, in which `Guards` and `party` stand for several. */
export function several(description: string): Option<Combatant[]> {
  const suggest = (game: Game) => {
    const names = likelyNames(game);
    return [...names, ...groupsAmong(names), "party"];
  };
  return parsed(suggesting(text(description), suggest), (typed, game) => {
    const wanted = namesIn(game, typed, everyName(game));
    if (wanted.length === 0) refuse("Name someone, such as: Razor, Ash, Guard 1.");
    refuseAbove(MOST_FIGHTERS, wanted.length, "The number of fighters");
    return distinct(wanted.map(rosterFinder(game)).map((who) => selfOf(game, who)));
  });
}

/** Checks that the member may act for them. */
export function actForFighter(game: Game, who: Combatant): Combatant {
  return actForBeing(game, who).self;
}

/** `as:` for a character or a spirit. Left out, a GM acts for whoever of theirs is up. With `starters`, a newcomer is asked to make a character. */
export function fighterAs(starters?: Record<ShadowrunFamily, Starter>): Option<Combatant> {
  return parsed(
    optional(
      suggesting(
        rosterName("Act for this character or spirit, not your active character"),
        (game) => [...ownCharacterNames(game), ...ownSpiritNames(game)],
      ),
    ),
    (typed, game) => {
      const found = typed ? findCharacterOrSpirit(game, typed) : usualActor(game);
      // A GM who names nobody has more likely forgotten as: than come to play.
      const starter = game.member.isGm
        ? undefined
        : starters?.[shadowrunFamilyOf(game.campaign.edition)];
      const who = found ?? firstCharacter(game, starter);
      return actForFighter(game, (isCharacter(who) && ghostOfTheDead(game, who)) || who);
    },
  );
}

export const fightingAs = fighterAs();
