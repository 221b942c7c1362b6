import type { Card, Line } from "../../../cards/card";
import { code, quote } from "../../../cards/markup";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { Petition } from "../actions/approval";
import { POWERS } from "../rules/metamagic";
import type { CortexRequest } from "../rules/request";
import { cortexOf, mentorTrait } from "../rules/sheet";
import { initiationLine, mentorCard, ordealCard } from "./sheet";

export function requestTitle(character: Character, request: CortexRequest): string {
  const who = nameOf(character);
  const mentor = mentorTrait(cortexOf(character))?.name ?? "the mentor";
  switch (request.kind) {
    case "initiate":
      return `${who} seeks ${request.further ? "a further metamagic" : "a step of Initiation"}`;
    case "familiar":
      return `${who} offers an Ordeal`;
    case "commune":
      return `${who} communes with ${mentor}`;
    case "behave":
      return `${who} acts as ${mentor} would`;
  }
}

/** What the GM is to weigh. */
function askingLines({ request, after }: Petition): Line[] {
  const personality = mentorTrait(after)?.mentor.personality;
  switch (request.kind) {
    case "initiate":
      return [`If the GM approves: ${initiationLine(after)}`];
    case "familiar":
      return [quote(request.name), "GM, does that count as a Familiar Ordeal?"];
    case "commune":
      return ["GM, has it been long enough to bring the mentor back?"];
    case "behave":
      return [
        personality && quote(personality),
        "GM, was that reckless or costly enough for an Edge Point?",
      ];
  }
}

export function petitionCard(petition: Petition): Card {
  const { request, character, after, offer } = petition;
  const title = requestTitle(character, request);
  if (offer) return { title, tone: "waiting", lines: askingLines(petition), offers: [offer] };
  if (request.kind === "familiar") return ordealCard(character, request);
  if (request.kind !== "initiate") return mentorCard(title, after);
  const { metamagic, further } = request;
  return {
    title: `${nameOf(character)} ${further ? "learns" : "is initiated, and learns"} ${metamagic}`,
    tone: "good",
    lines: [initiationLine(after)],
    notes: [
      `${metamagic} is for ${POWERS[metamagic].task}. Use it with ${code(`/cortex roll metamagic:${metamagic}`)}.`,
    ],
  };
}
