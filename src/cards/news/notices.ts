import type { Roll } from "../../dice/roll";
import type { Wounds } from "../../rules/harm/wounds";
import { isConscious, TRACKS } from "../../rules/harm/wounds";
import type { Spirit } from "../../rules/magic/spirit";
import { currentForce } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import type { Departure, Notice, RowChange } from "../../rules/records/changes";
import { EVERYONE, unveil } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { currentRating } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { capitalize, figure } from "../../text/words";
import type { Card } from "../card";
import { bold, facts } from "../markup";
import { looseRollLines } from "../question";

export function shift(
  label: string,
  before: number | null | undefined,
  now: number | null | undefined,
): string | false {
  return (
    typeof before === "number" &&
    typeof now === "number" &&
    before !== now &&
    `${label} ${figure(before)} → ${figure(now)}`
  );
}

function trackShifts(before: Wounds, now: Wounds): (string | false)[] {
  return TRACKS.map((track) => shift(capitalize(track), before[track], now[track]));
}

export function characterFacts(before: Character, now: Character): string {
  const state = (one: Character) => {
    if (one.diedAt !== null) return "dead";
    return isConscious(one) ? "awake" : "knocked out";
  };
  const ratings = Object.keys(now.ratings).flatMap((name) => [
    shift(ratingLabel(name), currentRating(before, name), currentRating(now, name)),
    name in now.lost && shift(`full ${ratingLabel(name)}`, before.ratings[name], now.ratings[name]),
  ]);
  const ruined = now.foci.filter(
    ({ name, ruined }) => ruined && before.foci.some((one) => one.name === name && !one.ruined),
  );
  return facts(
    ...ratings,
    ...trackShifts(before, now),
    ...ruined.map(({ name }) => `${name} ruined`),
    state(before) !== state(now) && state(now),
  );
}

export function spiritFacts(before: Spirit, now: Spirit): string {
  return facts(
    shift("Force", currentForce(before), currentForce(now)),
    shift("services", before.services, now.services),
    ...trackShifts(before, now),
    before.disruptedUntil === null && now.disruptedUntil !== null && "disrupted",
    before.masterId !== null && before.masterId !== now.masterId && "no longer bound to its master",
  );
}

function changeLine(
  { before, now }: RowChange<Character | Spirit>,
  departures: Map<number, Departure>,
): string {
  if (!before) return now ? `${bold(now.name)} is here.` : "";
  if (!now)
    return `${bold(before.name)} is ${departures.get(before.id) === "destroyed" ? "destroyed" : "gone"}.`;
  const changed = isCharacter(before)
    ? characterFacts(before, now as Character)
    : spiritFacts(before, now as Spirit);
  return changed && `${bold(now.name)}: ${changed}`;
}

/** Empty if nothing changed that a sheet shows. `departures` says how spirits went, by their ids. */
export function noticeLines({ changes }: Notice, departures: Map<number, Departure>): string[] {
  return changes.map((change) => changeLine(change, departures)).filter(Boolean);
}

/** A roller knows their TN, but its parts could spell out a hidden rating. */
function withBareTn(roll: Roll): Roll {
  const earlier = roll.earlier && withBareTn(roll.earlier);
  return roll.system === "classic" && roll.target !== null
    ? { ...roll, earlier, tn: { "": roll.target } }
    : roll;
}

export function noticeCard(
  { character, rolls }: Notice,
  lines: string[],
  title = `Something out of sight touches ${character.name}`,
): Card {
  return {
    title,
    tone: "grim",
    lines: [...looseRollLines(rolls.map(withBareTn)), ...lines],
    calls: [character.ownerId],
  };
}

/** A player's own side of a secret action's card. */
export function ownSideCard(notice: Notice, lines: string[], { title, tone, offers }: Card): Card {
  return { ...noticeCard(notice, lines, unveil(title, EVERYONE)), tone, offers };
}
