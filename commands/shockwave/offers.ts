import type { Card } from "../../src/cards/card";
import { trackLines } from "../../src/cards/roster/wounds";
import type { Game } from "../../src/game/game";
import { trackSizes } from "../../src/rules/harm/wounds";
import { LIMITS } from "../../src/rules/limits";
import { nameOf } from "../../src/rules/secrets";
import { isPastSaving } from "../../src/rules/sheet/character";
import {
  handOfGod,
  releaseOffer,
  waive,
  waveOffer,
} from "../../src/subjects/shockwave/actions/death";
import { type Changes, planWave } from "../../src/subjects/shockwave/actions/plan";
import { releaseWave } from "../../src/subjects/shockwave/actions/release";
import { visibleTargets } from "../../src/subjects/shockwave/actions/targets";
import { blastCard } from "../../src/subjects/shockwave/cards/blast";
import { plannerCard } from "../../src/subjects/shockwave/cards/planner";
import {
  activeFoci,
  blankPlan,
  type Wave,
  type WavePlan,
} from "../../src/subjects/shockwave/rules/plan";
import { type Button, type OfferPress, type Open, offer } from "../../src/table/define/offer";
import { characterOf } from "../parties";
import { aimForm, type PlannerForm, rosterForm, spendForm, strangerForm } from "./forms";

type OpenWave = Open<WavePlan | null>;

const planOf = (open: OpenWave) => open.offer.data ?? blankPlan(characterOf(open));
const isPlanning = ({ offer: { data } }: OpenWave) => data !== null;

export function releasedCard(game: Game, wave: Wave): Card {
  const released = releaseWave(game, wave);
  const card = blastCard(released, game.now);
  // A secret in the command or on the list must not keep the blast from those whom it hits.
  return game.secret && released.witnessed ? { ...card, asides: [{ to: "everyone", card }] } : card;
}

/** A button that changes the plan, and redraws the planner in its place. */
function change(
  label: string,
  changes: (pressed: OfferPress<WavePlan | null>) => Changes,
): Button<WavePlan | null> {
  return {
    label,
    when: isPlanning,
    keepsOffer: true,
    run(pressed) {
      const mage = characterOf(pressed);
      const planner = planWave(pressed.game, mage, changes(pressed));
      // Nobody sees what is typed into a form, and the card veils its own hidden targets.
      if (!mage.hidden) pressed.game.disclose();
      return { ...plannerCard(planner), replaces: true };
    },
  };
}

function byForm(label: string, { form, read }: PlannerForm): Button<WavePlan | null> {
  return {
    ...change(label, ({ filled, game }) => read(filled, game)),
    form: (open) => form(planOf(open), visibleTargets(open.game, characterOf(open))),
  };
}

const gmAlone = { for: () => [] };

const spare: Button<WavePlan | null> = {
  ...change("Spare a focus…", (pressed) => ({
    spare: activeFoci(characterOf(pressed))
      .map(({ name }) => name)
      .filter((name) => planOf(pressed).spared.includes(name) !== pressed.picked.includes(name)),
  })),
  when: (open) => isPlanning(open) && activeFoci(characterOf(open)).length > 0,
  menu: (open) => ({
    most: LIMITS.foci,
    entries: activeFoci(characterOf(open)).map(({ name, rating }) =>
      planOf(open).spared.includes(name)
        ? {
            value: name,
            label: `Burn ${name}`,
            hint: `Its rating of ${rating} feeds the wave again`,
          }
        : {
            value: name,
            label: `Spare ${name}`,
            hint: `Costs 1 base point, and its rating of ${rating}`,
          },
    ),
  }),
};

const wave = offer(waveOffer, {
  meetsSeen: true,
  prompt: (open) =>
    `${nameOf(characterOf(open))} dies an initiate, and may release an Astral Shockwave`,
  buttons: {
    plan: {
      label: "Shockwave",
      style: "primary",
      when: (open) => !isPlanning(open),
      keepsOffer: true,
      run: (pressed) => plannerCard(planWave(pressed.game, characterOf(pressed), {})),
    },
    spend: { ...byForm("Spend points", spendForm), style: "primary" },
    aim: byForm("Defend, dispel, banish", aimForm),
    spare,
    suppress: change("Suppress", () => ({ suppress: true })),
    roster: { ...byForm("Add targets", rosterForm), ...gmAlone },
    stranger: { ...byForm("Add a spell, ward or other", strangerForm), ...gmAlone },
    survive: {
      label: "Hand of God",
      when: (open) => !isPastSaving(characterOf(open)),
      keepsOffer: true,
      run(pressed) {
        const mage = handOfGod(pressed.game, characterOf(pressed));
        return {
          title: `The Hand of God saves ${nameOf(mage)}`,
          tone: "good",
          lines: [
            "Alive, but unconscious. There is no Shockwave.",
            ...trackLines(mage, trackSizes(mage)),
          ],
          notes: ["It burns all Karma and the whole Karma Pool, and comes once in a lifetime."],
        };
      },
    },
    waive: {
      label: "Waive",
      keepsOffer: true,
      run(pressed) {
        const mage = characterOf(pressed);
        waive(pressed.game, mage);
        return {
          title: `${nameOf(mage)} goes quietly`,
          tone: "grim",
          lines: ["The Shockwave is waived."],
        };
      },
    },
  },
});

const release = offer(releaseOffer, {
  prompt: (open) => `${nameOf(characterOf(open))}'s Shockwave is planned, and can be released`,
  buttons: {
    release: {
      label: "Release",
      style: "danger",
      run: (pressed) =>
        releasedCard(pressed.game, planWave(pressed.game, characterOf(pressed), {}).wave),
    },
  },
});

export const shockwaveOffers = [wave, release];
