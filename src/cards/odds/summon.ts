import { type Distribution, NEGLIGIBLE } from "../../odds/chances";
import { best, type Prospect, type Split } from "../../odds/prospect";
import type { Character } from "../../rules/character";
import { nameOf } from "../../rules/secrets";
import type { Card, Line, Shortcut } from "../card";
import { facts, small, toPlain } from "../markup";
import { drawChart } from "./chart";
import { chanceLine, decimal, LEVEL_NAMES, luckNote, percent } from "./figures";
import { summonChart } from "./summon-chart";

/** The odds of one summoning, in the words of its kind. */
export interface Forecast {
  mage: Character;
  prospects: Prospect[];
  /** Completes "a chance to …". */
  goal: string;
  /** Heads the chance of getting the spirit at any price. */
  gets: string;
  /** What `Prospect.gain` counts. */
  unit: string;
  /** The name of each Drain test. */
  drains: string[];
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
  const { mage, prospects } = forecast;
  const chosen = best(prospects);
  const named = prospects.find(({ split }) => asked && splitText(split) === splitText(asked));
  const featured = [...new Set([chosen, named ?? chosen])];
  // Where held dice are divided again, only the best division of each number is charted.
  const charted = [...new Set(prospects.map(({ split }) => split.hold))].map((hold) =>
    best(prospects.filter(({ split }) => split.hold === hold)),
  );
  const listed = prospects.filter((one) => charted.includes(one) || featured.includes(one));
  const isWhole = listed.length === prospects.length;

  const row = (prospect: Prospect): Line => {
    const mark = prospect === chosen ? "★ best" : prospect === named && "your split";
    const [headline = "", ...details] = prospectLines(forecast, prospect, mark);
    const text = [headline, ...details].join("\n");
    return { text, brief: featured.includes(prospect) ? text : headline, rolls: [] };
  };
  return {
    title:
      `${nameOf(mage)}'s best: ${splitText(chosen.split).toLowerCase()}, ` +
      `${percent(chosen.standing)} to ${forecast.goal} and stay standing`,
    tone: "plain",
    lines: [...forecast.setup.map((line) => line && small(line)), ...listed.map(row)],
    notes: [
      `Each bar is the chance to succeed and stay conscious. The ${forecast.unit} to expect count a failure as 0.`,
      !isWhole &&
        `Shown is the best use of each number of held dice; the file has all ${prospects.length} splits.`,
      ...(forecast.assumes ?? []),
      luckNote(mage),
    ],
    shortcuts: featured.map(({ split }) => ({
      label: `Summon: ${splitText(split).toLowerCase()}`,
      ...summon(split),
    })),
    files: isWhole ? [] : [everySplit(forecast)],
    picture: {
      name: "odds.png",
      draw: () =>
        drawChart(
          summonChart(charted, chosen, {
            axis: "Dice held back for Drain",
            labels: charted.map(({ split }) => String(split.hold)),
            drain: forecast.drains.join(" | "),
            levels: LEVEL_NAMES,
          }),
        ),
    },
  };
}

function splitText({ hold, holdInitial }: Split): string {
  return `Hold ${hold}${holdInitial ? ` (${holdInitial} initial)` : ""}`;
}

function prospectLines(forecast: Forecast, prospect: Prospect, mark: string | false): string[] {
  return [
    chanceLine(prospect.standing, facts(splitText(prospect.split), mark)),
    small(
      facts(
        `${forecast.gets} ${percent(prospect.gets)}`,
        `${decimal(prospect.gain)} ${forecast.unit}`,
        `knock-out ${percent(prospect.knockedOut)}`,
        `death ${percent(prospect.died)}`,
      ),
    ),
    ...prospect.drains.map((chances, test) =>
      small(`${forecast.drains[test]}: ${levelsText(chances, LEVEL_NAMES)}`),
    ),
  ];
}

function levelsText(chances: Distribution, names: string[]): string {
  return facts(
    ...chances.map((chance, level) => chance > NEGLIGIBLE && `${names[level]} ${percent(chance)}`),
  );
}

function everySplit(forecast: Forecast) {
  const blocks = forecast.prospects.map((one) => prospectLines(forecast, one, false).join("\n"));
  return { name: "every-split.txt", data: Buffer.from(`${toPlain(blocks.join("\n\n"))}\n`) };
}
