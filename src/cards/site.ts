import type { BackgroundReading } from "../game/sites";
import { HARMLESS_COUNT, HIGHEST_COUNT } from "../rules/background";
import type { Character, Edition } from "../rules/character";
import { shadowrunFamilyOf } from "../rules/character";
import { someOf } from "../rules/names";
import { gmOnly, nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { durationText, momentText } from "../rules/time";
import { diceCount } from "../rules/words";
import type { Card } from "./card";
import { bold, code, facts } from "./markup";

function countText({ count }: BackgroundReading): string {
  return `Background count ${count}`;
}

export function siteLine(reading: BackgroundReading): string {
  const { site, steps } = reading;
  return facts(
    bold(nameOf(site)),
    countText(reading),
    steps.length > 0 && "fading",
    site.hidden && "hidden",
  );
}

export function siteCard(
  reading: BackgroundReading,
  now: number,
  acclimated: (Character | Spirit)[],
): Card {
  const { site, steps } = reading;
  return {
    title: nameOf(site),
    tone: steps.length > 0 ? "grim" : "plain",
    private: reading.hidden,
    lines: [
      bold(countText(reading)),
      ...steps.map(
        ({ at, count }) => `Falls to ${count} in ${durationText(at - now)}, on ${momentText(at)}`,
      ),
      acclimated.length > 0 && gmOnly(`Acclimated: ${someOf(acclimated.map(nameOf))}`, ""),
    ],
    notes: [
      steps.length > 0 && `A Shockwave lingers here. The usual level is ${site.background}.`,
      site.hidden && "Hidden from the players.",
    ],
  };
}

function hindranceText(count: number, family: keyof typeof HIGHEST_COUNT): string {
  const felt = Math.min(count, HIGHEST_COUNT[family]);
  return family === "sr5"
    ? `Magical and astral tests, and all that spirits do, lose ${diceCount(felt)}.`
    : `Sorcery, Conjuring and astral tests are at +${felt} TN, and Drain at +${Math.floor(felt / 2)}.`;
}

/** What the count does to magic, in each of the editions that are played. */
export function atSiteCard(reading: BackgroundReading, editions: Edition[]): Card {
  const { site, count, hidden } = reading;
  const families = [...new Set(editions.map((edition) => shadowrunFamilyOf(edition)))];
  return {
    title: `The scene is at ${nameOf(site)}`,
    tone: count > 0 ? "grim" : "plain",
    private: hidden,
    lines: [
      bold(countText(reading)),
      ...families.map((family) => count > 0 && hindranceText(count, family)),
    ],
    notes: [
      families.some((family) => count > HIGHEST_COUNT[family]) &&
        "This is a mana warp. What more it does is the GM's to rule on.",
      families.includes("sr5") &&
        count > HARMLESS_COUNT &&
        `As each turn of a combat ends, the magically active resist ${count - HARMLESS_COUNT} Stun with Willpower.`,
      `It holds for this channel and its threads until ${code("/site leave")}.`,
    ],
  };
}
