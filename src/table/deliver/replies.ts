import { MessageFlags } from "discord-api-types/v10";
import type { Card } from "../../cards/card";
import type { Control } from "../../cards/message/controls";
import type { Decorations } from "../../cards/message/decorations";
import { attach, draw, NOBODY } from "../../cards/message/message";
import { questionControls, refusalCard } from "../../cards/question";
import { DiceWaiting } from "../../game/rights";
import { Refusal } from "../../rules/refusal";
import type { Viewer } from "../../rules/secrets";
import { isLocked, isUnwritable } from "../../store/db/store";
import type { Content, Outgoing, Request } from "../request";
import { addressed } from "./post";

/** What is done to a reply once its transaction is over. */

function faultCard(error: unknown): Card {
  const fault = (title: string, wayOut: string): Card => ({
    title,
    tone: "bad",
    lines: [`Nothing was changed. ${wayOut}`],
  });
  if (isLocked(error))
    return fault("My database is locked by another program", "Try again in a moment.");
  if (isUnwritable(error))
    return fault("My disk is full, or cannot be written to", "Tell whoever hosts this bot.");
  return fault(
    "Something went wrong on my side",
    "The error is in the log of whoever hosts this bot.",
  );
}

export function apologyFor(
  request: Omit<Request, "input">,
  error: unknown,
  viewer: Viewer,
): Outgoing {
  const card = error instanceof Refusal ? refusalCard(error.message) : faultCard(error);
  const controls = error instanceof DiceWaiting ? questionControls(error.question) : [];
  return {
    ...addressed(request, "reply", request.member.id),
    ...privateContent(card, viewer, controls, request.decorations),
    refused: true,
  };
}

export function privateContent(
  card: Card,
  viewer: Viewer,
  controls: Control[] = [],
  decorations?: Decorations,
): Content {
  const { message, files } = draw(card, viewer, controls, NOBODY, decorations);
  return {
    message: { ...message, flags: MessageFlags.Ephemeral },
    files,
    rolls: [],
    refused: false,
  };
}

/** Stands in for a message that Discord refuses for what it holds. */
export function plainInstead(outgoing: Outgoing): Outgoing {
  const content =
    outgoing.id === null || outgoing.refused
      ? "Discord would not show my answer. Nothing was changed."
      : "That is saved, but Discord would not show it. See `/campaign log`, and `/campaign pending` for any buttons.";
  const { flags } = outgoing.message;
  return {
    ...outgoing,
    files: [],
    message: { content, embeds: [], components: [], allowed_mentions: { parse: [] }, flags },
  };
}

export async function illustrated(
  outgoing: Outgoing,
  picture: NonNullable<Card["picture"]>,
): Promise<Outgoing> {
  const { name, altText } = picture;
  const data = await picture.draw();
  const image = { url: `attachment://${name}` };
  const embeds = outgoing.message.embeds.map((embed) => ({ ...embed, image }));
  return attach({ ...outgoing, message: { ...outgoing.message, embeds } }, [
    { name, data, altText },
  ]);
}
