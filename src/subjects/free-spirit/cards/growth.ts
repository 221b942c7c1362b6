import type { Card } from "../../../cards/card";
import { ritualText } from "../../../cards/clock";
import { rollLine } from "../../../cards/dice/roll";
import { facts } from "../../../cards/markup";
import { attributesText } from "../../../cards/roster/profile";
import { forceText } from "../../../cards/roster/spirit";
import type { Sr5Roll } from "../../../dice/roll";
import { edgeText } from "../../../editions/sr5/cards/spirit";
import { freeOf } from "../../../editions/sr5/free-state";
import { isFree } from "../../../rules/magic/spirit";
import { about, nameOf } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { listOf } from "../../../text/words";
import type { Liberation } from "../actions/freedom";
import type { ImprovementResult, PowerGain } from "../actions/growth";
import type { Gift } from "../actions/karma";
import { powersLine } from "./spirit";

export function freedCard({ spirit, offer, roll }: Liberation & { roll?: Sr5Roll }): Card {
  const dice = roll && rollLine(roll);
  if (!isFree(spirit))
    return { title: `${nameOf(spirit)} departs to the metaplanes`, tone: "plain", lines: [dice] };
  const { karma } = freeOf(spirit);
  return {
    title: `${nameOf(spirit)} ${roll ? "goes free" : "is a free spirit"}`,
    tone: "grim",
    lines: [
      facts(forceText(spirit), edgeText(spirit), karma > 0 && `Karma ${karma}`),
      dice,
      powersLine(spirit),
    ],
    notes: ["Its true name may be imprinted on an object, a person or a place nearby."],
    offers: [offer],
  };
}

export function empoweredCard({ spirit, gained, offer }: PowerGain): Card {
  return {
    title: `${nameOf(spirit)} gains ${listOf(gained)}`,
    tone: "good",
    lines: [powersLine(spirit)],
    offers: [offer],
  };
}

export function giftCard({ giver, spirit, karma, by, ritual }: Gift): Card {
  const left = currentRating(giver, "karma");
  return {
    title:
      by === "energy drain"
        ? `${nameOf(spirit)} drains ${karma} Karma from ${nameOf(giver)}`
        : `${nameOf(giver)} gives ${nameOf(spirit)} ${karma} Karma`,
    tone: by === "energy drain" ? "grim" : "good",
    lines: [
      `${nameOf(spirit)}: Karma ${freeOf(spirit).karma}`,
      left !== undefined && about(giver, `${nameOf(giver)}: Karma ${left}`),
    ],
    notes: [
      ritual && `The ritual ${ritualText(ritual)}`,
      by === "pact" && "Needs a Spirit Pact between the two",
    ],
    offers: [ritual?.offer],
  };
}

export function improvedCard({
  spirit,
  attributes,
  trait,
  to,
  cost,
  free,
  offer,
}: ImprovementResult): Card {
  const deed = trait.kind === "grade" ? "initiates to" : "rises to";
  return {
    title: `${nameOf(spirit)} ${deed} ${ratingLabel(trait.name)} ${to}`,
    tone: "good",
    lines: [
      `That costs ${cost} Karma. It has ${free.karma} left.`,
      trait.kind === "force" && attributesText(attributes),
      offer && powersLine(spirit),
    ],
    offers: [offer],
  };
}
