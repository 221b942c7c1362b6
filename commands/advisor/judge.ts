import { quote } from "../../src/cards/markup";
import type { Game } from "../../src/game/game";
import { LIMITS } from "../../src/rules/limits";
import type { Field, FormValues } from "../../src/rules/question";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { currentFinding, unjudged } from "../../src/subjects/advisor/actions/errand";
import * as judging from "../../src/subjects/advisor/actions/judge";
import { judgedCard, relayed } from "../../src/subjects/advisor/cards/judged";
import { STAGES } from "../../src/subjects/advisor/state";
import { command } from "../../src/table/define/command";
import { flag, integer, optional, readInteger, text } from "../../src/table/define/option";
import { fold } from "../../src/text/words";
import { isAt, obviousAdvisor, spirit } from "./options";

export const RULING_FIELD: Field = {
  key: "tn",
  label: "Target number",
  hint: "a number, or impossible, or known",
};

export function readRuling({ tn = "" }: FormValues): judging.Ruling {
  if (fold(tn) === "impossible") return "impossible";
  if (/^(already )?known$/.test(fold(tn))) return "known";
  return readInteger(tn, "The target number", 1, LIMITS.tn);
}

function askRuling(game: Game): judging.Ruling {
  return game.play.ask({
    name: "the ruling",
    of: "gm",
    prompt: "How hard is that to find out?",
    button: "Judge",
    form: { title: "Judge the question", fields: [RULING_FIELD] },
    read: readRuling,
  });
}

export const judge = command({
  name: "judge",
  description: "Rule on an Advisor's question in private, or write its answer",
  gmOnly: true,
  secret: true,
  options: {
    tn: optional(integer("The target number: the rarer the knowledge, the higher", 1, LIMITS.tn)),
    answer: optional(text("What it will say; you can also write or rewrite this later")),
    impossible: flag("It cannot be found out"),
    known: flag("The Advisor knows already, and answers at once"),
    spirit,
  },
  run({ game }, { tn, answer = null, impossible, known, spirit }) {
    const rulings = [tn, impossible && "impossible", known && "known"] as const;
    const [ruling, ...others] = rulings.filter((one) => one !== undefined && one !== false);
    if (others.length > 0) refuse("Give only one of tn:, impossible: and known:.");
    const none = "No question is waiting to be judged.";
    const advisor =
      spirit ??
      (ruling || !answer
        ? obviousAdvisor(game, none, isAt("asked"))
        : obviousAdvisor(game, none, isAt(...STAGES), isAt("speaking")));

    const asked = unjudged(game, advisor);
    if (asked)
      return judgedCard(judging.judge(game, advisor, asked, ruling ?? askRuling(game), answer));
    const finding = currentFinding(game, advisor) ?? refuse(`${nameOf(advisor)} has no question.`);
    if (ruling || !answer)
      refuse(
        `${nameOf(advisor)}'s question is judged already. To write its answer, give answer: alone.`,
      );
    return judgedCard(judging.writeAnswer(game, advisor, finding.data, answer));
  },
});

export const clarify = command({
  name: "clarify",
  description: "Have a searching Advisor come back to ask what was meant",
  gmOnly: true,
  secret: true,
  options: { question: text("What the Advisor asks"), spirit },
  run({ game }, { question, spirit }) {
    const none = "No Advisor is working on a question.";
    const advisor = spirit ?? obviousAdvisor(game, none, isAt("asked", "searching"));
    return relayed(advisor, {
      title: `${nameOf(advisor)} comes back to ask what was meant`,
      tone: "waiting",
      lines: [quote(question)],
      notes: ["Anyone at the reflector can reply, and it costs no service."],
      offers: [judging.seekClarification(game, advisor, question)],
    });
  },
});
