import type { EffectKind } from "../../../game/effects";
import { addEffect, endEffects } from "../../../game/effects";
import type { Game } from "../../../game/game";
import { ratingsForm, readRatings } from "../../../game/play";
import { setDetails } from "../../../game/spirits";
import type { Change } from "../../../rules/effects";
import { ratingLabel } from "../../../rules/ratings";
import type { Spirit } from "../../../rules/spirit";
import { currentForce } from "../../../rules/spirit";
import { listOf } from "../../../rules/words";
import { BOOSTABLE, parasiteOf, parasiteSlot } from "../state";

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
export function hostsBody(
  game: Game,
  spirit: Spirit,
  names: readonly string[],
): Record<string, number> {
  const { grip, stranger } = parasiteOf(spirit);
  const wanted = BOOSTABLE.filter((name) => names.includes(name));
  if (grip !== "control" || wanted.length === 0) return {};
  if (!stranger) return game.play.ratings(game.characters.get(spirit.hostId), wanted);

  const known = {
    ...(stranger.nature === "object" && { body: stranger.charisma }),
    ...stranger.ratings,
  };
  if (wanted.every((name) => name in known)) return known;
  const missing = BOOSTABLE.filter((name) => !(name in known));
  const given = game.play.ask({
    name: "the host's body",
    prompt: `This needs the ${stranger.name}'s ${listOf(missing.map(ratingLabel))}. I'll remember the answer.`,
    button: "Fill in the ratings",
    form: ratingsForm(missing),
    read: (filled) => readRatings(missing, filled),
  });
  const ratings = { ...known, ...given };
  game.keep(() =>
    setDetails(
      game,
      spirit,
      parasiteSlot.holding({ ...parasiteOf(spirit), stranger: { ...stranger, ratings } }),
    ),
  );
  return ratings;
}
