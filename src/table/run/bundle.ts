import type { Row } from "../../cards/message/controls";
import type { Press } from "../../cards/message/ids";
import { parseId } from "../../cards/message/ids";
import type { Message, Notice } from "../../cards/message/message";
import { COLOURS, calling, fits } from "../../cards/message/message";
import type { Outgoing } from "../request";

/** Puts a run's results into few messages, which call on each member once. */

export interface Told {
  outgoing: Outgoing;
  /** Whose words they are. */
  authorId: string;
  /** It only says who is up, or that a plan is about to be played. */
  isFleeting: boolean;
  /** Whether its action is recent enough to keep the buttons that follow up its dice. */
  isFresh: boolean;
}

interface Bundling {
  /** Whoever set the run off is there, and needs no call. */
  presentId: string | null;
  isSpent(press: Press): boolean;
}

const readersOf = ({ outgoing: { audience, channelId, route } }: Told) =>
  [audience, audience === null && channelId, route === "held"].join();

const isReply = ({ route }: Outgoing) => route === "reply" || route === "update";

function withMessage(told: Told, changes: Partial<Message>): Told {
  const { outgoing } = told;
  return { ...told, outgoing: { ...outgoing, message: { ...outgoing.message, ...changes } } };
}

function isWaiting({ outgoing: { message } }: Told): boolean {
  return message.embeds[0]?.color === COLOURS.waiting && message.components.length > 0;
}

function withLiveButtons(told: Told, { isSpent }: Bundling): Told {
  const isLive = (part: Row["components"][number]) => {
    const press = "custom_id" in part && parseId(part.custom_id);
    if (!press) return true;
    return ["revise", "gm-text", "stored"].includes(press.kind) && told.outgoing.rolls.length > 0
      ? told.isFresh
      : !isSpent(press);
  };
  const components = told.outgoing.message.components
    .map((row) => ({ ...row, components: row.components.filter(isLive) }))
    .filter((row) => row.components.length > 0);
  return withMessage(told, { components });
}

function noticeOf({ outgoing: { message } }: Told): Notice {
  return {
    members: message.allowed_mentions.users ?? [],
    roles: message.allowed_mentions.roles ?? [],
  };
}

/** One message for both, if the first has no buttons that would be parted from its words. */
function joined(first: Told, second: Told): Told | undefined {
  const [ours, theirs] = [first.outgoing, second.outgoing];
  const [[top], [bottom]] = [ours.message.embeds, theirs.message.embeds];
  if (!top || !bottom || ours.message.components.length > 0 || ours.route === "update")
    return undefined;
  const description = [
    top.description && `${top.description}\n`,
    `**${bottom.title}**`,
    bottom.description,
  ]
    .filter(Boolean)
    .join("\n");
  if (ours.files.length + theirs.files.length > 0 || !fits(description)) return undefined;
  const [before, after] = [noticeOf(first), noticeOf(second)];
  return withMessage(
    { ...first, outgoing: { ...ours, rolls: [...ours.rolls, ...theirs.rolls] } },
    {
      embeds: [{ ...top, description }],
      components: theirs.message.components,
      ...calling({
        members: [...before.members, ...after.members],
        roles: [...before.roles, ...after.roles],
      }),
    },
  );
}

/** A reply has to be sent, so the next message for the same readers takes the place of a fleeting one. */
function withoutFleeting(all: Told[]): Told[] {
  const [first, ...later] = all;
  if (!first) return [];
  const lasting = later.filter(({ isFleeting }) => !isFleeting);
  if (first.isFleeting && !isReply(first.outgoing)) return lasting;
  const heir = first.isFleeting && lasting.find((told) => readersOf(told) === readersOf(first));
  if (!heir) return [first, ...lasting];
  const { message, files, rolls, refused } = heir.outgoing;
  return [
    { ...heir, outgoing: { ...first.outgoing, message, files, rolls, refused } },
    ...lasting.filter((told) => told !== heir),
  ];
}

export function bundled(all: Told[], bundling: Bundling): Told[] {
  const kept = withoutFleeting(all).map((told) => withLiveButtons(told, bundling));
  // What the table now waits for comes last, and stands alone.
  const last = kept.findLast((told) => told.outgoing.audience === null && isWaiting(told));
  const isMoved = last !== undefined && !isReply(last.outgoing);
  const bundles: Told[] = [];
  for (const told of isMoved ? [...kept.filter((one) => one !== last), last] : kept) {
    const at = bundles.findLastIndex((other) => readersOf(other) === readersOf(told));
    const before = bundles[at];
    const both = before && told !== last && joined(before, told);
    if (both) bundles[at] = both;
    else bundles.push(told);
  }
  const called = new Set([bundling.presentId]);
  const isNew = (id: string) => !called.has(id) && called.add(id);
  return bundles
    .toReversed()
    .map((told) => {
      const { members, roles } = noticeOf(told);
      return withMessage(
        told,
        calling({ members: members.filter(isNew), roles: roles.filter(isNew) }),
      );
    })
    .toReversed();
}
