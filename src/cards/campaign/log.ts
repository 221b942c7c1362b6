import { LIMITS } from "../../rules/limits";
import type { LogEntry } from "../../rules/records/journal";
import { unveil, type Viewer } from "../../rules/secrets";
import { momentText } from "../../text/time";
import type { Line } from "../card";
import { dispensable } from "../dice/roll";
import { ago, bold, facts, small, toMarkdown } from "../markup";
import { looseRollLines } from "../question";

const STATUS = { done: false, asked: "asked", refused: "refused", undone: "undone" } as const;

function remarks({ status, hidden, gameAt }: LogEntry): string {
  return facts(momentText(gameAt), hidden && "secret", STATUS[status] && bold(STATUS[status]));
}

/** Who did what, how the dice fell and what came of it. */
export function entryLines(entry: LogEntry): Line[] {
  return [
    `${bold(entry.memberName)} ${entry.typed}`,
    ...looseRollLines(entry.rolls).map(dispensable),
    entry.rolls.length === LIMITS.rollsOnALogPage &&
      "… and any further rolls are in the log's file.",
    entry.outcome && `→ ${entry.outcome}`,
    ...entry.changes.map((change) => `→ ${change}`),
    small(facts(ago(entry.realAt), remarks(entry))),
  ];
}

/** Writes a log entry as a section of a Markdown file. */
export function entryMarkdown(entry: LogEntry, viewer: Viewer): string {
  const told = (text: string) => toMarkdown(unveil(text, viewer));
  const realTime = new Date(entry.realAt * 1000).toISOString().replace("T", " ").slice(0, 16);
  const rolls = looseRollLines(entry.rolls).map(
    ({ text }) => `- ${told(text).replace(/\n-# (.*)/g, " · $1")}`,
  );
  return [
    `### ${told(entry.memberName)} · ${realTime} UTC`,
    told(entry.typed),
    [...rolls, ...entry.changes.map((change) => `- ${told(change)}`)].join("\n"),
    told(facts(entry.outcome && bold(entry.outcome), remarks(entry))),
  ]
    .filter(Boolean)
    .map((block) => `${block}\n\n`)
    .join("");
}
