import { z } from "zod";
import type { Line } from "../../../cards/card";
import type { Sr5Roll } from "../../../dice/roll";
import { boxesLeft } from "../../../dice/sr5";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { rollHits } from "../../../editions/sr5/rules/tests";
import type { Being } from "../../../game/beings/being";
import { beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsOfKindOn } from "../../../game/beings/effects";
import { harm } from "../../../game/beings/harm";
import { readyBeing } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { Spirit } from "../../../rules/magic/spirit";
import { isCharacter } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import { refuse } from "../../../rules/refusal";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { powersNamed } from "../../../rules/sheet/powers";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { TURN } from "../../../text/time";
import { diceCount, fold } from "../../../text/words";
import type { Boost } from "../cards";
import { boostDrainLines } from "../cards";

/** SR5's Attribute Boost adds dice and no rating, so limits, damage and initiative stay as they are. */

const NAME = "Attribute Boost";
const BOOSTABLE = ["agility", "body", "reaction", "strength"] as const;
const TURNS_A_HIT = 2;

const boostSchema = z.object({ attribute: z.enum(BOOSTABLE), hits: tally, level: tally });

export const boostEffect: EffectKind<z.infer<typeof boostSchema>> = {
  name: "attribute-boost",
  data: boostSchema,
  note: (_game, { data }) => `${diceCount(data.hits)} more for ${ratingLabel(data.attribute)}`,
  ended: (game, { target, data }) => [
    `${nameOf(target)}'s ${NAME} wears off.`,
    ...resistDrain(game, target, data.level),
  ],
};

function resistDrain(game: Game, adept: Character | Spirit, level: number): Line[] {
  const being = beingOf(game, adept);
  if (!being.isThere || !isCharacter(adept)) return [];
  const roll = rollHits(game.play, {
    label: "Drain",
    by: adept,
    pool: {
      Body: being.ratingOr("body", 0),
      Willpower: being.ratingOr("willpower", 0),
    },
    resists: { boxes: level, track: "stun", harm: "Drain" },
  });
  const boxes = boxesLeft(roll);
  return boostDrainLines(adept, roll, boxes > 0 ? harm(game, adept, "stun", boxes) : null);
}

export function boostAttribute(
  game: Game,
  adept: Character | Spirit,
  detail: string | undefined,
  { bonus, edge }: { bonus?: number; edge?: EdgeUse },
): Boost {
  const power = powersNamed(adept, NAME).find((one) => (one.detail ?? undefined) === detail);
  if (!power || !isCharacter(adept)) refuse(`Only an adept who has ${NAME} can use it.`);
  const being = beingOf(game, adept);
  readyBeing(game, being);
  const attribute =
    BOOSTABLE.find((one) => one === fold(detail ?? "")) ??
    game.play.ask({
      name: "boosted attribute",
      prompt: `Which attribute does ${nameOf(adept)} boost?`,
      buttons: BOOSTABLE.map((one) => ({ label: ratingLabel(one), answer: one })),
    });
  if (effectsOfKindOn(game, boostEffect, adept).some(({ data }) => data.attribute === attribute))
    refuse(`${nameOf(adept)}'s ${ratingLabel(attribute)} is boosted already.`);
  // The Drain comes on a timer, which cannot ask for these.
  being.ratings(["magic", "body", "willpower"]);
  const { level } = power;
  const roll: Sr5Roll = rollHits(game.play, {
    label: NAME,
    by: being.roller,
    pool: { ...being.parts("magic"), [NAME]: level, bonus: bonus ?? 0 },
    use: edge,
    isMagical: true,
  });
  const [hits, turns] = [roll.successes, TURNS_A_HIT * roll.successes];
  if (hits > 0)
    addEffect(game, boostEffect, {
      name: NAME,
      source: adept,
      target: adept,
      changes: [],
      data: { attribute, hits, level },
      until: game.now + turns * TURN,
    });
  const drain = hits > 0 ? [] : resistDrain(game, adept, level);
  return { adept, attribute, level, roll, turns, drain };
}

export function boostModifiers(game: Game, { body }: Being): Modifier[] {
  if (!isCharacter(body.row) || powersNamed(body.row, NAME).length === 0) return [];
  return effectsOfKindOn(game, boostEffect, body.row).map(({ data }) => ({
    name: NAME,
    shownAs: `for ${NAME}`,
    selects: { about: data.attribute },
    changes: { dice: data.hits },
  }));
}
