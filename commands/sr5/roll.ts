import type { Card } from "../../src/cards/card";
import { harmCard } from "../../src/cards/roster/wounds";
import {
  boxesOffer,
  glitchOffer,
  payForGlitch,
  rollSimple,
  rollToTheEnd,
  sr5TestOf,
} from "../../src/editions/sr5/actions/roll";
import { offerAssist } from "../../src/editions/sr5/actions/teamwork";
import { extendedCard, sr5RollCard } from "../../src/editions/sr5/cards/roll";
import { LIMIT_NAMES } from "../../src/editions/sr5/rules/pools";
import type { Game } from "../../src/game/game";
import type { FreeRoll } from "../../src/game/rolls/free-roll";
import type { Edition, Family } from "../../src/rules/edition";
import { familyOf, shadowrunFamilyOf } from "../../src/rules/edition";
import { LIMITS } from "../../src/rules/limits";
import type { Roller } from "../../src/rules/play";
import { isCharacter } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { woundByHand } from "../../src/subjects/combat/actions/wound";
import { offer } from "../../src/table/define/offer";
import {
  flag,
  integer,
  optional,
  parsed,
  readInteger,
  shortText,
  suggesting,
  type Values,
} from "../../src/table/define/option";
import { capitalize } from "../../src/text/words";
import { victimAt, waiveWound } from "../parties";
import { edge } from "./options";
import { assistance } from "./teamwork";

export function readLimit(typed: string): number | string {
  const text = typed.replace(/^\[(.+)\]$/, "$1");
  return /\p{L}/u.test(text) ? text : readInteger(text, "limit", 0, LIMITS.pool);
}

/** The options of `/roll` that only SR5 has. */
export const sr5RollOptions = {
  limit: optional(
    parsed(
      suggesting(
        shortText(
          "SR5: the most hits that count: a number, mental, social, physical, astral, mental+2, force",
        ),
        () => LIMIT_NAMES,
      ),
      readLimit,
    ),
  ),
  threshold: optional(integer("SR5: the hits needed", 0, LIMITS.pool)),
  edge,
  extended: flag("SR5: roll again and again, until the hits add up to the threshold"),
  resistance: flag("SR5: a resistance test, which wounds do not hinder"),
};

export type Sr5RollInput = Values<typeof sr5RollOptions> & FreeRoll;

export function readSr5Roll(game: Game, by: Roller, input: Sr5RollInput) {
  const threshold = input.threshold || undefined;
  if (input.damage !== undefined && threshold)
    refuse("Every hit against damage counts, so leave threshold: out.");
  if (input.extended && !threshold) refuse("An extended test needs a threshold: to work towards.");
  return { test: sr5TestOf(game, by, input), threshold };
}

export function sr5Roll(game: Game, by: Roller, input: Sr5RollInput): Card {
  const { test, threshold } = readSr5Roll(game, by, input);
  if (input.extended && threshold) {
    const extended = rollToTheEnd(game, test, threshold);
    if (extended.outcome === "reached") input.situation?.succeeded?.();
    return extendedCard(extended, input.label);
  }
  const rolled = rollSimple(game, test, threshold);
  if (rolled.roll.successes >= (threshold ?? 1)) input.situation?.succeeded?.();
  const mayBeHelped = isCharacter(by) && !input.resistance;
  return {
    ...sr5RollCard(rolled.roll),
    offers: [rolled.offer, mayBeHelped ? offerAssist(game, by, rolled.roll) : null],
  };
}

const boxes = offer(boxesOffer, {
  prompt: (open) => `${nameOf(victimAt(open))} has damage to take`,
  buttons: {
    take: {
      label: ({ offer: { data } }) => `Take ${data.boxes} ${capitalize(data.track)}`,
      run(pressed) {
        const { track, boxes } = pressed.offer.data;
        return harmCard(woundByHand(pressed.game, victimAt(pressed), track, boxes));
      },
    },
    waive: waiveWound,
  },
});

const glitch = offer(glitchOffer, {
  prompt: ({ offer: { data } }) => `${nameOf(data.by)} glitched in an extended test`,
  buttons: {
    lose: {
      label: "Lose 1d6 hits",
      style: "danger",
      run: ({ game, offer: open }) => extendedCard(payForGlitch(game, open), open.data.label),
    },
  },
});

export const sr5RollOffers = [boxes, glitch, assistance];

/** Whose dice a roll uses. An option that only one family has decides, and otherwise `edition` does. */
export function familyOfRoll(input: Omit<Sr5RollInput, "pool">, edition: Edition): Family {
  const names = Object.keys(sr5RollOptions) as (keyof typeof sr5RollOptions)[];
  const given = names.find((name) => input[name] && input[name] !== "none");
  if (given && input.tn !== undefined)
    refuse(`tn: is for SR1 and SR3, and ${given}: is for SR5. Leave one of them out.`);
  if (given) return "sr5";
  if (input.tn !== undefined) return "classic";
  return input.damage === undefined ? familyOf(edition) : shadowrunFamilyOf(edition);
}
