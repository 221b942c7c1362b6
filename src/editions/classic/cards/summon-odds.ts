import type { Attachment, Card, Line } from "../../../cards/card";
import { facts, small, toPlain } from "../../../cards/markup";
import { LEVEL_NAMES, luckNote, percent } from "../../../cards/odds/figures";
import type { Wish } from "../../../cards/odds/splits";
import { deathWarning, readingNote, splitLines, type Terms } from "../../../cards/odds/splits";
import { summonPicture } from "../../../cards/odds/summon-chart";
import { codeText } from "../../../dice/staging";
import { best, type Split, type SplitOdds } from "../../../odds/splits";
import type { Character } from "../../../rules/character";
import { nameOf } from "../../../rules/secrets";
import { capitalize } from "../../../rules/words";
import type { ServiceOdds } from "../odds/services";
import { stakesText } from "./odds";

/** The odds of an SR1 or SR3 summoning, in the words of its kind. */
export interface Forecast extends Terms {
  mage: Character;
  /** Every split. */
  splits: SplitOdds[];
  /** Those to choose the best from, if that is not all of them. */
  candidates?: SplitOdds[];
  /** Completes "a chance to …". */
  goal: string;
  /** What is rolled. */
  setup: (string | null)[];
  assumes?: (string | false)[];
}

export function summonOddsCard(forecast: Forecast, { asked, summon }: Wish): Card {
  const { mage, splits, candidates = splits } = forecast;
  const chosen = best(candidates);
  const named = candidates.find(({ split }) => asked && splitText(split) === splitText(asked));
  const featured = [...new Set([chosen, named ?? chosen])];
  // Where held dice are divided again, only the best division of each number is charted.
  const charted = [...new Set(candidates.map(({ split }) => split.hold))].map((hold) =>
    best(candidates.filter(({ split }) => split.hold === hold)),
  );
  const listed = candidates.filter((one) => charted.includes(one) || featured.includes(one));
  const isWhole = listed.length === splits.length;

  const row = (splitOdds: SplitOdds): Line => {
    const mark = splitOdds === chosen ? "★ best" : splitOdds === named && "your split";
    const lines = splitLines(forecast, splitOdds, facts(splitText(splitOdds.split), mark));
    const brief = featured.includes(splitOdds) ? lines : lines.slice(0, 1);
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
      !isWhole && `The file has all ${splits.length} splits.`,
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
  const blocks = forecast.splits.map((one) =>
    splitLines(forecast, one, splitText(one.split)).join("\n"),
  );
  return { name: "every-split.txt", data: Buffer.from(`${toPlain(blocks.join("\n\n"))}\n`) };
}

export function serviceForecast(
  mage: Character,
  noun: string,
  { conjuring, code, splits }: ServiceOdds,
): Forecast {
  return {
    mage,
    splits,
    goal: `get the ${noun}`,
    gets: "It comes",
    unit: "services",
    levels: LEVEL_NAMES,
    drains: ["Drain"],
    setup: [
      `Conjuring: ${stakesText(conjuring)}`,
      `Drain: ${codeText(code)} ${capitalize(code.track)}`,
    ],
  };
}
