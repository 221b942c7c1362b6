import { type Fairness, fairnessOf } from "../../dice/fairness";
import { sum } from "../../dice/parts";
import { count, diceCount } from "../../text/words";
import type { Line } from "../card";
import { bar, bold, code, small } from "../markup";

const VERDICTS: Record<Fairness, string> = {
  "too few": "Too few dice have been rolled to say whether they are fair.",
  ordinary: "That is as even as fair dice usually fall.",
  unusual: "Fair dice fall this unevenly less than one time in a hundred.",
};

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** One size of die: each face's count, beside what fair dice give. */
export function faceLines(counts: number[]): Line[] {
  const [thrown, size, most] = [sum(counts), counts.length, Math.max(...counts)];
  const fair = (thrown / size).toLocaleString("en", { maximumFractionDigits: 1 });
  return [
    `${bold(`d${size}`)} ${diceCount(thrown)}. Fair dice give ${fair} of each face (${percent(1 / size)}).`,
    ...counts.map((seen, index) => {
      const face = code(String(index + 1).padStart(String(size).length));
      const length = Math.round((12 * seen) / most);
      return `${face} ${bar(length, 12)} ${count(seen, "time")} (${percent(seen / thrown)})`;
    }),
    small(VERDICTS[fairnessOf(counts)]),
  ];
}
