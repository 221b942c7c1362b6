import type { BackgroundReading } from "../game/sites";
import { nameOf } from "../rules/secrets";
import { durationText, momentText } from "../rules/time";
import type { Card } from "./card";
import { bold, facts } from "./markup";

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

export function siteCard(reading: BackgroundReading, now: number): Card {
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
    ],
    notes: [
      steps.length > 0 && `A Shockwave lingers here. The usual level is ${site.background}.`,
      site.hidden && "Hidden from the players.",
    ],
  };
}
