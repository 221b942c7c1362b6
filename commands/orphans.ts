import type { Card } from "../src/cards/card";
import { bold } from "../src/cards/markup";
import { spiritCard } from "../src/cards/roster/spirit";
import {
  allOrphansOffer,
  countBeside,
  leaveToThemselves,
  orphanOffer,
  orphansBeside,
} from "../src/game/conjuring/orphans";
import { settle } from "../src/game/events";
import type { Game } from "../src/game/game";
import { openOffer } from "../src/game/offers";
import { spiritSheetOf } from "../src/game/roster/sheets";
import { looseSpiritsOf, stillBoundOffer } from "../src/game/roster/spirits";
import { LIMITS } from "../src/rules/limits";
import { currentForce } from "../src/rules/magic/spirit";
import { isSpirit } from "../src/rules/play";
import { MOST_ON_MENU } from "../src/rules/question";
import { nameOf } from "../src/rules/secrets";
import { newOffers, type Open, offer } from "../src/table/define/offer";
import { count } from "../src/text/words";
import { freedomButtons } from "./free-spirit/freedom";
import { spiritOf } from "./parties";

const orphansOf = (open: Open<null>) => orphansBeside(open.game, open.offer);

function masterOf({ game, offer: { characterId } }: Open<unknown>): string {
  const master = game.characters.find(characterId);
  return master ? nameOf(master) : "a dead master";
}

function leftCard(game: Game, offers: Open<unknown>["offer"][]): Card {
  const spirits = leaveToThemselves(game, offers);
  settle(game);
  const told = new Set([
    ...game.reports.map(({ subject }) => subject && isSpirit(subject) && subject.id),
    ...newOffers(game).map(({ spiritId }) => spiritId),
  ]);
  const unmoved = spirits.filter(({ id }) => !told.has(id) && game.spirits.find(id));
  const [first, ...others] = spirits;
  return {
    title:
      first && others.length === 0
        ? `${nameOf(first)} is left to itself`
        : `${count(spirits.length, "spirit")} are left to themselves`,
    tone: "grim",
    lines: unmoved.map((spirit) => `${bold(nameOf(spirit))} stays, uncontrolled.`),
  };
}

const one = offer(orphanOffer, {
  prompt: (open) => `What becomes of ${nameOf(spiritOf(open))}, which served ${masterOf(open)}?`,
  quiet: ({ offer: { data } }) => data.quiet,
  lapses: (open) => spiritOf(open).state !== "uncontrolled",
  buttons: {
    leave: {
      label: (open) => open.game.play.rulesOf(spiritOf(open)).leaveLabel(spiritOf(open)),
      style: "primary",
      run: ({ game, offer: orphan }) => leftCard(game, [orphan]),
    },
    ...freedomButtons,
  },
});

const all = offer(allOrphansOffer, {
  prompt: (open) =>
    `What becomes of the ${count(countBeside(open.game, open.offer), "spirit")} that served ${masterOf(open)}?`,
  lapses: (open) => countBeside(open.game, open.offer) === 0,
  buttons: {
    pick: {
      label: "Decide for one spirit…",
      keepsOffer: true,
      menu: (open) => ({
        entries: orphansOf(open)
          .slice(0, MOST_ON_MENU)
          .map((orphan) => {
            const spirit = spiritOf({ ...open, offer: orphan });
            const hint = `Force ${currentForce(spirit)} ${open.game.play.rulesOf(spirit).name}`;
            return { value: String(orphan.id), label: nameOf(spirit), hint };
          }),
      }),
      run({ game, picked }) {
        const orphan = game.offers.get(Number(picked[0]));
        const info = spiritSheetOf(game, spiritOf({ game, offer: orphan }));
        const card = spiritCard(info, `What becomes of ${nameOf(info.spirit)}?`);
        return { ...card, tone: "waiting", offers: [orphan], private: true };
      },
    },
    leave: {
      label: "Leave all to themselves",
      style: "primary",
      run(pressed) {
        const {
          game,
          offer: { characterId, hidden },
        } = pressed;
        const orphans = orphansOf(pressed);
        const character = game.characters.find(characterId);
        if (orphans.length > LIMITS.spiritsAtOnce)
          openOffer(game, allOrphansOffer, { waitsOn: "gm", character, hidden, data: null });
        return leftCard(game, orphans.slice(0, LIMITS.spiritsAtOnce));
      },
    },
  },
});

const stillBound = offer(stillBoundOffer, {
  prompt: (open) => `More spirits served ${masterOf(open)}`,
  goesOnBy: "loose",
  buttons: {
    loose: {
      label: "Loose them",
      run(pressed) {
        looseSpiritsOf(pressed.game, pressed.offer.characterId);
        return { title: `More spirits slip from ${masterOf(pressed)}`, tone: "grim" };
      },
    },
  },
});

export const orphanOffers = [one, all, stillBound];
