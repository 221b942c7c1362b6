import type { Card } from "../src/cards/card";
import { rollLine } from "../src/cards/dice/roll";
import { harmCard } from "../src/cards/roster/wounds";
import type { PlainRoll } from "../src/dice/roll";
import { LEVEL_BOXES, type WoundLevel } from "../src/dice/staging";
import { editionRules } from "../src/editions";
import { damageOffer, rollClassicTest } from "../src/editions/classic/actions/roll";
import { classicRollCard } from "../src/editions/classic/cards/roll";
import { rollTotal } from "../src/editions/classic/rules/tests";
import { actForBeing } from "../src/game/beings/acting";
import { beingOf } from "../src/game/beings/being";
import { requireAbleToRoll, requireAllowed } from "../src/game/beings/readiness";
import type { Game } from "../src/game/game";
import { editionOf } from "../src/game/rolls/free-roll";
import { findCharacterOrSpirit } from "../src/game/roster/lookup";
import type { Family } from "../src/rules/edition";
import type { Track } from "../src/rules/harm/wounds";
import { LIMITS, refuseAbove } from "../src/rules/limits";
import { isSpirit, type Roller } from "../src/rules/play";
import { refuse } from "../src/rules/refusal";
import { parsePool, splitNotation } from "../src/rules/rolls/pool";
import { gmOnly, isOnlySeen, nameOf } from "../src/rules/secrets";
import { placeHolderOf } from "../src/subjects/combat/actions/fighters";
import { initiativeOf } from "../src/subjects/combat/actions/score";
import { woundByHand } from "../src/subjects/combat/actions/wound";
import { asCharacter } from "../src/subjects/cortex/actions/prepare";
import { rollAgainstDifficulty } from "../src/subjects/cortex/actions/roll";
import { cortexRollCard } from "../src/subjects/cortex/cards/roll";
import { actingSheet, ghostOfTheDead } from "../src/subjects/ghost/actions/magician";
import { command } from "../src/table/define/command";
import { type Button, offer } from "../src/table/define/offer";
import { integer, optional, parsed, shortText, suggesting, text } from "../src/table/define/option";
import { parseSum } from "../src/text/sum";
import { capitalize, fold } from "../src/text/words";
import { cortexRoller } from "./cortex/roll";
import { against, opposedRoll } from "./opposed";
import { ownCharacter, ownCharacterNames, ownSpiritNames, rosterName, usualActor } from "./options";
import { victimAt, waiveWound } from "./parties";
import { inSecret, secrecyOptions } from "./secrecy";
import { spiritsInRolls, withSpirits } from "./spirit/in-rolls";
import {
  familyOfRoll,
  readLimit,
  type Sr5RollInput,
  sr5Roll,
  sr5RollOffers,
  sr5RollOptions,
} from "./sr5/roll";

export const rollOptions = {
  pool: parsed(text("A number of dice, or ratings: conjuring+2", 200), parsePool),
  tn: optional(integer("SR1/SR3: the target number. Without one, the test is open", 0, LIMITS.tn)),
  damage: optional(shortText("Damage to resist: 6M, 2M3 or 10S-5, or in SR5 6S or 9P AP-1")),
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
  description: "Roll a pool of d6, or add dice up",
  meetsSeen: true,
  options: {
    ...rollOptions,
    pool: text("A number of dice, ratings such as conjuring+2, or a sum such as 3d6+9", 200),
    against,
    ...spiritsInRolls,
  },
  run({ game }, { as, secret, blind, against, notice, aid, ...given }) {
    const { roller, input } = readNotation(game, as, given);
    return inSecret(game, roller, { secret, blind }, () =>
      withSpirits(game, roller, { notice, aid }, (situation) =>
        against === undefined
          ? rollInEdition(game, roller, { situation, ...input })
          : opposedRoll(game, roller, { situation, ...input }, against),
      ),
    );
  },
});

/** The option that a number in round brackets stands for. */
const IN_BRACKETS: Record<Family, "tn" | "threshold"> = {
  classic: "tn",
  sr5: "threshold",
  cortex: "tn",
};

