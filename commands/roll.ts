import type { Card } from "../src/cards/card";
import { harmCard } from "../src/cards/wounds";
import { LEVEL_BOXES, type WoundLevel } from "../src/dice/staging";
import { damageOffer, rollClassicTest } from "../src/editions/classic/actions/roll";
import { classicRollCard } from "../src/editions/classic/cards/roll";
import type { Game } from "../src/game/game";
import { harm } from "../src/game/harm";
import { findCharacterOrSpirit } from "../src/game/lookup";
import type { TypedRoll } from "../src/game/pools";
import { editionOf } from "../src/game/pools";
import { actFor, actForSpirit } from "../src/game/rights";
import type { Edition } from "../src/rules/character";
import { LIMITS } from "../src/rules/limits";
import { isSpirit, type Roller } from "../src/rules/play";
import { parseDamageCode, parsePool } from "../src/rules/pool";
import { nameOf } from "../src/rules/secrets";
import { capitalize } from "../src/rules/words";
import type { Track } from "../src/rules/wounds";
import { asCharacter } from "../src/subjects/cortex/actions/prepare";
import { rollAgainstDifficulty } from "../src/subjects/cortex/actions/roll";
import { cortexRollCard } from "../src/subjects/cortex/cards/roll";
import { actingSheet, ghostOfTheDead } from "../src/subjects/ghost/actions/magician";
import { command } from "../src/table/command";
import { type Button, offer } from "../src/table/offer";
import { integer, optional, parsed, shortText, suggesting, text } from "../src/table/option";
import { cortexRoller } from "./cortex/roll";
import { ownCharacterNames, ownSpiritNames, rosterName, usualCharacter } from "./options";
import { victimAt, waiveWound } from "./parties";
import { inSecret, secrecyOptions } from "./secrecy";
import { isSr5Roll, type Sr5RollOrder, sr5Roll, sr5RollOffers, sr5RollOptions } from "./sr5/roll";

const typedPool = text("A number of dice, or ratings: conjuring+2", 200);

export const rollOptions = {
  pool: parsed(typedPool, parsePool),
  tn: optional(integer("SR1/SR3: the target number. Without one, the test is open", 0, LIMITS.tn)),
  damage: optional(shortText("Damage to resist: 6M or 2M3, or in SR5 8P or 6S")),
  ...sr5RollOptions,
  label: optional(shortText("What the roll is for")),
  ...secrecyOptions,
  as: optional(
    suggesting(
      rosterName("Roll for this character or spirit, not your active character"),
      (game) => [...ownCharacterNames(game), ...ownSpiritNames(game)],
    ),
  ),
};

export const roll = command({
  name: "roll",
  description: "Roll a pool of d6",
  options: { ...rollOptions, pool: typedPool },
  run({ game }, { as, secret, blind, ...order }) {
    const roller = rollerOf(game, as);
    return inSecret(game, roller, { secret, blind }, () => rollInEdition(game, roller, order));
  },
});

/** An option of another edition asks for that edition's dice. */
export function isCortexRoll(order: Omit<Sr5RollOrder, "pool">, edition: Edition): boolean {
  const isPlain =
    !isSr5Roll(order, edition) && order.tn === undefined && order.damage === undefined;
  return edition === "cortex" && isPlain;
}

function rollInEdition(
  game: Game,
  by: Roller,
  typed: Omit<Sr5RollOrder, "pool"> & { pool: string },
): Card {
  const edition = editionOf(game, by);
  if (isCortexRoll(typed, edition))
    return cortexRollCard(
      rollAgainstDifficulty(game, cortexRoller(game, asCharacter(by), typed), typed),
    );
  const order = { ...typed, pool: parsePool(typed.pool) };
  return isSr5Roll(typed, edition) ? sr5Roll(game, by, order) : classicRoll(game, by, order);
}

export function rollerOf(game: Game, named: string | undefined): Roller {
  const found = named ? findCharacterOrSpirit(game, named) : usualCharacter(game);
  if (!found) return { name: game.member.name, hidden: false };
  if (isSpirit(found)) return actForSpirit(game, found);
  const ghost = ghostOfTheDead(game, found);
  return ghost ? actForSpirit(game, game.involve(ghost)) : actFor(game, actingSheet(game, found));
}

function classicRoll(game: Game, by: Roller, order: TypedRoll): Card {
  const damage = order.damage === undefined ? undefined : parseDamageCode(order.damage);
  return classicRollCard(rollClassicTest(game, by, { ...order, damage }));
}

function takeAs(track: Track): Button<{ level: WoundLevel }> {
  return {
    label: `Take as ${capitalize(track)}`,
    run(pressed) {
      const { level } = pressed.offer.data;
      return harmCard(
        harm(pressed.game, victimAt(pressed), track, LEVEL_BOXES[level]),
        `${level} ${capitalize(track)}`,
      );
    },
  };
}

export const rollOffers = [
  ...sr5RollOffers,
  offer(damageOffer, {
    prompt: (open) => `${nameOf(victimAt(open))} has ${open.offer.data.level} damage to take`,
    buttons: { stun: takeAs("stun"), physical: takeAs("physical"), waive: waiveWound },
  }),
];
