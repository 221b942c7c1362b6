import { type Campaign, DEADLINE } from "../../rules/records/campaign";
import { refuse } from "../../rules/refusal";
import { knownGmsTable } from "../../store/delivery/deadlines";
import { absencesTable } from "../../store/tables/absences";
import { parseDuration } from "../../text/duration";
import { durationText } from "../../text/time";
import { fold } from "../../text/words";
import type { Game } from "../game";

export function isByPost({ campaign }: Game): boolean {
  return campaign.pace === "post";
}

/** At a live table with no deadline, the bot answers for nobody, even if they are away. */
export function hasDefaults({ pace, deadline }: Campaign): boolean {
  return pace === "post" || deadline !== null;
}

/** Seconds, or null for "none". */
export function parseDeadline(typed: string): number | null {
  if (/^(none|no|off|never|0)$/.test(fold(typed))) return null;
  const seconds = parseDuration(typed);
  if (seconds < DEADLINE.least || seconds > DEADLINE.most)
    refuse(
      `A deadline is from ${durationText(DEADLINE.least)} to ${durationText(DEADLINE.most)}, or none.`,
    );
  return seconds;
}

/** Whether the bot answers for this member at once. Null is the GM, who is never away. */
export function isAway(game: Game, memberId: string | null): boolean {
  if (memberId === null || !hasDefaults(game.campaign)) return false;
  return game.rows(absencesTable).count({ memberId }) > 0;
}

export function awayMembers(game: Game): string[] {
  return hasDefaults(game.campaign) ? game.rows(absencesTable).distinct("memberId") : [];
}

export function markAway(game: Game, memberId: string): void {
  const absences = game.rows(absencesTable);
  if (absences.count({ memberId }) === 0) absences.add({ memberId });
}

export function markBack(game: Game, memberId: string): void {
  game.rows(absencesTable).remove({ memberId });
}

/** The GMs, as far as that can be told while they are not there. */
export function knownGms(game: Game): string[] {
  return [...game.campaign.gms.members, ...game.rows(knownGmsTable).distinct("memberId")];
}

export function noteWhetherGm(game: Game): void {
  const { id: memberId, isGm } = game.member;
  const known = game.rows(knownGmsTable);
  if (!isGm) known.remove({ memberId });
  else if (known.count({ memberId }) === 0) known.add({ memberId });
}
