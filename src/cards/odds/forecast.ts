import type { Split, SplitOdds } from "../../odds/splits";
import { best, boldest, DEPENDABLE, HOPELESS } from "../../odds/splits";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { Attachment, Card, Line, Shortcut } from "../card";
import { facts, small, toPlain } from "../markup";
import { chanceLine, luckNote, percent } from "./figures";
import type { Terms } from "./splits";
import { deathWarning, holdText, readingNote, splitLines, splitText } from "./splits";
import { summonPicture } from "./summon-chart";

/** The odds of a summoning at one Force, in the words of its kind. */
export interface Forecast extends Terms {
  mage: Character;
  /** Every split. SR5 holds no dice back, and so has one. */
  splits: SplitOdds[];
  /** The rows to choose the best from, if some are ruled out. */
  candidates?: SplitOdds[];
  /** In SR5, the Forces around this one, which stand in for other splits. */
  neighbours?(): SplitOdds[];
  /** Completes "a chance to …". */
  goal: string;
  /** What is rolled. */
  setup: (string | null)[];
  assumes?: (string | false)[];
  edge?: string | number;
}

/** What the player asked for, and the commands that the card's buttons run. */
export interface Wish {
  /** The split that they named, if any. */
  asked: Split | null;
  tables: boolean;
  summon(split: Split): Omit<Shortcut, "label">;
  /** Makes the same request again with these options changed. */
  again(changes: Shortcut["options"]): Omit<Shortcut, "label">;
  mayCompare: boolean;
}

export function bestOf({ splits, candidates = splits }: Forecast): SplitOdds {
  return best(candidates);
}

/** The advice and the chart at one Force, or the tables behind them. */
export function forecastCard(forecast: Forecast, wish: Wish): Card {
  const { mage, splits, candidates = splits, goal } = forecast;
  const chosen = bestOf(forecast);
  const named = candidates.find(
    ({ split }) => wish.asked && splitText(split) === splitText(wish.asked),
  );
  const featured = [...new Set([chosen, named ?? chosen])];
  const neighbours = forecast.neighbours?.();
  // Where held dice are divided again, only the best division of each number is charted.
  const charted =
    neighbours ??
    [...new Set(candidates.map(({ split }) => split.hold))].map((hold) =>
      best(candidates.filter(({ split }) => split.hold === hold)),
    );
  const listed =
    neighbours ?? candidates.filter((one) => charted.includes(one) || featured.includes(one));
  const isHopeless = chosen.standing < HOPELESS;
  const markOf = (one: SplitOdds) => {
    if (neighbours) return one === chosen && "your Force";
    return one === chosen && !isHopeless ? "★ best" : one === named && "your split";
  };
  const setup = forecast.setup.map((line) => line && small(line));
  const advice = neighbours
    ? `${nameOf(mage)} at ${splitText(chosen.split)}: `
    : `${nameOf(mage)}'s best: ${holdText(chosen.split)}, `;
  const title = `${isHopeless ? hopelessText(mage) : advice}${percent(chosen.standing)} to ${goal} and stay standing`;
  const worthTrying = isHopeless ? featured.filter((one) => one === named) : featured;
  const summons = worthTrying.map(({ split }) => ({
    label: summonLabel(split),
    ...wish.summon(split),
  }));
  const tone = isHopeless ? "bad" : "plain";

  if (wish.tables) {
    const isWhole = listed.length >= splits.length;
    return {
      title,
      tone,
      lines: [...setup, ...listed.map((one) => row(forecast, one, markOf(one)))],
      notes: [
        readingNote(forecast),
        ...(forecast.assumes ?? []),
        !isWhole && `The file has all ${splits.length} splits.`,
      ],
      shortcuts: summons,
      files: isWhole ? [] : [everySplit(forecast)],
    };
  }
  return {
    title,
    tone,
    lines: [
      isHopeless && whyHopeless(forecast),
      deathWarning(mage, chosen),
      ...featured.map((one) => row(forecast, one, featured.length > 1 && markOf(one))),
      // A fight's sums would push the chart off the screen.
      ...(setup.length > 2 && !isHopeless ? setup.slice(0, 1) : setup),
    ],
    notes: [luckNote(mage, forecast.edge)],
    shortcuts: [
      ...summons,
      { label: "Full tables", ...wish.again({ tables: true }) },
      ...(wish.mayCompare
        ? [{ label: "Compare Forces", ...wish.again({ force: undefined }) }]
        : []),
    ],
    picture:
      isHopeless && !neighbours
        ? undefined
        : summonPicture(
            forecast,
            charted,
            charted.includes(chosen) ? chosen : best(charted),
            neighbours ? "force" : "hold",
          ),
  };
}

