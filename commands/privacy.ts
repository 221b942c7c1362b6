import type { Card } from "../src/cards/card";
import { code, toPlain, webLink } from "../src/cards/markup";
import { bodyOf } from "../src/cards/message/message";
import { spiritCard } from "../src/cards/roster/spirit";
import { wholeLog } from "../src/game/campaign/log";
import {
  asPlayerEverywhere,
  forgetMember,
  rowsOfMember,
  scrubLogs,
} from "../src/game/campaign/privacy";
import type { Game } from "../src/game/game";
import { listed } from "../src/game/roster/lookup";
import { characterCard, spiritSheetOf } from "../src/game/roster/sheets";
import { unveil } from "../src/rules/secrets";
import { command, type Group } from "../src/table/define/command";
import { closeLapsed } from "../src/table/define/offer";
import { flag, isYes } from "../src/table/define/option";
import type { Caller } from "../src/table/request";
import { momentText } from "../src/text/time";
import { listOf } from "../src/text/words";
import { fileOf } from "./campaign/file";

const TOO_LARGE = "Your data is too large for one file. Ask whoever hosts this bot for it.";

const ownCharacters = (game: Game) => game.characters.where({ ownerId: game.member.id });

/** Cards stand in for what rules keep in `details`, since a card already knows what its reader may see. */
function holdings(game: Game) {
  const { member, campaign } = game;
  game.sight.isLooking = true;
  const read = (card: Card) => [unveil(card.title, member), ...bodyOf(card, member)].map(toPlain);
  const characters = ownCharacters(game).filter(({ hidden }) => !hidden);
  return {
    campaign: campaign.name,
    namedAsGm: campaign.gms.members.includes(member.id),
    ...rowsOfMember(game),
    sheets: characters.map((character) => read(characterCard(game, character))),
    spirits: characters
      .flatMap(({ id }) => listed(game, game.spirits, { masterId: id }))
      .map((spirit) => read(spiritCard(spiritSheetOf(game, spirit)))),
  };
}

function policyLine({ policyUrl }: Caller): string {
  return policyUrl
    ? `Read ${webLink("this bot's privacy policy", policyUrl)}.`
    : "Whoever hosts this bot can give you its privacy policy.";
}

/** The member's entries as lines of JSON, a batch at a time. */
async function* ownLog(game: Game): AsyncGenerator<string> {
  const told = (text: string) => toPlain(unveil(text, game.member));
  let isFirst = true;
  for await (const entries of wholeLog(game, { memberId: game.member.id })) {
    const log: object[] = [];
    for (const {
      memberName,
      channelId,
      typed,
      outcome,
      status,
      realAt,
      gameAt,
      rolls,
    } of entries) {
      log.push({
        at: new Date(realAt * 1000).toISOString(),
        gameTime: momentText(gameAt),
        name: memberName,
        channelId,
        typed: told(typed),
        outcome: told(outcome),
        status,
        rolls: rolls.map(({ label, by, dice }) => ({ label: told(label), by: told(by), dice })),
      });
    }
    if (log.length > 0)
      yield (isFirst ? "" : ",") + log.map((entry) => `\n${JSON.stringify(entry)}`).join();
    isFirst = false;
  }
}

async function* dataOf(
  memberId: string,
  kept: { there: Game; held: object }[],
): AsyncGenerator<string> {
  yield `{"memberId":"${memberId}","campaigns":[`;
  for (const [at, { there, held }] of kept.entries()) {
    yield `${at > 0 ? "," : ""}${JSON.stringify(held, null, 1).slice(0, -2)},\n "log": [`;
    yield* ownLog(there);
    yield "]}";
  }
  yield "]}\n";
}

const exportOwn = command({
  name: "export",
  description: "A file of all that I keep about you on this server",
  weight: () => "archive",
  options: {},
  run({ game, caller }) {
    const kept = asPlayerEverywhere(game).map((there) => ({ there, held: holdings(there) }));
    return {
      title: "Here is what I keep about you on this server",
      tone: "plain",
      lines: [policyLine(caller)],
      notes: [`It leaves out the GM's secrets. ${code("/privacy delete")} erases it.`],
      download: () => fileOf("your data", "json", dataOf(game.member.id, kept), TOO_LARGE),
    };
  },
});

/** It is confirmed by a command of the member's own and not by a question, which a GM could answer. */
const deleteOwn = command({
  name: "delete",
  description: "Erase your characters and scrub you from the logs, on this whole server",
  secret: true,
  options: { confirm: flag("Go ahead without asking again") },
  weight: ({ confirm }) => (isYes(String(confirm)) ? "archive" : undefined),
  mustFinish: true,
  prepare: (jobContext) => jobContext.inSlices(scrubLogs(jobContext.context.game)),
  run({ game, catalogue, caller, prepared }) {
    if (!prepared) return warning(game, caller);
    forgetMember(game, prepared, (there) => closeLapsed(catalogue.offers, there));
    return {
      title: "You are erased from this server's campaigns",
      tone: "plain",
      notes: ["Messages that were posted in Discord stay there; a moderator can remove them."],
    };
  },
});

function warning(game: Game, caller: Caller): Card {
  const everywhere = asPlayerEverywhere(game);
  const names = everywhere.flatMap(ownCharacters).map(({ name }) => name);
  const runs = everywhere.filter(({ campaign }) => campaign.gms.members.includes(game.member.id));
  return {
    title: "Erase yourself from this server's campaigns?",
    tone: "waiting",
    lines: [
      names.length > 0 &&
        `${listOf(names)} will be deleted, and their spirits uncontrolled. To leave one in the game, hand it on first with ${code("/character give")}.`,
      runs.length > 0 &&
        `You will no longer be a GM of ${listOf(runs.map(({ campaign }) => campaign.name))}. If no other is named, Manage Server takes over.`,
      "The logs will keep your dice and the numbers that you changed, but not your name or your words. This cannot be undone.",
      policyLine(caller),
    ],
    shortcuts: [{ label: "Delete my data", command: "privacy delete", options: { confirm: true } }],
  };
}

export const privacy: Group = {
  name: "privacy",
  description: "See or erase what I keep about you",
  subcommands: [exportOwn, deleteOwn],
};
