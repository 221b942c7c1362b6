import { code, member as memberText } from "../../src/cards/markup";
import { hasDefaults, knownGms, markAway, parseDeadline } from "../../src/game/campaign/pace";
import { requireGm } from "../../src/game/rights";
import { DEADLINE, PACES } from "../../src/rules/records/campaign";
import { refuse } from "../../src/rules/refusal";
import { command } from "../../src/table/define/command";
import {
  choice,
  mention,
  optional,
  parsed,
  shortText,
  suggesting,
} from "../../src/table/define/option";
import { durationText } from "../../src/text/time";

function deadlineLines(deadline: number | null): string[] {
  if (deadline === null)
    return ["There is no deadline, so the game waits for as long as it takes."];
  return [
    `Each player has ${durationText(deadline)} of real time to answer, and is reminded halfway.`,
    "After that I make the safe choice for them, or ask the GM if there is none. I never answer for the GM.",
  ];
}

export const pace = command({
  name: "pace",
  description: "GM: play live or by post, and say how long a player has to answer",
  options: {
    style: choice("By post, a command in a combat is a plan for its fighter's phase", PACES),
    deadline: optional(
      parsed(
        suggesting(
          shortText("Real time, such as 24h, or none. By post it is 48 hours unless you say"),
          () => ["24h", "48h", "3 days", "1 week", "none"],
        ),
        parseDeadline,
      ),
    ),
  },
  run({ game }, { style, deadline = style === "post" ? DEADLINE.byPost : null }) {
    requireGm(game, "set the campaign's pace");
    game.changeCampaign({ pace: style, deadline });
    return {
      title: `${game.campaign.name} is played ${style === "post" ? "by post" : "live"}`,
      tone: "plain",
      lines: [
        style === "post" &&
          `In a combat, say what you will do whenever you are online, and I play it out when your phase comes. To act at once, add ${code("when:now")}.`,
        ...deadlineLines(deadline),
      ],
      notes: [
        hasDefaults(game.campaign) &&
          `If you will be gone for a while, ${code("/campaign away")} keeps the others from waiting on you.`,
      ],
    };
  },
});

export const away = command({
  name: "away",
  description: "Say that you are away, so that the game does not wait on you until you are back",
  options: { member: optional(mention("user", "GM: the player who is away")) },
  run({ game }, { member = game.member.id }) {
    const isOwn = member === game.member.id;
    if (!isOwn) requireGm(game, "say that someone else is away");
    if (isOwn ? game.member.isGm : knownGms(game).includes(member))
      refuse("I never answer for a GM, so a GM cannot be away. Name a player with member:.");
    markAway(game, member);
    return {
      title: `${isOwn ? game.member.name : "A player"} is away`,
      tone: "plain",
      lines: hasDefaults(game.campaign)
        ? [
            `The game no longer waits on ${memberText(member)}. Their plans still run, and otherwise I make the safe choice for them at once.`,
            "Their next command or button in this campaign brings them back.",
          ]
        : [
            `This campaign is live and has no deadline, so I do not answer for ${memberText(member)}. The GM can change that with ${code("/campaign pace")}.`,
          ],
    };
  },
});
