import { setSheetDetails } from "../../../game/characters";
import { requirePresent } from "../../../game/disruption";
import type { Game } from "../../../game/game";
import { requireAlive, requireTracks } from "../../../game/health";
import { voiceOf } from "../../../game/rights";
import { setDetails } from "../../../game/spirits";
import type { Character } from "../../../rules/character";
import { isCharacter, isPresent, isSpirit } from "../../../rules/play";
import type { Details } from "../../../rules/slot";
import type { Spirit } from "../../../rules/spirit";
import { isConscious } from "../../../rules/wounds";
import type { Combatant } from "../state";

/** Whether a spirit is in a host or a vessel, and so has no materialized form of its own. */
export function isEmbodied(game: Game, spirit: Spirit): boolean {
  const { hasHold } = game.rulebook.kinds[spirit.kind];
  if (hasHold) return hasHold(spirit);
  return Boolean(game.play.rulesOf(spirit).vessel?.(game, spirit));
}

/** Whom a physical blow at them lands on. */
export function bodyOfFighter(game: Game, who: Combatant): Combatant {
  return (isSpirit(who) && isEmbodied(game, who) && game.characters.find(who.hostId)) || who;
}

/** Neither unconscious, dead, disrupted nor gone. */
export function isStanding(game: Game, who: Combatant): boolean {
  if (isCharacter(who)) return isConscious(who);
  const body = bodyOfFighter(game, who);
  return isPresent(game.play, who) && (isSpirit(body) || isConscious(body));
}

/** The character whose player decides for them, if any. */
export function commanderOf(game: Game, who: Combatant): Character | undefined {
  return isCharacter(who) ? who : (voiceOf(game, who) ?? game.characters.find(who.masterId));
}

export function setFighterDetails(game: Game, who: Combatant, details: Details): Combatant {
  return isCharacter(who) ? setSheetDetails(game, who, details) : setDetails(game, who, details);
}

/** Neither dead, disrupted nor gone. */
export function isThere(game: Game, who: Combatant): boolean {
  return isSpirit(who) ? isPresent(game.play, who) : who.diedAt === null;
}

export function requireThere(game: Game, target: Combatant): void {
  if (isSpirit(target)) requirePresent(game, target);
  else {
    requireAlive(target);
    requireTracks(target);
  }
}
