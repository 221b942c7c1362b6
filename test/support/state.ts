import { codeText, stageDown } from "../../src/dice/staging";
import { isConscious } from "../../src/rules/harm/wounds";
import { currentForce } from "../../src/rules/magic/spirit";
import { placesTaken } from "../../src/rules/magic/spirit-limits";
import { currentRating } from "../../src/rules/sheet/character";
import { CAMPAIGN_START, momentText } from "../../src/text/time";

/** The latest test with this label as the log keeps it, with the named parts of its pool, TN and limit. */
export function logged(table, label) {
  const latest = "SELECT roll FROM rolls WHERE roll ->> 'label' = ? ORDER BY id DESC";
  return JSON.parse(table.store.sql(latest).get(label).roll);
}

/** What the latest SR1 or SR3 test with this label resisted, such as "4D2", and the level that got through. */
export function resisted(table, label) {
  const { resists, successes } = logged(table, label);
  return { code: codeText(resists), level: stageDown(resists, successes), track: resists.track };
}

/** A spirit or a character has these ratings as a rule would read them now, with all their effects. */
export function expectRatings(table, name, expected) {
  const who = table.spirit(name) ?? table.character(name);
  expect(table.game().play.ratings(who, Object.keys(expected))).toEqual(expected);
}

export const forceOf = (table, name) => currentForce(table.spirit(name));

export const ratingOf = (table, name, rating) => currentRating(table.character(name), rating);

export function standing(table, name) {
  const character = table.character(name);
  if (character.diedAt !== null) return "dead";
  return isConscious(character) ? "awake" : "unconscious";
}

/** The places that a master's Major spirits take, and the most that they may. */
export function majorPlaces(table, name) {
  const [game, master] = [table.game(), table.character(name)];
  const servants = game.spirits.where({ masterId: master.id });
  const { taken, charisma } = placesTaken(game.play, master, servants, "Major");
  return [taken, charisma];
}

/** The open offers of one kind. */
export const offersOfKind = (table, kind) => table.game().offers.where({ kind });

/** The game time, such as "2 Jan 2050, 12:00". */
export const clockOf = (table) => momentText(table.game().now);

/** Seconds from the campaign's start to the end of each spirit's term. */
export const terms = (table) => table.spirits().map(({ expiresAt }) => expiresAt - CAMPAIGN_START);
