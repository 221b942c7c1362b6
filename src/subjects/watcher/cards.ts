import type { Card, Line } from "../../cards/card";
import { ritualText } from "../../cards/clock";
import { costsText } from "../../cards/costs";
import { rollLine } from "../../cards/dice/roll";
import { bold, facts, small } from "../../cards/markup";
import { LEVEL_NAMES } from "../../cards/odds/figures";
import type { Forecast } from "../../cards/odds/forecast";
import type { Profile, SpiritInfo } from "../../cards/roster/profile";
import { attributesText, placesText, termsText } from "../../cards/roster/profile";
import { drainLines } from "../../cards/roster/wounds";
import { stakesText } from "../../editions/classic/cards/odds";
import type { Summoning } from "../../game/conjuring/rite";
import type { Injury } from "../../rules/harm/wounds";
import { currentForce, isDeclaredFree } from "../../rules/magic/spirit";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { count } from "../../text/words";
import { conjurationLines } from "../sr5-spirit/cards/conjure";
import type { Conjuration } from "../sr5-spirit/rules";
import type { watcherOdds } from "./odds";
import type { ClassicWatcher, WatcherInput } from "./rules";
import { blockOf, watcherRatings } from "./rules";

export function watcherProfile({ spirit }: SpiritInfo): Profile {
  if (isDeclaredFree(spirit)) return { facts: [], lines: [] };
  const blow = blockOf(spirit).blowText(currentForce(spirit));
  return {
    facts: ["astral"],
    lines: [
      attributesText(watcherRatings(spirit)),
      small(
        `It deals ${blow} in astral combat. It can guard, raise an alarm, attack, spy, carry messages, pester and track.`,
      ),
    ],
  };
}

function watcherCard(
  { mage, spirits: [spirit], rolled, costs, ritual, places }: Summoning<{ drain: Injury }>,
  force: number,
  dice: Line[],
): Card {
  return {
    title: spirit ? `${nameOf(mage)} summons a Watcher` : `No Watcher answers ${nameOf(mage)}`,
    tone: rolled.drain.knockedOut ? "grim" : spirit ? "good" : "bad",
    lines: [
      spirit ? facts(bold(nameOf(spirit)), termsText(spirit)) : `Force ${force}`,
      ...dice,
      spirit && small(attributesText(watcherRatings(spirit))),
    ],
    notes: [
      facts(
        costsText(costs),
        ritual && `needs a lodge, and ${ritualText(ritual)}`,
        placesText(places),
      ),
    ],
    offers: [ritual?.offer],
  };
}

export function classicWatcherCard(
  summoning: Summoning<ClassicWatcher>,
  { force, weeks }: WatcherInput,
): Card {
  const { conjuring, periods, drain } = summoning.rolled;
  const term = periods > 0 && `It stays ${count(periods, weeks ? "week" : "hour")}.`;
  return watcherCard(summoning, force, [
    rollLine(conjuring),
    term,
    ...drainLines(summoning.mage, drain),
  ]);
}

export function sr5WatcherCard(summoning: Summoning<Conjuration>, force: number): Card {
  return watcherCard(summoning, force, conjurationLines(summoning.mage, summoning.rolled));
}

export function watcherForecast(
  mage: Character,
  { force, weeks }: WatcherInput,
  odds: ReturnType<typeof watcherOdds>,
): Forecast {
  const unit = weeks ? "weeks" : "hours";
  return {
    mage,
    splits: odds.splits,
    goal: "get the Watcher",
    gets: "It comes",
    unit,
    levels: LEVEL_NAMES,
    drains: ["Drain"],
    setup: [`Conjuring: ${stakesText(odds.conjuring)}`, `Drain: (${force} + ${unit})L Stun`],
  };
}
