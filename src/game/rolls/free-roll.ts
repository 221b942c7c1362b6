import type { Parts } from "../../dice/parts";
import type { Edition, Family } from "../../rules/edition";
import { familyOf } from "../../rules/edition";
import type { Damage } from "../../rules/harm/damage";
import type { Spirit } from "../../rules/magic/spirit";
import type { Roller } from "../../rules/play";
import { isCharacter, isSpirit } from "../../rules/play";
import type { Draft } from "../../rules/rolls/modifiers";
import type { Term } from "../../rules/rolls/pool";
import { damageTopics, NOTICING, SEARCHING } from "../../rules/rolls/topics";
import type { Character } from "../../rules/sheet/character";
import type { Game } from "../game";
import type { NewOffer } from "../offers";
import type { TypedPool } from "./typed-pool";

/** What others bring to a roll. */
export interface Situation {
  dice: Parts;
  /** Whom the roll is to notice. */
  sought?: Character | Spirit;
  /** Follows up a roll that succeeds. */
  succeeded?(): void;
}

export interface FreeRoll {
  situation?: Situation;
  pool: Term[];
  label?: string;
  tn?: number;
  /** The damage is kept as typed, since the edition decides how to read it. */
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

/** Whom an offer of damage waits on, and whom it is about. */
export function victimOf(game: Game, victim: Character | Spirit): Omit<NewOffer<never>, "data"> {
  return isCharacter(victim)
    ? { waitsOn: victim, character: victim }
    : { waitsOn: game.characters.find(victim.masterId) ?? ("gm" as const), spirit: victim };
}

/** What a roll of the table's own is about, beside its pool. */
export function freeRollTraits(
  { situation, label = "" }: Pick<FreeRoll, "situation" | "label">,
  typed: Pick<TypedPool, "pool" | "about">,
  damage: Damage | undefined,
): Pick<Draft, "about" | "against" | "isPhysical"> {
  const isLooking = /percep/i.test(`${Object.keys(typed.pool)} ${label}`);
  return {
    about: [
      ...typed.about,
      ...(isLooking ? [NOTICING] : []),
      ...(situation?.sought ? [SEARCHING] : []),
      ...(damage ? damageTopics(damage.element) : []),
    ],
    against: situation?.sought,
    isPhysical: true,
  };
}
