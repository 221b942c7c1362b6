import { z } from "zod";
import { total } from "../../../dice/parts";
import type { Sr5Roll } from "../../../dice/roll";
import { withEarlier } from "../../../dice/roll";
import { isCritical } from "../../../dice/sr5";
import { readyToAct } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { closeOffers, openOffer } from "../../../game/offers";
import { listed } from "../../../game/roster/lookup";
import { nameText, tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import type { Term } from "../../../rules/rolls/pool";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { currentRating, requireFamily } from "../../../rules/sheet/character";
import { ATTRIBUTES, RESOURCES } from "../../../rules/sheet/ratings";
import { fold } from "../../../text/words";
import { rollHits } from "../rules/tests";
import { sr5TestOf } from "./roll";

/** SR5 teamwork. The leader has rolled already, so the dice that helpers earn are rolled on top. */

const teamworkSchema = z.object({
  label: z.string(),
  /** The skill and attribute that each helper rolls. */
  ratings: z.array(nameText),
  /** The leader's, before the limit. */
  hits: tally,
  limit: tally.nullable(),
  /** Added to the limit so far. Null once a critical glitch has spoiled that. */
  raised: tally.nullable(),
  threshold: tally.nullable(),
  /** The dice that can still be added: the leader's skill, at first. */
  room: tally,
  helpers: z.array(nameText),
});

type Teamwork = z.infer<typeof teamworkSchema>;

export const assistOffer: OfferKind<Teamwork> = {
  name: "assist",
  data: teamworkSchema,
  optional: true,
};

/** Offers teamwork on a character's skill test if others could help. Only their newest test can be helped. */
export function offerAssist(game: Game, leader: Character, roll: Sr5Roll): Offer | null {
  closeOffers(game, assistOffer, { characterId: leader.id });
  const ratings = Object.keys(roll.pool)
    .map(fold)
    .filter((name) => Object.hasOwn(leader.ratings, name));
  const skill = ratings.find((name) => !ATTRIBUTES.includes(name) && !RESOURCES.includes(name));
  const room = skill ? (currentRating(leader, skill) ?? 0) : 0;
  if (room === 0 || roll.resists || leader.hidden || game.secret) return null;
  const others = listed(game, game.characters, { edition: "sr5", hidden: false, diedAt: null });
  if (others.every(({ id }) => id === leader.id)) return null;
  const { hits, limit, threshold = null } = roll;
  const label = withEarlier(roll)[0]?.label ?? roll.label;
  const data = {
    label,
    ratings,
    hits,
    limit: limit ? total(limit) : null,
    raised: 0,
    threshold,
    room,
    helpers: [],
  };
  return openOffer(game, assistOffer, { waitsOn: leader, character: leader, data });
}

export interface Assistance {
  leader: Character;
  helper: Character;
  rolls: Sr5Roll[];
  /** The leader's hits that count, now. */
  successes: number;
  teamwork: Teamwork;
  offer: Offer;
}

/** Each of the helper's hits is a die for the leader, and any hit raises the limit by one unless it glitched. */
export function assist(
  game: Game,
  { characterId, data }: Offer<Teamwork>,
  character: Character,
): Assistance {
  const leader = game.characters.get(characterId);
  if (character.id === leader.id)
    refuse(`${nameOf(leader)} is the one being helped. Someone else presses Assist.`);
  if (data.helpers.includes(character.name))
    refuse(`${nameOf(character)} has helped with this test already.`);
  requireFamily(character, "sr5");
  const helper = readyToAct(game, character);
  const pool = data.ratings.map((value): Term => ({ sign: 1, value }));
  const help = rollHits(
    game.play,
    sr5TestOf(game, helper, { pool, label: "Assist", resistance: false }),
  );
  const dice = Math.min(help.successes, data.room);
  const extra =
    dice > 0 &&
    rollHits(game.play, {
      label: "Teamwork dice",
      by: leader,
      pool: { "": dice },
      isUnmodified: true,
      use: "none",
    });
  const raised =
    isCritical(help) || data.raised === null
      ? null
      : data.raised + Number(help.successes > 0 && !help.glitch);
  const hits = data.hits + (extra ? extra.hits : 0);
  const teamwork = {
    ...data,
    hits,
    raised,
    room: data.room - dice,
    helpers: [...data.helpers, helper.name],
  };
  return {
    leader,
    helper,
    // A few dice on top of a pool cannot make it glitch.
    rolls: extra ? [help, { ...extra, glitch: false }] : [help],
    successes: data.limit === null ? hits : Math.min(hits, data.limit + (raised ?? 0)),
    teamwork,
    offer: openOffer(game, assistOffer, { waitsOn: leader, character: leader, data: teamwork }),
  };
}
