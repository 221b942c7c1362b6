import { shadowrunRules } from "../editions";
import type { Edition } from "../rules/edition";
import type { Spirit } from "../rules/magic/spirit";
import type { BackgroundReading } from "../rules/records/site";
import { gmOnly, nameOf } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";
import { someOf } from "../text/names";
import { durationText, momentText } from "../text/time";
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

/** What the count does to magic, in each of the editions that are played. */
export function atSiteCard(reading: BackgroundReading, editions: Edition[]): Card {
  const { site, count, hidden } = reading;
  const rules = [...new Set(editions.map((edition) => shadowrunRules(edition).background))];
  const excess = Math.max(0, ...rules.map(({ harmless }) => count - harmless));
  return {
    title: `The scene is at ${nameOf(site)}`,
    tone: count > 0 ? "grim" : "plain",
    private: hidden,
    lines: [
      bold(countText(reading)),
      ...rules.map(({ text, highest }) => count > 0 && text(Math.min(count, highest))),
    ],
    notes: [
      rules.some(({ highest }) => count > highest) &&
        "This is a mana warp. What more it does is the GM's to rule on.",
      excess > 0 &&
        `As each turn of a combat ends, the magically active resist ${excess} Stun with Willpower.`,
      `It holds for this channel and its threads until ${code("/site leave")}.`,
    ],
  };
}
