import type { Card } from "../../../cards/card";
import type { Roller } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { AssetInHand } from "../actions/assets";
import type { BoughtHitch, SeizedOpportunity } from "../actions/consequences";
import { goneLine, heldLine } from "./scene";

export function earningText(earner: Roller, points: number): string {
  return `${nameOf(earner)} earns an Edge Point, and has ${points}.`;
}

/** Makes the card for a complication that has just been taken or stepped up. */
export function complicationCard(bearer: Character, held: AssetInHand): Card {
  const { asset } = held;
  return {
    title: `${nameOf(bearer)} ${asset.takesOut ? "is taken out by" : "takes"} ${asset.name}`,
    tone: asset.takesOut ? "grim" : "bad",
    lines: [heldLine(held)],
    calls: [bearer.ownerId],
  };
}

export function boughtHitchCard({ bearer, held, points }: BoughtHitch): Card {
  return {
    ...complicationCard(bearer, held),
    notes: [points === null ? "A botch pays no Edge Point." : earningText(bearer, points)],
  };
}

export function opportunityCard({ bearer, was, now, points, rest }: SeizedOpportunity): Card {
  return {
    title: `${nameOf(bearer)} ${now ? "eases" : "shakes off"} ${was.name}`,
    tone: "good",
    lines: [
      now ? heldLine({ asset: now, holder: bearer }) : goneLine({ asset: was, holder: bearer }),
      was.takesOut && `${nameOf(bearer)} is back in the scene.`,
    ],
    notes: [`${nameOf(bearer)} spends 1 Edge Point, and has ${points} left.`],
    offers: [rest],
  };
}
