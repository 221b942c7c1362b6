import type { Parts } from "../../dice/parts";
import type { ClassicRoll } from "../../dice/roll";
import type { Modifiers } from "../../editions/classic/rules/conjuring";
import { CONJURER_RATINGS, forceTn, holdBack } from "../../editions/classic/rules/conjuring";
import type { Drain, DrainCode } from "../../editions/classic/rules/drain";
import { oweDrain, resistDrain } from "../../editions/classic/rules/drain";
import { rollTest } from "../../editions/classic/rules/tests";
import { CLASSIC_TRACKS } from "../../editions/classic/sheet";
import type { Effort } from "../../editions/sr5/rules/tests";
import { sr5Tracks } from "../../editions/sr5/sheet";
import type { ShadowrunFamily } from "../../rules/edition";
import { shadowrunFamilyOf } from "../../rules/edition";
import type { Blow } from "../../rules/harm/blow";
import type { Tracks } from "../../rules/harm/wounds";
import type { Costs } from "../../rules/magic/costs";
import { costsDebt } from "../../rules/magic/costs";
import type { Spirit } from "../../rules/magic/spirit";
import { currentForce, summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import { clickable } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { currentRating } from "../../rules/sheet/character";
import type { Matchup } from "../sr5-spirit/rules";
import { matchup } from "../sr5-spirit/rules";
import { watcherSlot } from "./state";

export const WEEKS_BOUGHT_WITH = ["karma", "nuyen"] as const;
const PRICE_OF_A_WEEK = { karma: 1, nuyen: 1_000 };

export interface WatcherInput extends Modifiers {
  force: number;
  /** The most that are wanted. */
  hours?: number;
  hold: number;
  /** Makes its hours into weeks. */
  weeks?: (typeof WEEKS_BOUGHT_WITH)[number];
}

/** What each family's Watcher is made of. */
interface WatcherBlock {
  /** The edition that is kept for one which is added by hand. */
  edition: ReturnType<typeof watcherSlot.of>;
  attributes: string[];
  attribute(force: number): number;
  /** It has these at half its Force, rounded up. */
  skills: string[];
  powers: string[];
  tracks(attribute: number): Tracks;
  blow: Partial<Blow>;
  blowText(force: number): string;
}

export const WATCHERS: Record<ShadowrunFamily, WatcherBlock> = {
  classic: {
    edition: "sr3",
    attributes: [
      "body",
      "quickness",
      "strength",
      "charisma",
      "intelligence",
      "willpower",
      "reaction",
    ],
    attribute: (force) => force,
    skills: [],
    powers: [],
    tracks: () => CLASSIC_TRACKS,
    blow: { level: "Light", track: "stun" },
    blowText: (force) => `${force}L Stun`,
  },
  sr5: {
    edition: "sr5",
    attributes: ["willpower", "logic", "intuition", "charisma"],
    attribute: (force) => Math.max(1, force - 2),
    skills: ["assensing", "astral combat", "perception"],
    powers: ["Astral Form", "Manifestation", "Sapience", "Search"],
    // It has no Body, and an astral form goes by Willpower in its place.
    tracks: (willpower) => sr5Tracks({ body: willpower, willpower }),
    blow: { power: 1 },
    blowText: () => "1",
  },
};

export function blockOf(spirit: Spirit): WatcherBlock {
  return WATCHERS[shadowrunFamilyOf(watcherSlot.of(spirit))];
}

export function watcherRatings(spirit: Spirit): Record<string, number> {
  const { attributes, attribute, skills } = blockOf(spirit);
  const force = currentForce(spirit);
  return Object.fromEntries([
    ...attributes.map((name) => [name, attribute(force)]),
    ...skills.map((name) => [name, Math.ceil(force / 2)]),
  ]);
}

export function watcherTracks(spirit: Spirit): Tracks {
  const { tracks, attribute } = blockOf(spirit);
  return tracks(attribute(spirit.force));
}

export function requireHalfMagic(play: Play, mage: Character, force: number): void {
  const most = Math.ceil(play.ratings(mage, ["magic"]).magic / 2);
  if (force <= most) return;
  play.forbid(
    "the limit of half Magic",
    `A Watcher's Force is at most half its summoner's Magic, which for ${nameOf(mage)} is Force ${most}.`,
  );
}

export function weeksCost({ weeks }: WatcherInput, periods: number): Costs {
  return weeks && periods > 0 ? { [weeks]: PRICE_OF_A_WEEK[weeks] * periods } : {};
}

/** An hour or a week for each success, but no more than are wanted. With no number given, no more than can be paid for. */
export function periodsOf(
  mage: Character,
  { hours, weeks }: WatcherInput,
  successes: number,
): number {
  const funds = weeks && currentRating(mage, weeks);
  const affordable =
    weeks && funds !== undefined
      ? Math.max(1, Math.floor(funds / PRICE_OF_A_WEEK[weeks]))
      : successes;
  return Math.min(successes, hours ?? affordable);
}

export function watcherDrain(force: number, periods: number): DrainCode {
  return { power: force + periods, level: "Light", track: "stun" };
}

export function watcherDice(play: Play, mage: Character, { bonus }: WatcherInput): Parts {
  return { Conjuring: play.ratings(mage, CONJURER_RATINGS).conjuring, bonus };
}

export interface ClassicWatcher {
  conjuring: ClassicRoll;
  periods: number;
  drain: Drain;
}

export function conjureWatcher(play: Play, mage: Character, input: WatcherInput): ClassicWatcher {
  const held = { held: input.hold };
  oweDrain(play, "Drain", mage, watcherDrain(input.force, 0), held);
  // Weeks are paid for only once there is something to keep.
  play.ledger.owe(mage, costsDebt, {});
  const conjuring = rollTest(play, {
    label: "Conjuring",
    about: summoningTopics({ kind: "watcher" }),
    by: mage,
    pool: holdBack(mage, watcherDice(play, mage, input), input.hold),
    tn: forceTn(input.force, input),
  });
  const periods = periodsOf(mage, input, conjuring.successes);
  return {
    conjuring,
    periods,
    drain: resistDrain(play, "Drain", mage, watcherDrain(input.force, periods), held),
  };
}

export const RITUAL_SKILL = "Ritual Spellcasting";

export function ritualMatchup(play: Play, mage: Character, force: number, effort: Effort): Matchup {
  const watcher = { name: "Watcher", force, hidden: mage.hidden };
  const test = {
    label: RITUAL_SKILL,
    limit: { Force: force },
    against: { "Twice Force": 2 * force },
  };
  return { ...matchup(play, mage, watcher, effort, test), isRitual: true };
}

export function ritualHours(netHits: number, force: number, most = Infinity): number {
  return Math.min(force * netHits, most);
}

export function requireLodgeFor(play: Play, mage: Character, force: number): void {
  const lodge = currentRating(mage, "lodge") ?? force;
  if (lodge >= force) return;
  play.forbid(
    "the need for a lodge",
    `A Force ${force} ritual needs a rating ${force} lodge, and ${nameOf(mage)}'s is rated ${lodge}. If the sheet is behind, use ${clickable("/character set")}.`,
  );
}
