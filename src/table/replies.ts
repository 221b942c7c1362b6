import { MessageFlags } from "discord-api-types/v10";
import type { Card } from "../cards/card";
import { attach, draw, NOBODY } from "../cards/message";
import { questionControls, refusalCard } from "../cards/question";
import { Unfinished } from "../game/rights";
import { Refusal } from "../rules/refusal";
import type { Viewer } from "../rules/secrets";
import { addressed } from "./post";
import type { Outgoing, Request } from "./request";

/** What is done to a reply once its transaction is over. */

const FAULT: Card = {
  title: "Something went wrong on my side",
  tone: "bad",
  lines: ["Nothing was changed. The error is in the log of whoever hosts this bot."],
};

export function apologyFor(
  request: Omit<Request, "input">,
  error: unknown,
  viewer: Viewer,
): Outgoing {
  const card = error instanceof Refusal ? refusalCard(error.message) : FAULT;
  const controls = error instanceof Unfinished ? questionControls(error.question) : [];
  const { message, files } = draw(card, viewer, controls, NOBODY);
  return {
    ...addressed(request, "reply", request.member.id),
    message: { ...message, flags: MessageFlags.Ephemeral },
    files,
    rolls: [],
    refused: true,
  };
}

export async function illustrated(
  outgoing: Outgoing,
  picture: NonNullable<Card["picture"]>,
): Promise<Outgoing> {
  const { name } = picture;
  const data = await picture.draw();
  const image = { url: `attachment://${name}` };
  const embeds = outgoing.message.embeds.map((embed) => ({ ...embed, image }));
  return attach({ ...outgoing, message: { ...outgoing.message, embeds } }, [{ name, data }]);
}
