import { actForSpirit } from "../../src/game/rights";
import { clickable } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import * as asking from "../../src/subjects/advisor/actions/ask";
import { askingCard, servicesLeft, speechCard } from "../../src/subjects/advisor/cards/question";
import { STAGES } from "../../src/subjects/advisor/state";
import { command, type Group } from "../../src/table/define/command";
import { flag, text } from "../../src/table/define/option";
import { dice } from "../options";
import { clarify, judge } from "./judge";
import { isAt, obviousAdvisor, servesMember, spirit } from "./options";

const isBusy = isAt("asked", "searching", "speaking");

const ask = command({
  name: "ask",
  description: "Ask an Advisor a question. Anyone can, and it costs a service",
  options: {
    question: text("What you want to know"),
    hurry: dice(
      "Conjurer only: dice to spend on searching faster instead of on finding the answer",
    ),
    karma: flag(
      "Conjurer only: pay Karma equal to its Force, so that the search takes hours instead of days",
    ),
    spirit,
  },
  run({ game }, { question, spirit, ...pace }) {
    const advisor =
      spirit ??
      obviousAdvisor(
        game,
        `There is no Advisor to ask. Call one with ${clickable("/summon advisor")}.`,
        () => true,
        ({ state }) => state === "bound",
        servesMember(game),
        (one) => !isBusy(one),
      );
    return askingCard(asking.ask(game, advisor, question, pace));
  },
});

const listen = command({
  name: "listen",
  description: "Go to your Advisor's glass or water, and hear what it has found out",
  options: { spirit },
  run({ game }, { spirit }) {
    const none = "No Advisor is waiting with an answer.";
    const advisor = spirit ?? obviousAdvisor(game, none, isAt("waiting"), servesMember(game));
    return speechCard(asking.listen(game, actForSpirit(game, advisor)));
  },
});

const release = command({
  name: "release",
  description: "Release your Advisor from its present question; the service stays spent",
  options: { spirit },
  run({ game }, { spirit }) {
    const none = "No Advisor has a question.";
    const advisor = spirit ?? obviousAdvisor(game, none, isAt(...STAGES), servesMember(game));
    const departs = asking.releaseFromQuestion(game, actForSpirit(game, advisor));
    return {
      title: `${nameOf(advisor)} is released from its question`,
      tone: "plain",
      notes: [servicesLeft(advisor, departs)],
    };
  },
});

export const advisor: Group = {
  name: "advisor",
  description: "Put questions to an Advisor",
  subcommands: [ask, listen, release, judge, clarify],
};
