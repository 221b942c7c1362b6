import { z } from "zod";
import type { Parts } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import { type DamageCode, stageDown, WOUND_LEVELS, type WoundLevel } from "../../../dice/staging";
import type { Game } from "../../../game/game";
import { type OfferKind, type Opening, openOffer } from "../../../game/offers";
import { type Character, type Edition, familyOf } from "../../../rules/character";
import { isCharacter, isSpirit, type Roller } from "../../../rules/play";
import { poolParts, type Term } from "../../../rules/pool";
import { ratingLabel, ratingName } from "../../../rules/ratings";
import { refuse } from "../../../rules/refusal";
import { isFree, type Spirit } from "../../../rules/spirit";
import { spiritRating } from "../../../rules/spirit-ratings";
import { woundModifier } from "../../../rules/wounds";
import type { Offer } from "../../../store/offers";
import { ratingsToRoll } from "../../../subjects/ghost/actions/roll";
import { rollTest, type Test } from "../rules/tests";

/** Damage that a resistance test left, which its roller can put on the sheet with a click. */
export const damageOffer: OfferKind<{ level: WoundLevel }> = {
  name: "damage",
  data: z.object({ level: z.enum(WOUND_LEVELS) }),
};

export interface FreeRoll {
  pool: Term[];
  label?: string;
  tn?: number;
  damage?: DamageCode;
}

/** The same before its edition is known, which decides how the damage reads. */
export type TypedRoll = Omit<FreeRoll, "damage"> & { damage?: string };

/** The rules that a roller goes by unless the roll says otherwise. */
export function editionOf(game: Game, by: Roller): Edition {
  if (isCharacter(by)) return by.edition;
  if (!isSpirit(by)) return game.campaign.edition;
  if (by.kind === "ghost") return "sr1";
  return by.kind === "spirit" || isFree(by) ? "sr5" : "sr3";
}

function namedIn(terms: Term[], edition: Edition): string[] {
  return terms.flatMap(({ value }) =>
    typeof value === "string" ? [ratingName(value, edition)] : [],
  );
}

export function poolOf(game: Game, by: Roller | undefined, terms: Term[]): Parts {
  if (by && isSpirit(by)) {
    const edition = editionOf(game, by);
    const more = by.kind === "ghost" ? ratingsToRoll(game, by, namedIn(terms, edition)) : {};
    return poolParts(terms, (typed) => spiritRating(by, ratingName(typed, edition), more));
  }
  const sheet = by && isCharacter(by) ? by : undefined;
  if (!sheet) {
    return poolParts(terms, (name) =>
      refuse(`To roll “${name}” you need a sheet: /character create. Or give a number of dice.`),
    );
  }
  const ratings = game.play.ratings(sheet, namedIn(terms, sheet.edition));
  return poolParts(terms, (typed) => {
    const name = ratingName(typed, sheet.edition);
    return [ratingLabel(name), Math.floor(ratings[name] ?? 0)];
  });
}

/** The roller, if it has SR1 or SR3 damage tracks. */
function classicOf(game: Game, by: Roller): Character | Spirit | undefined {
  const hasTracks = isCharacter(by) || isSpirit(by);
  return hasTracks && familyOf(editionOf(game, by)) === "classic" ? by : undefined;
}

/** An SR1 or SR3 test of the table's own. With neither a TN nor a damage code it is open. */
export function classicTestOf(game: Game, by: Roller, order: FreeRoll): Test {
  const classic = classicOf(game, by);
  const { damage } = order;
  const tn = order.tn ?? damage?.power;
  // Wounds never hinder a resistance test.
  const wounds = classic && !damage ? woundModifier(classic) : 0;
  return {
    label: order.label ?? (damage ? "Resistance" : "Roll"),
    by,
    pool: poolOf(game, by, order.pool),
    tn: tn === undefined ? undefined : { "": tn, wounds },
    resists: damage && { ...damage, harm: "damage" },
    // A member with no sheet is rolling for a character all the same.
    botches: !isSpirit(by),
  };
}

export interface ClassicRolled {
  roll: ClassicRoll;
  /** To take the damage that is left, if any is. */
  offer: Offer | null;
}

export function rollClassicTest(game: Game, by: Roller, order: FreeRoll): ClassicRolled {
  const roll = rollTest(game.play, classicTestOf(game, by, order));
  const level = order.damage && stageDown(order.damage, roll.successes);
  const classic = classicOf(game, by);
  return { roll, offer: classic && level ? offerDamage(game, classic, level) : null };
}

/** Whom an offer of damage waits on, and whom it is about. */
export function victimOf(game: Game, victim: Character | Spirit): Omit<Opening<never>, "data"> {
  return isCharacter(victim)
    ? { waitsOn: victim, character: victim }
    : { waitsOn: game.characters.find(victim.masterId) ?? ("gm" as const), spirit: victim };
}

function offerDamage(game: Game, victim: Character | Spirit, level: WoundLevel): Offer {
  return openOffer(game, damageOffer, { ...victimOf(game, victim), data: { level } });
}
