import type { Card } from "../../../cards/card";
import { ritualText } from "../../../cards/clock";
import { costsText } from "../../../cards/costs";
import { bold, facts } from "../../../cards/markup";
import { servicesText } from "../../../cards/roster/profile";
import { forceText } from "../../../cards/roster/spirit";
import { isMundane } from "../../../editions/sr5/rules/pools";
import { nameOf } from "../../../rules/secrets";
import { opposedLines } from "../../sr5-spirit/cards/conjure";
import type { FreeBinding } from "../actions/bind";
import type { SpiritCall } from "../actions/call";

export function calledCard({ summoner, spirit, answer, vessel, offer }: SpiritCall): Card {
  const [who, name] = [nameOf(summoner), nameOf(spirit)];
  const cards: Record<SpiritCall["answer"], Card> = {
    unknown: {
      title: `${who} calls ${name}`,
      tone: "waiting",
      lines: ["It was last known to be disrupted. The GM says whether anything answers."],
    },
    travels: {
      title: `${name} travels towards ${who}`,
      tone: "waiting",
      lines: [
        `It inhabits ${vessel?.name}, so it comes only as fast as that vessel can travel. The call ends if ${who} moves before it arrives.`,
      ],
    },
    comes: {
      title: `${name} comes to ${who}'s call`,
      tone: "good",
      lines: [
        vessel && `It has to abandon ${vessel.name}.`,
        "It is likely in a foul mood. The call itself earns no services.",
      ],
      notes: ["No roll and no Drain, and no magic can prevent it"],
    },
  };
  return { ...cards[answer], offers: [offer] };
}

export function freeBindingCard(binding: FreeBinding): Card {
  const { binder, spirit, netHits, slip, ousted, abandoned, ritual } = binding;
  const who = nameOf(binder);
  const serves = spirit.masterId === binder.id;
  return {
    ...headline(binding),
    lines: [
      facts(forceText(spirit), serves && servicesText(spirit)),
      abandoned && `It has to abandon ${abandoned.name}.`,
      ...opposedLines(binding),
      ousted && `${nameOf(ousted)} is its master no longer.`,
      slip === "a turn" && `The glitch gives it ${bold("1 Combat Turn")} to do as it likes.`,
      slip === "for good" && "The critical glitch costs every service that it owed.",
      serves && netHits > 0 && `It cannot harm ${who} while it owes services, but it can plot.`,
    ],
    notes: [
      facts(
        costsText(binding.costs),
        ritualText(ritual),
        "no lodge and no Drain",
        isMundane(binder, "binding") && "a mundane rolls Willpower - 1",
      ),
      `The formula keeps it from harming ${who} during the ritual.`,
    ],
    offers: [ritual.offer],
    calls: [ousted?.ownerId ?? null],
  };
}

function headline({
  binder,
  spirit,
  netHits,
  slip,
  isRebinding,
}: FreeBinding): Pick<Card, "title" | "tone"> {
  const [who, name, verb] = [nameOf(binder), nameOf(spirit), isRebinding ? "rebind" : "bind"];
  if (slip === "for good") return { title: `${name} breaks free of ${who}`, tone: "grim" };
  return netHits > 0
    ? { title: `${who} ${verb}s ${name}`, tone: "good" }
    : { title: `${who} fails to ${verb} ${name}`, tone: "bad" };
}