/** Finds the roller, and moves what is written around the pool into the options that it stands for. */
export function readNotation<Given extends Omit<Sr5RollInput, "pool"> & { pool: string }>(
  game: Game,
  as: string | undefined,
  given: Given,
): { roller: Roller; input: Given } {
  const { pool, limit, needed, label } = splitNotation(given.pool);
  const once = <Value>(name: "limit" | "tn" | "threshold", value: Value | undefined) => {
    if (value !== undefined && given[name] !== undefined && given[name] !== value)
      refuse(`The pool gives one ${name}, and ${name}: another. Leave one of them out.`);
    return value === undefined ? {} : { [name]: value };
  };
  const input = {
    ...given,
    pool,
    label: given.label ?? label,
    ...once("limit", limit && readLimit(limit)),
  };
  const roller = rollerOf(game, as, input);
  refuseAbove(LIMITS.tn, needed ?? 0, "The number in brackets");
  if (needed === undefined) return { roller, input };
  const option = IN_BRACKETS[familyOfRoll(input, editionOf(game, roller))];
  return { roller, input: { ...input, ...once(option, needed) } };
}

function rollInEdition(
  game: Game,
  by: Roller,
  typed: Omit<Sr5RollInput, "pool"> & { pool: string },
): Card {
  const edition = editionOf(game, by);
  if (
    by.tag &&
    editionRules({ edition }).hasTracks &&
    !isTest(typed) &&
    /^ini(t|tiative)?$/.test(fold(typed.pool))
  ) {
    requireAbleToRoll(game, by, { resists: false });
    if (!beingOf(game, by).lodging) requireAllowed(game, beingOf(game, by), "place");
    const { base: modifier, dice: count } = initiativeOf(game, placeHolderOf(game, by));
    const label = typed.label ?? "Initiative";
    return sumCard(rollTotal(game.play, { label, by, count, modifier, stakes: "initiative" }));
  }
  const dice = isTest(typed) ? null : parseSum(typed.pool, edition);
  if (dice)
    return sumCard(
      rollTotal(game.play, { ...dice, label: typed.label ?? "Roll", by, stakes: "added up" }),
    );

  const resists = typed.damage !== undefined || typed.resistance;
  requireAbleToRoll(game, by, { resists });
  const input = () => ({ ...typed, pool: parsePool(typed.pool) });
  const ways: Record<Family, () => Card> = {
    classic: () => classicRollCard(rollClassicTest(game, by, input())),
    sr5: () => sr5Roll(game, by, input()),
    cortex() {
      if (typed.situation)
        refuse("notice: and aid: are not for a Cortex Prime roll. Leave them out.");
      game.concealIf(by.hidden);
      return cortexRollCard(
        rollAgainstDifficulty(game, cortexRoller(game, asCharacter(by), typed), typed),
      );
    },
  };
  const card = ways[familyOfRoll(typed, edition)]();
  return resists && isOnlySeen(by)
    ? { ...card, title: gmOnly(card.title, `${by.name} resists`) }
    : card;
}

/** Whether it has an option that only a pool can take. */
export function isTest(input: Omit<Sr5RollInput, "pool">): boolean {
  const { tn, damage, limit, threshold, edge, situation, extended, resistance } = input;
  return (
    extended ||
    resistance ||
    [tn, damage, limit, threshold, edge, situation].some((one) => one !== undefined)
  );
}

function sumCard(roll: PlainRoll): Card {
  return { title: `${roll.by} rolls ${roll.total}`, tone: "plain", lines: [rollLine(roll)] };
}

/** Whether a roll takes anything from a sheet. */
function readsSheet({ pool, limit, edge }: RollerNeeds): boolean {
  const namesRating = /\p{L}{2}|(?<![\d\p{L}])[a-ce-z]\b/u.test(
    fold(pool).replace(/dice|die\b|\d \p{L}{2}[\p{L} ]*/gu, ""),
  );
  return namesRating || typeof limit === "string" || edge === "push" || edge === "second chance";
}

type RollerNeeds = Pick<Sr5RollInput, "limit" | "edge"> & { pool: string };

/** Bare dice are the GM's own, and not those of whichever NPC is active. */
function rollerOf(game: Game, named: string | undefined, input: RollerNeeds): Roller {
  const unnamed = readsSheet(input) ? usualActor : ownCharacter;
  const found = named ? findCharacterOrSpirit(game, named) : unnamed(game);
  if (!found) return { name: game.member.name, hidden: false };
  const who = isSpirit(found) ? found : (ghostOfTheDead(game, found) ?? actingSheet(game, found));
  return actForBeing(game, who).roller;
}

function takeAs(track: Track): Button<{ level: WoundLevel; track?: Track }> {
  return {
    when: ({ offer }) => (offer.data.track ?? track) === track,
    label: `Take as ${capitalize(track)}`,
    run(pressed) {
      const { level } = pressed.offer.data;
      return harmCard(
        woundByHand(pressed.game, victimAt(pressed), track, LEVEL_BOXES[level]),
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
