import { facts } from "../../src/cards/markup";
import { clickable } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { hostNameOf } from "../../src/subjects/parasite/actions/host";
import * as orders from "../../src/subjects/parasite/actions/orders";
import { killHost } from "../../src/subjects/parasite/actions/reactions";
import { fightCard } from "../../src/subjects/parasite/cards/fight";
import { BOOSTABLE } from "../../src/subjects/parasite/state";
import { command, type Group } from "../../src/table/define/command";
import { flag, integer, orElse } from "../../src/table/define/option";
import { momentText } from "../../src/text/time";
import { capitalize } from "../../src/text/words";
import { anySpirit, duration, ownSpirit, rating } from "../options";
import { hostOptions } from "./options";

const spirit = ownSpirit("Which Parasite", "parasite");

const boost = command({
  name: "boost",
  description: "Share the Parasite's Force among its host's physical attributes",
  options: {
    spirit,
    body: orElse(0, rating("Points to add to Body")),
    quickness: orElse(0, rating("Points to add to Quickness")),
    strength: orElse(0, rating("Points to add to Strength")),
  },
  run({ game }, { spirit, ...boosts }) {
    orders.boost(game, spirit, boosts);
    return {
      title: `${nameOf(spirit)} reshapes ${hostNameOf(game, spirit)}`,
      tone: "good",
      lines: [
        facts(
          ...BOOSTABLE.map((name) => boosts[name] > 0 && `${capitalize(name)} +${boosts[name]}`),
        ) || "No boosts.",
      ],
    };
  },
});

const range = command({
  name: "range",
  description: "Say how far off a Parasite is, to learn whether it is still controlled",
  options: {
    spirit,
    metres: integer("Its distance from its master", 0, 40_000_000),
    inSight: flag("Its master can see it"),
  },
  run({ game }, { spirit, metres, inSight }) {
    const { away, range: reach } = orders.locate(game, spirit, metres, inSight);
    return {
      title: `${nameOf(spirit)} is ${away ? "out of range" : "under control"}`,
      tone: away ? "bad" : "good",
      lines: [
        `Control holds in sight, or within ${reach} m (Magic × Conjuring).`,
        away && `It can still be called back: ${clickable("/parasite recall")}.`,
      ],
    };
  },
});

const recall = command({
  name: "recall",
  description: "Call a Parasite back from any distance",
  options: {
    spirit,
    takes: orElse(0, duration("How long its host needs for the way, such as 20m")),
  },
  run({ game }, { spirit, takes }) {
    const arrival = orders.recall(game, spirit, takes);
    return {
      title: `${nameOf(spirit)} comes back`,
      tone: "good",
      lines: [
        takes > 0
          ? `It is in range again at ${momentText(arrival)}.`
          : `It comes as fast as ${hostNameOf(game, spirit)} can move.`,
      ],
    };
  },
});

const dormant = command({
  name: "dormant",
  description: "Have a Parasite hand the body back and lie low inside it",
  options: { spirit },
  run: ({ game }, { spirit }) => ({
    title: `${nameOf(orders.lieDormant(game, spirit))} lies dormant in ${hostNameOf(game, spirit)}`,
    tone: "plain",
    lines: ["A mundane is unlikely to notice it. It can still be banished."],
  }),
});

const resume = command({
  name: "resume",
  description: "Have a dormant Parasite take the body again",
  options: { spirit },
  run({ game }, { spirit }) {
    const host = hostNameOf(game, spirit);
    return fightCard(orders.resume(game, spirit), host);
  },
});

const rematch = command({
  name: "rematch",
  description: "Have a host try to push its Parasite out",
  options: { spirit: anySpirit("Which Parasite", "parasite") },
  run({ game }, { spirit }) {
    const host = hostNameOf(game, spirit);
    return fightCard(orders.fightBack(game, spirit, { offered: false }), host);
  },
});

const hostSleeps = command({
  name: "host-sleeps",
  description: "A host with no sheet falls asleep or unconscious",
  options: { spirit },
  run({ game }, { spirit }) {
    orders.setHostAsleep(game, spirit, true);
    return { title: `${capitalize(hostNameOf(game, spirit))} sleeps`, tone: "plain" };
  },
});

const hostWakes = command({
  name: "host-wakes",
  description: "A host wakes up, and may fight to get its body back",
  options: { spirit },
  run({ game }, { spirit }) {
    const host = hostNameOf(game, spirit);
    const fought = orders.setHostAsleep(game, spirit, false);
    return fought ? fightCard(fought, host) : { title: `${capitalize(host)} wakes`, tone: "plain" };
  },
});

const hostDies = command({
  name: "host-dies",
  description: "A host dies, and its Parasite may die with it",
  options: { spirit },
  run({ game }, { spirit }) {
    const host = hostNameOf(game, spirit);
    killHost(game, spirit);
    return { title: `${capitalize(host)} dies`, tone: "grim" };
  },
});

const leave = command({
  name: "leave",
  description: "A Parasite that serves nobody leaves its host",
  gmOnly: true,
  options: { spirit },
  run({ game }, { spirit }) {
    const host = hostNameOf(game, spirit);
    return { title: `${nameOf(orders.leaveHost(game, spirit))} leaves ${host}`, tone: "plain" };
  },
});

const possess = command({
  name: "possess",
  description: "Have a Parasite with no host try to possess one",
  gmOnly: true,
  options: { spirit, target: hostOptions.target, ...hostOptions.details },
  run({ game }, { spirit, ...said }) {
    const { fought, host } = orders.possess(game, spirit, said);
    return fightCard(fought, host);
  },
});

export const parasite: Group = {
  name: "parasite",
  description: "Give a Parasite orders, and record what happens to its host",
  subcommands: [
    boost,
    range,
    recall,
    dormant,
    resume,
    rematch,
    hostSleeps,
    hostWakes,
    hostDies,
    leave,
    possess,
  ],
};
