import { count, listOf } from "../../text/words";
import type { Card } from "../card";
import { channel, role } from "../markup";

/** What keeps the bot from posting in a channel. */
export type Obstacle =
  | { kind: "uninvited" | "hidden" | "thread" | "locked" | "unanswered" | "unknown" }
  | { kind: "permissions"; lacks: string[] };

export interface Surveyed {
  channelId: string;
  obstacle: Obstacle | null;
}

/** One line of a check. */
export interface CheckLine {
  passes: boolean;
  text: string;
}

const REMEDIES: Record<Exclude<Obstacle["kind"], "permissions">, string> = {
  uninvited:
    "My bot user is not in this server. Invite it with the link that spiritbinder setup prints.",
  hidden:
    "I cannot view that channel, so I show its play only to those who have acted there. Add me to it under Edit Channel, Permissions.",
  thread: "I am not in that private thread. Mention me in it, which adds me.",
  locked: "That thread is locked. Unlock it.",
  unanswered: "Discord has not told me about it yet. Try /campaign check in a minute.",
  unknown:
    "If it is a private thread, mention me in it. Otherwise let me View Channel, Send Messages (in Threads) and Embed Links there.",
};

export function remedyFor(obstacle: Obstacle): string {
  return obstacle.kind === "permissions"
    ? `Allow me ${listOf(obstacle.lacks)} there.`
    : REMEDIES[obstacle.kind];
}

export function cannotPostCard(channelId: string, obstacle: Obstacle): Card {
  return {
    title: "I cannot post in a channel",
    tone: "bad",
    lines: [
      `News for ${channel(channelId)} waits until someone gives a command there.`,
      remedyFor(obstacle),
    ],
  };
}

export function channelFindings(surveyed: Surveyed[]): CheckLine[] {
  const barred = surveyed.flatMap(({ channelId, obstacle }) =>
    obstacle ? { passes: false, text: `${channel(channelId)}: ${remedyFor(obstacle)}` } : [],
  );
  const clear = surveyed.length - barred.length;
  const which = barred.length > 0 ? "other channel" : "channel";
  const text = `I can view and post in the campaign's ${count(clear, which)}.`;
  return clear > 0 ? [...barred, { passes: true, text }] : barred;
}

export function gmFindings(named: number, silentRoles: string[]): CheckLine[] {
  if (named === 0) {
    const text =
      "No GM is named, so nobody is notified when play waits. Name one with /campaign gm.";
    return [{ passes: false, text }];
  }
  if (silentRoles.length === 0) return [{ passes: true, text: "I can notify the GMs." }];
  return silentRoles.map((id) => ({
    passes: false,
    text: `I cannot notify ${role(id)}. In its settings, allow anyone to @mention it, or name its members with /campaign gm.`,
  }));
}

export function pictureFinding(missing: number): CheckLine {
  return missing === 0
    ? { passes: true, text: "The dice pictures are there." }
    : {
        passes: false,
        text: `I lack ${count(missing, "dice picture")}, so some dice are shown as text. Uploading takes a few minutes after the first start. If this lasts, the host's log says why, and a restart tries again.`,
      };
}

export function findingsCard(subject: string, findings: CheckLine[]): Card {
  const failed = findings.filter(({ passes }) => !passes).length;
  return {
    title: `${subject}: ${failed > 0 ? `${count(failed, "thing")} to mend` : "all is well"}`,
    tone: failed > 0 ? "bad" : "good",
    lines: findings.map(({ passes, text }) => `${passes ? "✓" : "✗"} ${text}`),
    private: true,
  };
}
