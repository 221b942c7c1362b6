import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, endEffects } from "../../../game/beings/effects";
import { ratingsForm, readRatings } from "../../../game/beings/missing-ratings";
import type { Presence } from "../../../game/beings/presence";
import type { Game } from "../../../game/game";
import { setDetailsOf } from "../../../game/roster/who";
import type { Change } from "../../../rules/magic/effects";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce, isFreeSpirit } from "../../../rules/magic/spirit";
import { clickable } from "../../../rules/refusal";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { listOf } from "../../../text/words";
import { BOOSTABLE, isInStranger, parasiteOf, parasiteSlot } from "../state";

/** What a Parasite in control does with its host's body. */

/** Its boosts add up to no more than its Force now, so Force that is lost takes from the last of them. */
export const boostEffect: EffectKind = {
  name: "boost",
  inForce(game, { sourceSpiritId, changes }) {
    let left = currentForce(game.spirits.get(sourceSpiritId));
    return changes.flatMap((change) => {
      const amount = Math.min(change.amount, left);
      left -= amount;
      return amount > 0 ? [{ ...change, amount }] : [];
    });
  },
};

/** Its state remembers the boosts while it lies dormant. They are an effect only while it runs the body. */
export function renewBoost(game: Game, spirit: Spirit): void {
  const { boosts, grip } = parasiteOf(spirit);
  endEffects(game, boostEffect, spirit);
  const changes = BOOSTABLE.flatMap((rating): Change[] =>
    boosts[rating] > 0 ? [{ of: "rating", rating, amount: boosts[rating] }] : [],
  );
  if (grip !== "control" || changes.length === 0) return;
  addEffect(game, boostEffect, {
    name: "boost",
    source: spirit,
    target: game.characters.find(spirit.hostId) ?? spirit,
    changes,
  });
}

/** A host with no sheet is asked about when its body is first rolled. */
function strangersBody(
  game: Game,
  { id }: Spirit,
  names: readonly string[],
): Record<string, number> {
  const spirit = game.spirits.find(id);
  const stranger = spirit && parasiteOf(spirit).stranger;
  if (!stranger) return {};
  const known = {
    ...(stranger.nature === "object" && {
      body: stranger.charisma,
      ballistic: stranger.armor,
      impact: stranger.armor,
    }),
    ...stranger.ratings,
  };
  const missing = BOOSTABLE.filter((name) => !(name in known));
  if (!missing.some((name) => names.includes(name))) return known;

  const given = game.play.ask({
    name: "the host's body",
    prompt: `This needs the ${stranger.name}'s ${listOf(missing.map(ratingLabel))}. I'll remember the answer.`,
    button: "Fill in the ratings",
    form: ratingsForm(missing),
    read: (filled) => readRatings(missing, filled),
  });
  const ratings = { ...stranger.ratings, ...given };
  game.keep(() =>
    setDetailsOf(
      game,
      spirit,
      parasiteSlot.holding({ ...parasiteOf(spirit), stranger: { ...stranger, ratings } }),
    ),
  );
  return { ...known, ...ratings };
}

const NO_MAGIC = "is a Parasite, which has no magic of its own and none of its host's skills.";

const DORMANT = `lies dormant, and does not control the body. It can take control again with ${clickable("/parasite resume")}.`;

const STILL_FIGHTING = "is still fighting for the body, and cannot act through it.";

/** What a Parasite has for a body, and what that lets it do. */
export function parasitePresence(game: Game, spirit: Spirit): Presence {
  const parasite = parasiteOf(spirit);
  const { grip, stranger } = parasite;
  const host = game.characters.find(spirit.hostId);
  const isIdle = grip === "dormant" || (grip === "none" && (host ?? stranger) !== null);
  const bars = {
    magic: isFreeSpirit(spirit) ? undefined : NO_MAGIC,
    attack: isIdle ? (grip === "dormant" ? DORMANT : STILL_FIGHTING) : undefined,
    place: grip === "dormant" && host ? DORMANT : undefined,
  };
  if (isInStranger(parasite))
    return { body: "vessel", bars, ratings: (wanted) => strangersBody(game, spirit, wanted) };
  if (host && grip === "control") return { body: host, bars };
  return { body: "none", bars, lodgesIn: grip === "dormant" ? host : undefined };
}
