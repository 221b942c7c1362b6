import { type Aside, type Card, extended } from "../../cards/card";
import { noticeCard, noticeLines, ownSideCard } from "../../cards/news/notices";
import type { Roll } from "../../dice/roll";
import type { Game } from "../../game/game";
import { changesIn } from "../../game/secrecy/fight-news";
import { logNotice, noticesOf, rowChangesIn, tellsOf } from "../../game/secrecy/notices";
import type { Spirit } from "../../rules/magic/spirit";
import type { Notice, RowChange } from "../../rules/records/changes";
import type { Character } from "../../rules/sheet/character";
import { tellFights } from "./fight-news";

/** A player is told and called on whenever something hidden touches their character or its spirits. */

interface NoticeDelivery {
  /** The action's card, with the calls or the messages that tell them. */
  card: Card;
  /** Call once the action's own entry is closed. */
  log(): void;
}

/** Tells the players, and then each combat, of whatever the action's own card does not show them. */
export function tellPlayers(game: Game, card: Card, stepId: number, rolls: Roll[]): NoticeDelivery {
  const own = tellOwners(game, card, stepId, rolls);
  const fights = tellFights(game, () => changesIn(game, stepId), {
    isPrivate: game.secret || !!card.private,
    isTold: (who, channelId) => own.posted.some((notice) => tellsOf(notice, who, channelId)),
  });
  if (fights.asides.length === 0) return own;
  return {
    card: { ...own.card, asides: [...(own.card.asides ?? []), ...fights.asides] },
    log() {
      own.log();
      fights.log();
    },
  };
}

function namesHidden(
  { involved, characters, spirits }: Game,
  turnabouts: RowChange<Character | Spirit>[],
): boolean {
  const named = ({ tag, id }: Character | Spirit) => involved[`${tag}Id`].has(id);
  for (const id of involved.characterId) if (characters.find(id)?.hidden) return true;
  for (const id of involved.spiritId) if (spirits.find(id)?.hidden) return true;
  return turnabouts.some(({ before }) => before?.hidden && named(before));
}

function tellOwners(
  game: Game,
  card: Card,
  stepId: number,
  rolls: Roll[],
): NoticeDelivery & { posted: Notice[] } {
  const turnabouts = rowChangesIn(game, stepId);
  if (!namesHidden(game, turnabouts)) return { card, posted: [], log() {} };
  const isOpposed = rolls.some(({ hidden }) => hidden);
  const isBefallen = ({ id }: Character) =>
    game.reports.some(({ subject }) => subject?.tag === "character" && subject.id === id);
  const { ownSideOf } = card;
  const isOwnSide = ({ character }: Notice) => character.id === ownSideOf?.id;
  const concerned = ownSideOf ? [...turnabouts, { before: ownSideOf, now: ownSideOf }] : turnabouts;
  const told = noticesOf(game, concerned, rolls)
    .map((notice) => ({ notice, lines: noticeLines(notice, game.departures) }))
    // Their dice alone are news only if something hidden began it, and rolled against them or had its way.
    .filter(
      ({ notice, lines }) =>
        lines.length > 0 ||
        isOwnSide(notice) ||
        ((isOpposed || isBefallen(notice.character)) &&
          notice.rolls.length > 0 &&
          notice.character.id !== game.actorId),
    )
    .filter(({ notice }) => notice.character.ownerId !== game.member.id);
  if (!game.secret && !card.private) {
    const calls = told.map(({ notice }) => notice.character.ownerId);
    return { card: extended(card, { calls }), posted: [], log() {} };
  }
  const messages = told.map(({ notice, lines }) => ({
    notice,
    lines,
    card: isOwnSide(notice) ? ownSideCard(notice, lines, card) : noticeCard(notice, lines),
  }));
  const asides = messages.map(
    ({ notice: { channelId }, card }): Aside => ({ to: "everyone", channelId, card }),
  );
  return {
    card: { ...card, asides: [...(card.asides ?? []), ...asides] },
    posted: told.map(({ notice }) => notice),
    log() {
      for (const { notice, lines, card } of messages)
        logNotice(game, notice, lines.join(" ") || card.title);
    },
  };
}
