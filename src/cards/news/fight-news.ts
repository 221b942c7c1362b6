import { isDeepStrictEqual } from "node:util";
import { editionRules } from "../../editions";
import { TRACKS } from "../../rules/harm/wounds";
import { planeSlot } from "../../rules/magic/planes";
import type { Spirit } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import { isCharacter, isSpirit } from "../../rules/play";
import type { EffectChange, FighterChange, RowChange } from "../../rules/records/changes";
import type { Fighter } from "../../rules/records/combat";
import type { Viewer } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { luckLeft } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { capitalize, diceCount, figure, signed } from "../../text/words";
import { bold, facts } from "../markup";
import { healthWord, woundWord } from "../roster/seen";
import { characterFacts, shift, spiritFacts } from "./notices";

/** What a combat's channel is told of one fighter. It says what changed, and never who did it or how. */

type Someone = Character | Spirit;
type Fact = string | false;

/** Where someone last acted, who may know of them and how they like to be asked are nothing to a fight. */
function substanceOf(who: Someone): object {
  return { ...who, channelId: null, hidden: null, seen: null, rerolls: null };
}

/** What this card needs to know of the action and its member. */
interface Reading {
  play: Play;
  member: Viewer;
  secret: boolean;
  involved: Record<"characterId" | "spiritId", ReadonlySet<number>>;
}

const FORMS = { astral: "astral", dual: "on both planes", physical: "back in the physical world" };

function formFact(before: Someone, now: Someone): Fact {
  const formOf = (who: Someone) => planeSlot.of(who) ?? (isSpirit(who) ? "dual" : "physical");
  return formOf(before) !== formOf(now) && FORMS[formOf(now)];
}

function sheetFacts(before: Character, now: Character): Fact[] {
  const only = (one: Character, other: Character) =>
    Object.entries(one.ratings).filter(([name]) => !Object.hasOwn(other.ratings, name));
  const luck = ratingLabel(editionRules(now).luck);
  return [
    characterFacts(before, now),
    ...only(now, before).map(([name, value]) => `${ratingLabel(name)} set to ${figure(value)}`),
    ...only(before, now).map(([name]) => `${ratingLabel(name)} taken off`),
    before.luckSpent !== now.luckSpent && shift(`unspent ${luck}`, luckLeft(before), luckLeft(now)),
  ];
}

/** A change that has no words of its own is still told, so that none is silent. */
function openFacts({ before, now }: RowChange<Someone>): Fact[] {
  if (!before || !now) return [];
  const known = [
    before.name !== now.name && `was called ${before.name}`,
    ...(isCharacter(before) && isCharacter(now) ? sheetFacts(before, now) : []),
    isSpirit(before) && isSpirit(now) && spiritFacts(before, now),
    formFact(before, now),
  ].filter(Boolean);
  if (known.length > 0) return known;
  return [!isDeepStrictEqual(substanceOf(before), substanceOf(now)) && "the sheet is changed"];
}

/** A wound that leaves the word as it was is told only if a player dealt it, and so knows of it. */
function outwardFacts(game: Reading, { before, now }: RowChange<Someone>): Fact[] {
  if (!before || !now) return [];
  const wordOf = (who: Someone) => {
    if (isCharacter(who)) return healthWord(who);
    if (who.disruptedUntil !== null) return "disrupted";
    return woundWord(who, game.play.rulesOf(who).tracks(who).sizes);
  };
  const isKnown =
    !game.member.isGm &&
    game.involved[`${now.tag}Id`].has(now.id) &&
    TRACKS.some((track) => before[track] !== now[track]);
  return [(isKnown || wordOf(before) !== wordOf(now)) && wordOf(now), formFact(before, now)];
}

function placeFacts({ before, now }: RowChange<Fighter>, isOpen: boolean): Fact[] {
  if (!before || !now) return [now ? "in the combat" : before !== undefined && "out of the combat"];
  const pools = Object.entries(isOpen ? now.spent : {}).map(([pool, dice]) => {
    const more = dice - (before.spent[pool] ?? 0);
    return more !== 0 && `${diceCount(Math.abs(more))} of ${pool} ${more > 0 ? "spent" : "back"}`;
  });
  const moved = now.shift + now.rolled - before.shift - before.rolled;
  return [
    ...pools,
    moved !== 0 && `initiative ${signed(moved)}`,
    now.skips > before.skips && "loses a phase",
    now.leftInTurn !== before.leftInTurn &&
      (now.leftInTurn === null ? "back in the combat" : "out of the combat"),
  ];
}

/** An effect goes unnamed, since it is as private as the channel where it began. */
function effectFact({ before, now }: EffectChange): Fact {
  if (!before) return now !== undefined && "an effect begins";
  if (!now) return "an effect ends";
  return !isDeepStrictEqual(before.changes, now.changes) && "an effect changes";
}

/** Empty if nothing has changed that the players may know of. */
export function fighterLine(game: Reading, change: FighterChange): string {
  const { who, own, sheets, place, effects } = change;
  if (own && !own.now) return `${bold(who.name)} is gone.`;
  const isOpen = ({ before, now }: RowChange<Someone>) =>
    !who.hidden && !before?.hidden && !now?.hidden;
  const mayBeKnown = ({ source }: EffectChange) => !source.hidden || (!who.hidden && !game.secret);
  const told = [
    ...[...(own ? [own] : []), ...sheets].flatMap((row) =>
      isOpen(row) ? openFacts(row) : outwardFacts(game, row),
    ),
    ...(place ? placeFacts(place, !who.hidden) : []),
    ...effects.filter(mayBeKnown).map(effectFact),
  ];
  const said = facts(...new Set(told));
  return said && `${bold(who.name)}: ${capitalize(said)}`;
}
