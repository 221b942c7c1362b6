import type { Attachment, Card, Line, Shortcut } from "../../../cards/card";
import { facts, small, toPlain } from "../../../cards/markup";
import { luckNote, percent } from "../../../cards/odds/figures";
import { deathWarning, prospectLines, readingNote, type Terms } from "../../../cards/odds/prospect";
import { summonPicture } from "../../../cards/odds/summon-chart";
import { best, type Prospect, type Split } from "../../../odds/prospect";
import type { Character } from "../../../rules/character";
import { nameOf } from "../../../rules/secrets";

/** The odds of an SR1 or SR3 summoning, in the words of its kind. */
export interface Forecast extends Terms {
  mage: Character;
  /** Every split. */
  prospects: Prospect[];
  /** Those to choose the best from, if that is not all of them. */
  candidates?: Prospect[];
  /** Completes "a chance to …". */
  goal: string;
  /** What is rolled. */
  setup: (string | null)[];
  assumes?: (string | false)[];
}

/** The split that the player named, if any, and a button that summons with a split. */
export interface Wish {
  asked: Split | null;
  summon(split: Split): Omit<Shortcut, "label">;
}

export function summonOddsCard(forecast: Forecast, { asked, summon }: Wish): Card {
  const { mage, prospects, candidates = prospects } = forecast;
  const chosen = best(candidates);
  const named = candidates.find(({ split }) => asked && splitText(split) === splitText(asked));
  const featured = [...new Set([chosen, named ?? chosen])];
  // Where held dice are divided again, only the best division of each number is charted.
  const charted = [...new Set(candidates.map(({ split }) => split.hold))].map((hold) =>
    best(candidates.filter(({ split }) => split.hold === hold)),
  );
  const listed = candidates.filter((one) => charted.includes(one) || featured.includes(one));
  const isWhole = listed.length === prospects.length;

  const row = (prospect: Prospect): Line => {
    const mark = prospect === chosen ? "★ best" : prospect === named && "your split";
    const lines = prospectLines(forecast, prospect, facts(splitText(prospect.split), mark));
    const brief = featured.includes(prospect) ? lines : lines.slice(0, 1);
    return { text: lines.join("\n"), brief: brief.join("\n"), rolls: [] };
  };
  return {
    title:
      `${nameOf(mage)}'s best: ${splitText(chosen.split).toLowerCase()}, ` +
      `${percent(chosen.standing)} to ${forecast.goal} and stay standing`,
    tone: "plain",
    lines: [
      deathWarning(mage, chosen),
      ...forecast.setup.map((line) => line && small(line)),
      ...listed.map(row),
    ],
    notes: [
      readingNote(forecast),
      ...(forecast.assumes ?? []),
      luckNote(mage),
      !isWhole && `The file has all ${prospects.length} splits.`,
    ],
    shortcuts: featured.map(({ split }) => ({
      label: `Summon: ${splitText(split).toLowerCase()}`,
      ...summon(split),
    })),
    files: isWhole ? [] : [everySplit(forecast)],
    picture: summonPicture(forecast, charted, chosen, "hold"),
  };
}

function splitText({ hold, holdInitial, hurry }: Split): string {
  const initial = holdInitial ? ` (${holdInitial} initial)` : "";
  return `Hold ${hold}${initial}${hurry ? `, hurry ${hurry}` : ""}`;
}

function everySplit(forecast: Forecast): Attachment {
  const blocks = forecast.prospects.map((one) =>
    prospectLines(forecast, one, splitText(one.split)).join("\n"),
  );
  return { name: "every-split.txt", data: Buffer.from(`${toPlain(blocks.join("\n\n"))}\n`) };
}
