import type { Card, Line } from "../src/cards/card";
import { clocksLine, comingLine } from "../src/cards/clock";
import { channel, code, facts, member, quote, section, underlined } from "../src/cards/markup";
import { paged } from "../src/cards/message/pages";
import { characterStatusLines, spiritListLines } from "../src/cards/roster/status";
import { awayMembers } from "../src/game/campaign/pace";
import type { Game } from "../src/game/game";
import { activeCharacter } from "../src/game/roster/characters";
import { charactersInOrder, noteHere, setNote, statusOf } from "../src/game/roster/status";
import { comingUp } from "../src/game/time/clock";
import { otherClocks, ownClock } from "../src/game/time/clocks";
import { awaitedElsewhere } from "../src/table/deadlines/inbox";
import { callingChannel } from "../src/table/deadlines/reminders";
import { whenDue } from "../src/table/deadlines/waits";
import { type Context, command } from "../src/table/define/command";
import { optional, text } from "../src/table/define/option";
import type { PendingItem } from "../src/table/questions/waiting";
import { awaited, isOwedBy, waiterText } from "../src/table/questions/waiting";
import { momentText } from "../src/text/time";
import { capitalize, fold } from "../src/text/words";
import type { NextStep } from "./next-steps/step";
import { spiritsMenu } from "./next-steps/step";
import { ownSpiritNames, page } from "./options";

const CHARACTERS_A_PAGE = 8;
const MOST_OWED = 5;
const MOST_COMING = 3;

export const status = command({
  name: "status",
  description:
    "Where things stand: the time, everyone's state and spirits, who must answer, and what is next",
  options: {
    note: optional(text("GM: a note for everyone who asks in this channel; none takes it down")),
    page,
  },
  run(context, { note, page }) {
    const { game } = context;
    if (note !== undefined) setNote(game, /^(none|-)$/.test(fold(note)) ? null : note);
    const { items, ...paging } = paged(charactersInOrder(game), CHARACTERS_A_PAGE, page, {
      command: "status",
      options: {},
    });
    const { cast, strays } = statusOf(game, items);
    const card: Card = {
      ...paging,
      title: `${game.campaign.name}: ${momentText(game.now)}`,
      tone: "plain",
      private: true,
      lines: cast.flatMap(characterStatusLines),
    };
    if (page > 1) return card;

    const owed = awaited(context).filter((item) => item.owed);
    const coming = comingUp(game, MOST_COMING);
    const written = noteHere(game);
    const own = owed.filter((item) => isOwedBy(item, game.member));
    const elsewhere = awaitedElsewhere(context);
    return {
      ...card,
      tone: own.length + elsewhere.length > 0 ? "waiting" : "plain",
      lines: [
        clocksLine(!!ownClock(game, game.channelId), otherClocks(game)),
        written && quote(written),
        section("Away", awayMembers(game).map(member)),
        ...game.rulebook.subjects.flatMap(({ statusLines }) => statusLines?.(game) ?? []),
        cast.length === 0 &&
          `Nobody is here yet. Make a character with ${code("/character create")}.`,
        ...(card.lines ?? []),
        ...headed("Other spirits", spiritListLines(strays)),
        ...headed("Waiting", owedLines(context, [...new Set([...own, ...owed])])),
        ...headed("Elsewhere", elsewhere),
        ...headed(
          "Next",
          coming.map((one) => comingLine(one, game.now)),
        ),
      ],
      shortcuts: [
        spiritsMenu(ownSpiritNames(game)),
        ...nextSteps(game, owed.length > 0, coming.length > 0),
        ...paging.shortcuts,
      ].filter((step) => !!step),
    };
  },
});

function headed(heading: string, lines: Line[]): Line[] {
  return lines.some(Boolean) ? [underlined(heading), ...lines] : [];
}

function owedLines(context: Context, owed: PendingItem[]): Line[] {
  const { game } = context;
  const lines = owed.slice(0, MOST_OWED).map((item) => {
    const where = game.member.isGm ? item.channelId : callingChannel(game, item);
    return facts(
      `${capitalize(waiterText(item))}: ${item.summary()}`,
      where !== game.channelId && channel(where),
      whenDue(context, [item]),
    );
  });
  return [...lines, owed.length > MOST_OWED && `And ${owed.length - MOST_OWED} more.`];
}

function nextSteps(game: Game, isOwed: boolean, isDue: boolean): NextStep[] {
  const { isGm } = game.member;
  return [
    isOwed && { label: "What is waiting", command: "campaign pending", options: {} },
    !isGm &&
      !!activeCharacter(game) && { label: "My sheet", command: "character show", options: {} },
    { label: "What happened here", command: "campaign log", options: { channel: game.channelId } },
    isGm &&
      isDue && {
        label: "On to what is next",
        command: "clock advance",
        options: { by: "next" },
        once: true,
      },
    isGm && { label: "Let time pass", command: "clock advance", options: {}, asks: ["by"] },
    isGm && { label: "Write a note", command: "status", options: {}, asks: ["note"] },
  ];
}
