import type { Line } from "../../cards/card";
import type { Spirit } from "../../rules/magic/spirit";
import { nameOf } from "../../rules/secrets";
import { someOf } from "../../text/names";
import { count } from "../../text/words";
import type { Journey } from "./actions/plan";

/** A list of changes stays well within one message. */
const MOST_CHARACTERS = 2_500;

export function changesText(changes: string[]): string {
  let length = 0;
  const shown = changes.filter((line) => {
    length += line.length + 1;
    return length <= MOST_CHARACTERS;
  });
  const more = changes.length - shown.length;
  return [
    ...shown,
    ...(more > 0 ? [`There ${more > 1 ? "are" : "is"} ${count(more, "more change")}.`] : []),
  ].join("\n");
}

/** What a sheet's card adds about the journey. */
export function journeyLines(
  { campaign, stayBehind, newTypes, rivalTypes }: Journey,
  spirits: Spirit[],
): Line[] {
  return [
    spirits.length > 0 &&
      `They have ${count(spirits.length, "spirit")} with them: ${someOf(spirits.map(nameOf))}.`,
    stayBehind.length > 0 &&
      `${someOf(stayBehind.map(nameOf))} ${stayBehind.length > 1 ? "stay" : "stays"} in ${campaign.name}, since Ghosts, Parasites and free spirits do not travel.`,
    newTypes.length > 0 &&
      `The campaign gains the spirit ${newTypes.length > 1 ? "types" : "type"} ${someOf(newTypes.map(({ name }) => name))}.`,
    rivalTypes.length > 0 &&
      `This campaign describes ${someOf(rivalTypes)} spirits in its own way, and that holds here.`,
  ];
}
