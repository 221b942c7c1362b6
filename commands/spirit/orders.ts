import type { Card } from "../../src/cards/card";
import { CONJURER_RATINGS } from "../../src/editions/classic/rules/conjuring";
import type { Game } from "../../src/game/game";
import { LIMITS } from "../../src/rules/limits";
import type { Spirit } from "../../src/rules/magic/spirit";
import { isFreeSpirit } from "../../src/rules/magic/spirit";
import { isSpirit } from "../../src/rules/play";
import { nameOf } from "../../src/rules/secrets";
import { dropPowers, sustainedPowers } from "../../src/subjects/power/actions/holds";
import { rulesOfHold } from "../../src/subjects/power/rules/lookup";
import { grantFavor, requireFitToAid } from "../../src/subjects/service/actions/aid";
import { requireCallable } from "../../src/subjects/service/actions/call";
import {
  chargeAgain,
  doneOffer,
  finishOrders,
  giveOrder,
  offerDone,
} from "../../src/subjects/service/actions/orders";
import { aidText, doneCard, orderCard } from "../../src/subjects/service/cards";
import { isOnLoan, SERVICES, serviceNamed } from "../../src/subjects/service/rules";
import { SERVICE_NAMES } from "../../src/subjects/service/state";
import { entrustSpell } from "../../src/subjects/sorcery/actions/entrust";
import { entrustedText } from "../../src/subjects/sorcery/cards/upkeep";
import { challengeFor } from "../../src/subjects/summoning/actions/challenge";
import { takeControl } from "../../src/subjects/summoning/actions/control";
import { challengeCard } from "../../src/subjects/summoning/cards/challenge";
import { takeoverCard } from "../../src/subjects/summoning/cards/summon";
import { command } from "../../src/table/define/command";
import { offer } from "../../src/table/define/offer";
import {
  choice,
  integer,
  optional,
  shortText,
  suggesting,
  text,
} from "../../src/table/define/option";
import { listOf } from "../../src/text/words";
import {
  actingAs,
  anyCharacter,
  anySpirit,
  modifiers,
  ownSpirit,
  refuseGiven,
  usualCharacter,
} from "../options";
import { spiritOf } from "../parties";
import { heldSpellNames } from "../sorcery/options";
import { powerUser } from "./power-user";

export const service = command({
  name: "service",
  description: "Spend a service on an order, which stands until it is done",
  options: {
    spirit: ownSpirit("Which spirit"),
    task: optional(text("What it is to do")),
    kind: optional(choice("Which service; a task if left out", SERVICE_NAMES)),
    spell: optional(
      suggesting(shortText("The spell that it is to hold, if you sustain several"), heldSpellNames),
    ),
    count: optional(integer("How many services this takes; one if left out", 1, LIMITS.pool)),
    as: optional(anyCharacter("Whom a free spirit does it for, if not your active character")),
  },
  run({ game }, { spirit, task, kind, spell, count, as }) {
    const isOwnMaster = spirit.masterId === null && isFreeSpirit(spirit);
    if (!isOwnMaster && as?.id !== spirit.masterId)
      refuseGiven({ as }, "is for a free spirit, since any other serves its master");
    const served = () =>
      isOwnMaster ? (as ?? usualCharacter(game)) : game.characters.find(spirit.masterId);
    const named = serviceNamed(task);
    const service = kind ?? named ?? (spell ? "sustain spell" : "task");
    const terms = { service, count, task: named && named !== "remote" ? undefined : task };
    if (SERVICES[service].hasTerm) {
      if (!named) refuseGiven({ task }, "is not for holding a spell, which spell: names");
      const givenOrder = entrustSpell(game, spirit, served(), terms, spell);
      return orderCard(givenOrder, entrustedText(spirit, service), offerDone(game, givenOrder));
    }
    refuseGiven({ spell }, "is for sustaining or binding a spell");
    const aided = service.startsWith("aid ") ? served() : undefined;
    const categories = service.startsWith("aid ") && requireFitToAid(game, spirit, service, aided);
    requireCallable(game, spirit);
    const givenOrder = giveOrder(game, spirit, terms);
    if (aided) grantFavor(game, givenOrder, aided);
    const gives =
      categories && aidText(givenOrder.spirit, service, categories, isOnLoan(game.play, spirit));
    return orderCard(givenOrder, gives || null, offerDone(game, givenOrder));
  },
});

function finishing(game: Game, spirit: Spirit, order: string | undefined): Card {
  finishOrders(game, spirit, order);
  return doneCard(spirit, game.spirits.find(spirit.id));
}

export const done = command({
  name: "done",
  description: "End a spirit's standing orders, and the powers that it sustains",
  options: {
    spirit: powerUser,
    only: optional(shortText("Just this order or power")),
  },
  run: ({ game }, { spirit, only }) =>
    isSpirit(spirit)
      ? finishing(game, spirit, only)
      : {
          title: `${nameOf(spirit)} stops sustaining ${listOf(dropPowers(game, spirit, only))}`,
          tone: "plain",
        },
});

export const orderOffer = offer(doneOffer, {
  prompt: (open) => `${nameOf(spiritOf(open))} has a standing order: ${open.offer.data.name}`,
  buttons: {
    done: {
      label: "Done",
      for: (open) => [open.game.characters.find(spiritOf(open).masterId)],
      run: (pressed) => finishing(pressed.game, spiritOf(pressed), pressed.offer.data.name),
    },
    glitch: {
      label: "Stop a glitch",
      when: (open) =>
        sustainedPowers(open.game, spiritOf(open)).some(
          (hold) => rulesOfHold(hold)?.guards === "for a service",
        ),
      for: (open) => [open.game.characters.find(spiritOf(open).masterId)],
      keepsOffer: true,
      run(pressed) {
        const spirit = spiritOf(pressed);
        chargeAgain(pressed.game, spirit);
        return { title: `${nameOf(spirit)}'s Guard stops a glitch`, tone: "good" };
      },
    },
  },
});

export const control = command({
  name: "control",
  description:
    "SR3: take over another magician's elemental or nature spirit, or an uncontrolled elemental",
  meetsSeen: true,
  options: {
    spirit: anySpirit("Which elemental or nature spirit"),
    ...modifiers,
    as: actingAs({ edition: "sr3", ratings: CONJURER_RATINGS, tradition: "hermetic" }),
  },
  run: ({ game }, { as, spirit, ...effort }) =>
    spirit.kind === "elemental" && spirit.state === "uncontrolled"
      ? takeoverCard(takeControl(game, as, spirit, effort))
      : challengeCard(challengeFor(game, as, spirit, effort)),
});
