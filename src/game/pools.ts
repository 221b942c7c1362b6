import type { Parts } from "../dice/parts";
import type { Character, Edition, Family } from "../rules/character";
import { familyOf } from "../rules/character";
import type { Roller } from "../rules/play";
import { isCharacter, isSpirit } from "../rules/play";
import type { Term } from "../rules/pool";
import type { Spirit } from "../rules/spirit";
import type { Wounds } from "../rules/wounds";
import { UNHURT } from "../rules/wounds";
import type { Game } from "./game";
import type { NewOffer } from "./offers";

/** What others bring to a roll. */
export interface Situation {
  dice: Parts;
  /** Added to an SR1 or SR3 TN, or taken from an SR5 pool. */
  hindrance: Parts;
  /** Follows up a roll that succeeds. */
  succeeded?(): void;
}

export interface FreeRoll {
  situation?: Situation;
  pool: Term[];
  label?: string;
  tn?: number;
  /** As typed, since the edition decides how it reads. */
  damage?: string;
}

/** The rules that a roller goes by unless the roll says otherwise. */
export function editionOf(game: Game, by: Roller): Edition {
  if (isSpirit(by)) return game.play.rulesOf(by).edition(by);
  return isCharacter(by) ? by.edition : game.campaign.edition;
}

/** The roller, if it has tracks and goes by this family's rules. */
export function victimIn(game: Game, by: Roller, family: Family): Character | Spirit | undefined {
  return by.tag && familyOf(editionOf(game, by)) === family ? by : undefined;
}

/** The wounds that hinder a roll of this family's dice. A spirit meets every edition, and takes its own along. */
export function woundedIn(game: Game, by: Roller, family: Family): Wounds {
  return isSpirit(by) ? by : (victimIn(game, by, family) ?? UNHURT);
}

/** Whom an offer of damage waits on, and whom it is about. */
export function victimOf(game: Game, victim: Character | Spirit): Omit<NewOffer<never>, "data"> {
  return isCharacter(victim)
    ? { waitsOn: victim, character: victim }
    : { waitsOn: game.characters.find(victim.masterId) ?? ("gm" as const), spirit: victim };
}
