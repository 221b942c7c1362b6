import { LIMITS } from "../../../rules/limits";
import type { Play } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { clip, fold } from "../../../text/words";

/** What a roller decides ahead of a test. A number pushes the limit with an Edge that no sheet tracks. */
export type EdgeUse = "push" | "second chance" | "none" | number;

export const EDGE_USES = ["Push the Limit", "Second Chance", "none"];

/** Someone's Edge: the attribute, and the points of it that are left to spend. */
export interface Edge {
  rating: number;

  /** The character whose player is offered its use. */
  owner?: Character;
  left(): number;
  spend(): void;
}

export function parseEdgeUse(typed: string): EdgeUse {
  const text = fold(typed).replace(/[ _-]/g, "");
  if (/^(push(the)?(limit)?|pre(edge)?|before|true|yes|y|on)$/.test(text)) return "push";
  if (/^((second|2nd)(chance)?|reroll|post(edge)?)$/.test(text)) return "second chance";
  if (/^(none|false|no|n|off|0)$/.test(text)) return "none";
  if (/^\+?\d+$/.test(fold(typed)) && Number(text) <= LIMITS.rating) return Number(text);
  return refuse(
    `“${clip(typed, 40)}” is not a use of Edge. Write push, second chance or none; with no sheet, ` +
      `write the Edge rating, up to ${LIMITS.rating}.`,
  );
}

export function pushes(use: EdgeUse | undefined): boolean {
  return use === "push" || typeof use === "number";
}

/** Edge is an SR5 sheet's alone, and one that does not list it has none. */
export function edgeOf(play: Play, character: Character): Edge | undefined {
  const rating = character.edition === "sr5" ? currentRating(character, "edge") : undefined;
  if (!rating) return undefined;
  return {
    rating,
    owner: character,
    left: () => play.luck(character),
    spend: () => play.spendLuck(character, 1),
  };
}

/** Checks a use of Edge before the dice roll. Gives the dice that it adds, if it pushes the limit. */
export function declareEdge(
  play: Play,
  who: { name: string; hidden: boolean },
  edge: Edge | undefined,
  use: EdgeUse | undefined,
): number | undefined {
  if (use === undefined || use === "none") return undefined;
  if (!edge) {
    if (typeof use === "number") return use;
    refuse(
      `${nameOf(who)} has no Edge on an SR5 sheet. Add it with ${clickable("/character set")}, or push the limit ` +
        "by giving the rating, such as edge:3.",
    );
  }
  const owner = nameOf(edge.owner ?? who);
  // A 1 can only mean the one point that a test may take.
  if (typeof use === "number" && use !== 1 && use !== edge.rating) {
    refuse(`${owner} has Edge ${edge.rating}, not ${use}. Write edge:push to use it.`);
  }
  if (edge.left() === 0) {
    play.forbid("the need for unspent Edge", `${owner} has no Edge left until it refreshes.`);
  } else if (pushes(use)) edge.spend();
  return pushes(use) ? edge.rating : undefined;
}