/** The best split at each Force, lowest first. */
export function comparisonCard(forecast: Forecast, forces: SplitOdds[], wish: Wish): Card {
  const { mage, goal } = forecast;
  const chosen = boldest(forces);
  const isHopeless = chosen.standing < HOPELESS;
  const advice = isHopeless
    ? hopelessText(mage)
    : `${nameOf(mage)} can dare ${splitText(chosen.split)}: `;
  const entries = forces.map(({ split, standing }) => ({
    value: String(split.force),
    label: `Force ${split.force}`,
    hint: percent(standing),
  }));
  const mark = (one: SplitOdds) => one === chosen && !isHopeless && "★ advised";
  const card: Card = {
    title: `${advice}${percent(chosen.standing)} to ${goal} and stay standing`,
    tone: isHopeless ? "bad" : "plain",
    shortcuts: isHopeless
      ? []
      : [{ label: summonLabel(chosen.split), ...wish.summon(chosen.split) }],
  };
  if (wish.tables) {
    const { standing, died } = DEPENDABLE;
    const rule = `I advise the highest Force with at least a ${percent(standing)} chance of success and at most a ${percent(died)} chance of death. If there is none, I advise the one most likely to work.`;
    return {
      ...card,
      lines: forces.map((one) => row(forecast, one, mark(one))),
      notes: [readingNote(forecast), rule, ...(forecast.assumes ?? [])],
    };
  }
  return {
    ...card,
    lines: [
      deathWarning(mage, chosen),
      ...forces.map((one) =>
        chanceLine(one.standing, facts(splitText(one.split), mark(one) && "★")),
      ),
    ],
    notes: [luckNote(mage, forecast.edge)],
    shortcuts: [
      ...(card.shortcuts ?? []),
      { label: "Full tables", ...wish.again({ tables: true }) },
      { label: "Weigh one Force", ...wish.again({}), asks: ["force"], menu: { entries } },
    ],
    picture: summonPicture({ ...forecast, drains: [] }, forces, chosen, "force"),
  };
}

function hopelessText(mage: Character): string {
  return `This is hopeless for ${nameOf(mage)}: at best `;
}

function whyHopeless({ mage, splits }: Forecast): string {
  const comes = Math.max(...splits.map(({ gets }) => gets));
  const cause =
    comes < 5 * HOPELESS
      ? "The dice almost never succeed"
      : `The Drain almost always fells ${nameOf(mage)}`;
  return `${cause}. Try a lower Force, or more dice.`;
}

function summonLabel(split: Split): string {
  return split.force ? `Summon at ${splitText(split)}` : `Summon: ${holdText(split)}`;
}

/** On a card that would overflow, only a marked row keeps its small type. */
function row(terms: Terms, one: SplitOdds, mark: string | false): Line {
  const lines = splitLines(terms, one, facts(splitText(one.split), one.remark, mark));
  return {
    text: lines.join("\n"),
    brief: lines.slice(0, mark ? undefined : 1).join("\n"),
    rolls: [],
  };
}

function everySplit(forecast: Forecast): Attachment {
  const blocks = forecast.splits.map((one) =>
    splitLines(forecast, one, splitText(one.split)).join("\n"),
  );
  return { name: "every-split.txt", data: Buffer.from(`${toPlain(blocks.join("\n\n"))}\n`) };
}
