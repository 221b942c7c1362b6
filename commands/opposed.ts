import type { Card } from "../src/cards/card";
import { namedRollLine } from "../src/cards/dice/roll";
import { total } from "../src/dice/parts";
import type { ClassicRoll, Sr5Roll } from "../src/dice/roll";
import { classicTestOf } from "../src/editions/classic/actions/roll";
import { rollOpposed } from "../src/editions/classic/rules/tests";
import { sr5TestOf } from "../src/editions/sr5/actions/roll";
import { rollAgainst } from "../src/editions/sr5/rules/tests";
import { beingOf, isSameBeing } from "../src/game/beings/being";
import { requireAbleToRoll } from "../src/game/beings/readiness";
import type { Game } from "../src/game/game";
import { editionOf } from "../src/game/rolls/free-roll";
import { typedPool } from "../src/game/rolls/typed-pool";
import { everyName, findCharacterOrSpirit } from "../src/game/roster/lookup";
import type { Family } from "../src/rules/edition";
import { familyOf } from "../src/rules/edition";
import type { Roller } from "../src/rules/play";
import { clickable, refuse } from "../src/rules/refusal";
import type { Term } from "../src/rules/rolls/pool";
import { parsePool } from "../src/rules/rolls/pool";
import { nameOf } from "../src/rules/secrets";
import { optional, suggesting, text } from "../src/table/define/option";
import { matching } from "../src/text/names";
import { count, fold } from "../src/text/words";
import { lookingFor } from "./spirit/in-rolls";
import type { Sr5RollInput } from "./sr5/roll";
import { familyOfRoll, readSr5Roll } from "./sr5/roll";

/** `/roll against:`, in which both sides roll. */

interface Opposition {
  by: Roller;
  pool: Term[];
}

export const against = optional(
  suggesting(
    text("Who opposes it, and with what: Guard willpower. Or a number of dice", 200),
    everyName,
  ),
);

/** The longest run of first words that is a name, and the pool after it. With none, it is the roller's own pool. */
function oppositionOf(game: Game, typed: string, own: Term[]): Opposition {
  const names = everyName(game);
  const words = typed.trim().split(/\s+/);
  const splits = words
    .map((_, at) => ({
      name: words.slice(0, words.length - at).join(" "),
      pool: words.slice(words.length - at).join(" "),
    }))
    .flatMap((split) => [split, { ...split, name: split.name.replace(/(['’]s?|[:,])$/i, "") }]);
  const exact = splits.find(({ name }) => names.some((one) => fold(one) === fold(name)));
  if (!exact && /^\d+ ?(d6?|dice|die)?$/.test(fold(typed)))
    return { by: { name: "The opposition", hidden: false }, pool: parsePool(typed) };
  const split =
    exact ?? splits.find(({ name }) => name && matching(names, name, String).length > 0);
  const by = beingOf(game, findCharacterOrSpirit(game, split?.name ?? words[0] ?? typed)).roller;
  requireAbleToRoll(game, by, { resists: true });
  return { by, pool: split?.pool ? parsePool(split.pool) : own };
}

function opposedCard(ours: ClassicRoll | Sr5Roll, theirs: ClassicRoll | Sr5Roll): Card {
  const net = ours.successes - theirs.successes;
  const margin =
    ours.system === "sr5"
      ? count(Math.abs(net), "net hit")
      : count(Math.abs(net), "success", "successes");
  const tie = `${ours.by} ties with ${theirs.by}${ours.system === "sr5" ? ", and so fails" : ""}`;
  return {
    title: net === 0 ? tie : `${(net > 0 ? ours : theirs).by} wins by ${margin}`,
    tone: net > 0 ? "good" : "bad",
    lines: [namedRollLine(ours), namedRollLine(theirs)],
  };
}

export function opposedRoll(
  game: Game,
  by: Roller,
  given: Omit<Sr5RollInput, "pool"> & { pool: string },
  typed: string,
): Card {
  const edition = editionOf(game, by);
  if (familyOf(edition) === "cortex")
    refuse(`A Cortex Prime contest begins with ${clickable("/cortex roll")}.`);
  requireAbleToRoll(game, by, { resists: given.resistance });
  const terms = parsePool(given.pool);
  const foreign = (["damage", "threshold", "extended"] as const).find((name) => given[name]);
  if (foreign) refuse(`An opposed test takes no ${foreign}:. Leave it or against: out.`);
  const other = oppositionOf(game, typed, terms);
  const noticing = (looker: Roller, pool: Term[], subject: Roller, label = "") => {
    const isLooking = /percep|assens/i.test(
      `${Object.keys(typedPool(game, looker, pool).pool)} ${label}`,
    );
    return lookingFor(game, looker, isLooking && subject.tag ? subject : undefined);
  };
  const { situation: told } = given;
  const situation = told?.succeeded
    ? told
    : { ...noticing(by, terms, other.by, given.label), dice: told?.dice ?? {} };
  const input = { ...given, pool: terms, situation };
  if (by.tag && other.by.tag && isSameBeing(game, by, other.by))
    refuse(`${nameOf(by)} is rolling. Name someone else in against:.`);
  const theirInput = {
    pool: other.pool,
    label: "Opposing",
    resistance: false,
    situation: noticing(other.by, other.pool, by),
  };
  const decided = (ours: ClassicRoll | Sr5Roll, theirs: ClassicRoll | Sr5Roll) => {
    if (ours.successes > theirs.successes) input.situation.succeeded?.();
    if (ours.successes < theirs.successes) theirInput.situation.succeeded?.();
    return opposedCard(ours, theirs);
  };
  const classic = () => {
    // Unless a TN is given, each side's rating is the other's.
    const [ourDice, theirDice] = [
      total(typedPool(game, by, input.pool).pool),
      total(typedPool(game, other.by, other.pool).pool),
    ];
    return decided(
      ...rollOpposed(
        game.play,
        classicTestOf(game, by, { ...input, tn: input.tn ?? theirDice }),
        classicTestOf(game, other.by, { ...theirInput, tn: input.tn ?? ourDice }),
      ),
    );
  };
  const sr5 = () => {
    const { ours, theirs } = rollAgainst(
      game.play,
      readSr5Roll(game, by, input).test,
      sr5TestOf(game, other.by, theirInput),
    );
    return decided(ours, theirs);
  };
  const ways: Record<Family, () => Card> = { classic, sr5, cortex: classic };
  return ways[familyOfRoll(input, edition)]();
}
