import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import {
  type FormulaWork,
  setBack,
  study,
  workOffer,
  workOn,
} from "../../src/subjects/free-spirit/actions/formula";
import { learn, questOffer, seekName } from "../../src/subjects/free-spirit/actions/true-name";
import { insightCard, soughtCard, studiedCard } from "../../src/subjects/free-spirit/cards/formula";
import { CLUES, ROUTES } from "../../src/subjects/free-spirit/rules/true-name";
import { command } from "../../src/table/define/command";
import { type Button, type Open, offer } from "../../src/table/define/offer";
import { choice, flag, integer, optional, shortText } from "../../src/table/define/option";
import { ownSpirit } from "../options";
import { partiesTo } from "../parties";
import { edge, effort } from "../sr5/options";
import { freeSpirit, ofAnyEdition } from "./options";

const ALL = Number.POSITIVE_INFINITY;

export const name = command({
  name: "name",
  description: "Seek a free spirit's true name, or study it to design a formula",
  options: {
    spirit: freeSpirit,
    route: optional(
      choice("Read the name where it is imprinted, quest for it, or design a formula", ROUTES),
    ),
    metaplane: optional(
      choice(
        "For a quest: is its metaplane obvious, or read from the spirit or a signature",
        CLUES,
      ),
    ),
    ...effort,
    as: ofAnyEdition,
  },
  run: ({ game }, { as, spirit, ...search }) => soughtCard(seekName(game, as, spirit, search)),
});

export const formula = command({
  name: "formula",
  description: "Work on a free spirit's formula, with one Arcana roll a day",
  options: {
    spirit: freeSpirit,
    days: optional(integer("How many days to roll now; one if left out", 1, LIMITS.pool)),
    allAtOnce: flag("Roll every day until it is done or fails"),
    aid: optional(ownSpirit("A bound spirit of yours that gives Aid Study, for one service")),
    place: optional(shortText("Where you will keep it, such as: in my safe")),
    bonus: optional({ ...effort.bonus, description: "Extra dice, or fewer, from now on" }),
    edge,
    as: ofAnyEdition,
  },
  run({ game }, { as, spirit, days, allAtOnce, ...input }) {
    if (days && allAtOnce) refuse("Give days: or all-at-once:, not both.");
    return studiedCard(study(game, as, spirit, { ...input, days: allAtOnce ? ALL : (days ?? 1) }));
  },
});

const quest = offer(questOffer, {
  prompt(open) {
    const { character, spirit } = partiesTo(open);
    return `How does ${nameOf(character)}'s quest for ${nameOf(spirit)}'s true name end?`;
  },
  lapses: (open) => partiesTo(open).character.diedAt !== null,
  buttons: {
    succeeds: {
      label: "Quest succeeds",
      style: "primary",
      run(pressed) {
        const { character, spirit } = partiesTo(pressed);
        learn(pressed.game, character, spirit, "true name");
        return { ...insightCard(character, spirit, false), calls: [character.ownerId] };
      },
    },
    fails: {
      label: "Quest fails",
      run: (pressed) => ({
        title: `${nameOf(partiesTo(pressed).character)}'s quest fails`,
        tone: "bad",
      }),
    },
  },
});

const isShort = ({ offer: { data } }: Open<FormulaWork>) =>
  data.progress.hits < data.progress.threshold;

function days(label: string, most: number): Button<FormulaWork> {
  return {
    label,
    when: isShort,
    run(pressed) {
      const { character, spirit } = partiesTo(pressed);
      return studiedCard(
        workOn(pressed.game, character, spirit, pressed.offer.data, { days: most }),
      );
    },
  };
}

const work = offer(workOffer, {
  prompt(open) {
    const { character, spirit } = partiesTo(open);
    const { hits, threshold } = open.offer.data.progress;
    return `${nameOf(character)} has ${hits} of ${threshold} hits towards ${nameOf(spirit)}'s formula`;
  },
  lapses: (open) => partiesTo(open).character.diedAt !== null,
  buttons: {
    next: { ...days("Next day", 1), style: "primary" },
    all: days("All at once", ALL),
    finish: { ...days("Finish", 0), style: "primary", when: (open) => !isShort(open) },
    lose: {
      label: "Lose 1d6 hits",
      style: "danger",
      when: ({ offer: { data } }) => data.progress.glitches > 0,
      for: () => [],
      run(pressed) {
        const { character, spirit } = partiesTo(pressed);
        return studiedCard(setBack(pressed.game, character, spirit, pressed.offer.data));
      },
    },
    quit: {
      label: "Give up",
      run: (pressed) => ({
        title: `${nameOf(partiesTo(pressed).character)} gives up on the formula`,
        tone: "plain",
      }),
    },
  },
});

export const formulaOffers = [quest, work];
