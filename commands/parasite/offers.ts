import { LIMITS } from "../../src/rules/limits";
import { nameOf } from "../../src/rules/secrets";
import {
  breakOff,
  endFight,
  type FightData,
  fighters,
  fightOffer,
  fightOn,
  playerHost,
} from "../../src/subjects/parasite/actions/fight";
import { hostNameOf } from "../../src/subjects/parasite/actions/host";
import { fightBack } from "../../src/subjects/parasite/actions/orders";
import { rematchOffer } from "../../src/subjects/parasite/actions/recovery";
import { conjuringHost, splitTurn } from "../../src/subjects/parasite/actions/split";
import { fightCard, namesOf, reckoningLines } from "../../src/subjects/parasite/cards/fight";
import { type Button, type Open, offer } from "../../src/table/define/offer";
import { readInteger } from "../../src/table/define/option";
import { capitalize } from "../../src/text/words";
import { withFirstOrders } from "../next-steps/summoned";

function hostIn({ game, offer: fight }: Open<FightData>): string {
  const [spirit] = fighters(game, fight);
  return spirit ? hostNameOf(game, spirit) : "its host";
}

/** The conjurer, or in a rematch the Parasite's master. */
function attacker({ game, offer: fight }: Open<FightData>) {
  return game.characters.find(
    fight.characterId ?? game.spirits.find(fight.spiritId)?.masterId ?? null,
  );
}

/** A player's host is called on first, and for every turn if it has Conjuring dice to divide. */
function turnTakers(open: Open<FightData>) {
  const host = playerHost(open.game, open.offer);
  const hostAlone = host && (open.offer.data.turns === 0 || host.ratings.conjuring);
  return hostAlone ? [host] : [host, attacker(open)];
}

function turns(label: string, most: number): Button<FightData> {
  return {
    label,
    for: turnTakers,
    run(pressed) {
      const host = hostIn(pressed);
      const { game, offer: open } = pressed;
      const summoned = open.data.summoning ? fighters(game, open) : [];
      return withFirstOrders(game, fightCard(fightOn(game, open, most), host), summoned);
    },
  };
}

const splitter = ({ game, offer: open }: Open<FightData>) => conjuringHost(game, open);

const split: Button<FightData> = {
  label: "Split dice to banish",
  when: (open) => splitter(open) !== undefined,
  for: (open) => [splitter(open)],
  form: (open) => ({
    title: "Banish and fight",
    fields: [
      {
        key: "dice",
        label: "Conjuring dice for banishing",
        hint: `1 to ${splitter(open)?.ratings.conjuring}; the rest fight the takeover`,
      },
    ],
  }),
  run(pressed) {
    const host = pressed.game.characters.get(splitter(pressed)?.id ?? null);
    const dice = readInteger(pressed.filled.dice ?? "", "dice", 1, host.ratings.conjuring ?? 0);
    const fought = splitTurn(pressed.game, pressed.offer, host, { dice, bonus: 0, tnMod: 0 });
    return fightCard(fought, nameOf(host));
  },
};

const fight = offer(fightOffer, {
  prompt: (open) =>
    `The fight between ${namesOf(fighters(open.game, open.offer))} and ${hostIn(open)} awaits its next turn`,
  endedBy: "quit",
  buttons: {
    next: { ...turns("Next turn", 1), style: "primary" },
    all: turns("Fight it out", LIMITS.turnsAClick),
    split,
    quit: {
      label: "Give up",
      style: "danger",
      // In a summoning it is the conjurer who can let go; in a rematch, either side.
      for: (open) => [
        attacker(open),
        open.offer.data.summoning ? undefined : playerHost(open.game, open.offer),
      ],
      run(pressed) {
        const { game, offer: open } = pressed;
        const host = hostIn(pressed);
        const fightEnding = endFight(game, open);
        if (fightEnding) {
          return {
            title: `${nameOf(fightEnding.conjurer)} gives up on ${host}`,
            tone: "bad",
            lines: reckoningLines(fightEnding),
          };
        }
        for (const spirit of fighters(game, open)) breakOff(game, spirit);
        return {
          title: `The struggle for ${host} ends`,
          tone: "plain",
          lines: ["Whoever controlled the body still does."],
        };
      },
    },
  },
});

function tenancy({ game, offer: open }: Open<null>) {
  const spirit = game.spirits.get(open.spiritId);
  return { spirit, host: hostNameOf(game, spirit) };
}

const rematch = offer(rematchOffer, {
  prompt(open) {
    const { spirit, host } = tenancy(open);
    return `${capitalize(host)} may try to push out ${nameOf(spirit)}`;
  },
  buttons: {
    fight: {
      label: "Rematch",
      style: "primary",
      run(pressed) {
        const { spirit, host } = tenancy(pressed);
        return fightCard(fightBack(pressed.game, spirit, { offered: true }), host);
      },
    },
    wait: {
      label: "Let it be",
      run: (pressed) => ({
        title: `${capitalize(tenancy(pressed).host)} does not fight back`,
        tone: "plain",
      }),
    },
  },
});

export const parasiteOffers = [fight, rematch];
