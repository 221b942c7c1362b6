import type { Roll } from "../../dice/roll";
import type { Play } from "../play";
import { nameOf } from "../secrets";
import type { Character } from "../sheet/character";

export const KEEP_THE_ROLL = "Keep the roll";

/** A choice that is made after its action has finished, by a button on the card. */
export interface RerollChoice {
  /** Unique to the choice, and the same on every replay. */
  name: string;
  of: Character | "gm";
  /** A button for each. One whose numbers change on a replay is known by its first word. */
  labels: string[];
  luck?: LuckTerms;
}

/** What a point of Karma Pool or Edge could do for one test. */
interface LuckTerms {
  /** The test's label. Of several with one label and roller, only the last gets buttons. */
  test: string;
  roll: Roll;
  cost: number;
  isSetback: boolean;
}

/**
 * The use of luck that a roller has chosen for a test, if any. Only one who wants to be asked always is asked
 * now; anyone else gets buttons on the finished card.
 */
export function chosenLuck(
  play: Play,
  { prompt, ...rerollChoice }: RerollChoice & { of: Character; luck: LuckTerms; prompt: string },
): string | undefined {
  const { name, of, labels, luck } = rerollChoice;
  if (!play.mayAsk || play.declinesLuck(of) || play.luck(of) < luck.cost) return undefined;
  if (of.rerolls !== "always") return play.revise(rerollChoice);
  return play.ask<string | undefined>({
    name,
    of,
    title: `${nameOf(of)} may reroll`,
    prompt,
    buttons: [
      ...labels.map((label) => ({ label, answer: label })),
      { label: KEEP_THE_ROLL, answer: undefined },
    ],
  });
}
