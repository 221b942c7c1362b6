import { plays, requireGm } from "../../src/game/rights";
import { SR5_MAGICIAN } from "../../src/game/roster/newcomer";
import { makerOf, removeWard } from "../../src/game/wards";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { passWard } from "../../src/subjects/astral/actions/pass";
import { placeWard, raiseWard } from "../../src/subjects/astral/actions/raise";
import { passageCard, placedWardCard, raisingCard } from "../../src/subjects/astral/cards/wards";
import { command, type Group } from "../../src/table/define/command";
import type { Option } from "../../src/table/define/option";
import {
  flag,
  integer,
  optional,
  orElse,
  parsed,
  shortText,
  text,
} from "../../src/table/define/option";
import { fightingAs } from "../combat/options";
import { actingInEdition, refuseGiven } from "../options";
import { requireOwnModifiers, sr5Modifiers } from "../sr5/options";
import { requireOwnEffort, wardOption } from "./options";

const MOST_WEEKS = 520;

const warder = actingInEdition({
  classic: { edition: "sr3", ratings: ["magic", "willpower"] },
  sr5: {
    edition: "sr5",
    ratings: ["ritual spellcasting", ...SR5_MAGICIAN],
    tradition: "hermetic",
  },
});

/** It is read only if it is needed, since a ward that the GM places may have no maker. */
const maker: Option<() => Character> = {
  ...warder,
  read: (given, game, name) => () => warder.read(given, game, name),
};

const raise = command({
  name: "raise",
  description: "Raise a ward here, which stops spirits, astral forms and active foci",
  options: {
    name: shortText("What to call it, such as Safehouse"),
    force: integer("The ward's Force", 1, LIMITS.rating),
    reagents: optional(
      integer(
        "SR5: drams to spend in all. It takes Force drams, and each extra Force drams lowers the Drain by 1",
        1,
        1_000,
      ),
    ),
    permanent: flag("Make it permanent, which costs Karma equal to its Force"),
    weeks: optional(
      integer("GM: it stands for this many weeks, and nothing is rolled", 1, MOST_WEEKS),
    ),
    hidden: flag("GM: keep it from the players until you show it"),
    ...sr5Modifiers,
    as: maker,
  },
  run({ game, given }, { as: findMaker, weeks, ...input }) {
    if (input.hidden) requireGm(game, "hide a ward");
    if (weeks === undefined) {
      const mage = findMaker();
      requireOwnModifiers(mage, input);
      return raisingCard(raiseWard(game, mage, input));
    }
    requireGm(game, "set a ward's weeks with no roll");
    const { reagents, bonus, tnMod, edge } = input;
    refuseGiven(
      { reagents, bonus, tnMod, edge },
      "has no effect together with weeks:, which rolls no dice",
    );
    const mage = given.as === undefined ? undefined : findMaker();
    return placedWardCard(placeWard(game, mage, { ...input, weeks }));
  },
});

const pass = command({
  name: "pass",
  description: "Force your way through a ward without breaking it",
  meetsSeen: true,
  options: {
    ward: wardOption("Which ward"),
    bring: orElse(
      [],
      parsed(
        text("SR5: the companions, foci or spells that your net hits bring first", 400),
        (typed) => [
          ...new Set(
            typed
              .split(/[,;\n，]/)
              .map((name) => name.trim())
              .filter(Boolean),
          ),
        ],
      ),
    ),
    ...sr5Modifiers,
    as: fightingAs,
  },
  run({ game }, { ward, as: who, bring, ...effort }) {
    requireOwnEffort(game, who, effort);
    return passageCard(passWard(game, who, ward, { ...effort, bring: [...bring] }));
  },
});

const remove = command({
  name: "remove",
  description: "Take down a ward of your own, or as the GM any ward",
  options: { ward: wardOption("Which ward") },
  run({ game }, { ward }) {
    if (!plays(game, makerOf(game, ward)))
      refuse(
        `Only its maker's player or the GM can take ${nameOf(ward)} down. Anyone else must attack it.`,
      );
    game.concealIf(ward.ward.isVeiled);
    removeWard(game, ward);
    return { title: `The ward ${nameOf(ward)} is taken down`, tone: "plain" };
  },
});

export const ward: Group = {
  name: "ward",
  description: "Astral barriers: raise one, pass through one or take one down",
  subcommands: [raise, pass, remove],
};
