import type { Aside } from "../../cards/card";
import { fighterLine } from "../../cards/news/fight-news";
import type { Game } from "../../game/game";
import type { TouchedRows } from "../../game/secrecy/fight-news";
import { fightNewsOf, OUTSIDE_THE_FIGHT, toldBefore } from "../../game/secrecy/fight-news";
import { logOpenly } from "../../game/secrecy/notices";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { journalTable } from "../../store/history/journal";
import { FORMER_MEMBER } from "../../store/privacy/scrub";
import { combatsTable } from "../../store/tables/combats";
import { someOf } from "../../text/names";

/** Whatever changes a fighter is told in their combat's channel, and is in its log, wherever it was typed. */

export interface FightDelivery {
  asides: Aside[];
  log(): void;
}

interface FightAudience {
  /** Whether the action's own card is kept from its channel. */
  isPrivate: boolean;
  /** Whether that channel hears of them in some other message. */
  isTold?(who: Character | Spirit, channelId: string): boolean;
  note?: string;
}

const NO_NEWS: FightDelivery = { asides: [], log() {} };

const REPLAYED =
  "An earlier action was played again with new dice. This corrects what you were told about it.";

export function tellFights(
  game: Game,
  changes: () => TouchedRows,
  { isPrivate, isTold, note }: FightAudience,
): FightDelivery {
  const isUnaware = ({ channelId }: { channelId: string }) =>
    isPrivate || channelId !== game.channelId;
  if (!game.rows(combatsTable).where().some(isUnaware)) return NO_NEWS;
  const entry = game.rows(journalTable).find(game.entryId);
  // An import has moved on to another campaign, and an action that erased its member must not name their characters.
  if (!entry || entry.memberId === FORMER_MEMBER.memberId) return NO_NEWS;

  const earlier = toldBefore(game, entry);
  const messages = fightNewsOf(game, changes(), isPrivate).flatMap(({ channelId, fighters }) => {
    const touched = fighters.filter(({ who }) => !isTold?.(who, channelId));
    const told = touched
      .map((change) => ({ who: change.who, line: fighterLine(game, change) }))
      .filter(({ line }) => line);
    const isReplay = earlier.includes(channelId) && game.resumes;
    if (told.length === 0 && !isReplay) return [];
    const whom = told.map(({ who }) => who);
    const card = {
      title: `Something outside the fight touches ${someOf(whom.map(({ name }) => name)) || "nobody after all"}`,
      tone: "plain" as const,
      lines: told.map(({ line }) => line),
      notes: [note ?? (isReplay && REPLAYED)],
      calls: whom.map((who) => playerOf(game, who)),
    };
    return [{ channelId, card, whom }];
  });
  return {
    asides: messages.map(({ channelId, card }) => ({ to: "everyone", channelId, card })),
    log() {
      for (const { channelId, card, whom } of messages) {
        const outcome = card.lines.join("; ") || card.title;
        logOpenly(game, { channelId, typed: OUTSIDE_THE_FIGHT, outcome }, whom);
      }
    },
  };
}

/** Whom a seen spirit serves is a secret, which calling on its master's player would give away. */
function playerOf(game: Game, who: Character | Spirit): string | null {
  const character = isCharacter(who) ? who : game.characters.find(who.masterId);
  return who.hidden || character?.hidden ? null : (character?.ownerId ?? null);
}
