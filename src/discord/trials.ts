import { randomUUID } from "node:crypto";
import {
  type APIInteraction,
  type APIMessage,
  DiscordAPIError,
  type REST,
  Routes,
} from "discord.js";
import { type CheckLine, findingsCard, type Obstacle, remedyFor } from "../cards/campaign/check";
import type { Card } from "../cards/card";
import { draw, NOBODY } from "../cards/message/message";
import { EVERYONE } from "../rules/secrets";
import { privateContent } from "../table/deliver/replies";
import { explain } from "./errors";

const NONCE_LENGTH = 25;
const TRIAL: Card = { title: "I am trying out my messages here", tone: "plain" };
const EDITED: Card = { ...TRIAL, lines: ["This one goes away in a moment."] };
const FILE = { name: "check.txt", data: Buffer.from("Uploads work.\n") };
const ASK_THE_HOST = "Try again, and tell whoever hosts this bot if it lasts.";

/**
 * The live part of `/campaign check`: one real message of each kind, and then the findings in private.
 * It goes around the courier, which would hide a failure by taking another way.
 */
export async function tryMessages(
  rest: REST,
  { application_id: applicationId, token }: APIInteraction,
  channelId: string,
  obstacle: Obstacle,
): Promise<void> {
  const findings: CheckLine[] = [];
  const attempt = async (what: string, remedy: string, request: () => Promise<unknown>) => {
    try {
      const message = (await request()) as APIMessage;
      findings.push({ passes: true, text: `I can ${what}.` });
      return message;
    } catch (error) {
      const isForbidden = error instanceof DiscordAPIError && error.status < 429;
      const text = `I could not ${what}. ${explain(error)} ${isForbidden ? remedy : ASK_THE_HOST}`;
      findings.push({ passes: false, text });
      return undefined;
    }
  };
  const inPrivate = (card: Card) => ({ body: privateContent(card, EVERYONE).message, auth: false });
  const inPublic = (card: Card) => draw(card, EVERYONE, [], NOBODY).message;
  const webhook = Routes.webhook(applicationId, token);

  const followUp = await attempt("follow up a reply", ASK_THE_HOST, () =>
    rest.post(webhook, inPrivate(TRIAL)),
  );
  const nonce = randomUUID().slice(-NONCE_LENGTH);
  const post = await attempt("post in this channel", remedyFor(obstacle), () =>
    rest.post(Routes.channelMessages(channelId), {
      body: { ...inPublic(TRIAL), nonce, enforce_nonce: true },
    }),
  );
  // With no post, these are tried on a private message, which needs no permission.
  const own = Routes.webhookMessage(applicationId, token, followUp?.id);
  const route = post ? Routes.channelMessage(channelId, post.id) : own;
  const auth = post !== undefined;
  await attempt("edit a message", remedyFor(obstacle), () =>
    rest.patch(route, { body: post || followUp ? { embeds: inPublic(EDITED).embeds } : {}, auth }),
  );
  await attempt("upload a file", remedyFor({ kind: "permissions", lacks: ["Attach Files"] }), () =>
    rest.patch(route, {
      body: { attachments: [{ id: "0", filename: FILE.name }] },
      files: [FILE],
      auth,
    }),
  );
  if (post)
    await attempt("take my trial post away", "Delete it by hand.", () => rest.delete(route));

  const { embeds } = inPublic(findingsCard("Messages", findings));
  // With no follow-up, the findings join the reply.
  const kept = followUp ? [] : ((await rest.get(own, { auth: false })) as APIMessage).embeds;
  await rest.patch(own, { body: { embeds: [...kept, ...embeds], attachments: [] }, auth: false });
}
