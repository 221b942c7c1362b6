import { setTradition } from "../../src/game/roster/characters";
import { requireFreeName } from "../../src/game/roster/lookup";
import { characterCard } from "../../src/game/roster/sheets";
import { ownTypeNames } from "../../src/game/roster/spirit-types";
import { SR5_TYPES } from "../../src/rules/magic/domains";
import { refuse } from "../../src/rules/refusal";
import { REROLL_HABITS } from "../../src/rules/sheet/character";
import { parseTotem } from "../../src/rules/sheet/totem";
import {
  parseDrainAttributes,
  parseSpiritTypes,
  TRADITION_NAMES,
} from "../../src/rules/sheet/tradition";
import { adoptTradition } from "../../src/subjects/cortex/actions/sheet";
import { editPowers } from "../../src/subjects/qualities/actions/edit";
import { setTotem } from "../../src/subjects/qualities/actions/totem";
import { command } from "../../src/table/define/command";
import {
  choice,
  optional,
  parsed,
  shortText,
  suggesting,
  text,
} from "../../src/table/define/option";
import { powerSteps } from "../next-steps/powers";
import { withSteps } from "../next-steps/step";
import { sheetAs } from "../options";

export const path = {
  tradition: optional(
    suggesting(shortText("How the character works magic"), () => TRADITION_NAMES),
  ),
  drain: optional(
    parsed(shortText("SR5: the tradition's Drain attributes: wil + int"), parseDrainAttributes),
  ),
  spirits: optional(
    parsed(
      text("SR5: its spirits for combat, detection, health, illusion, manipulation; or any", 500),
      (typed, game) => parseSpiritTypes(typed, ownTypeNames(game, SR5_TYPES)),
    ),
  ),
};
export const totem = optional(
  parsed(text("A totem or mentor, with any spirit bonuses: bear, forest +2", 300), parseTotem),
);

export const edit = command({
  name: "edit",
  description: "Change a name, tradition, totem or powers, or when rerolls are offered",
  options: {
    name: optional(shortText("A new name")),
    ...path,
    totem,
    rerolls: optional(
      choice(
        "When to ask about Karma Pool or Edge: only at a knock-out (after a setback), always or never",
        REROLL_HABITS,
      ),
    ),
    powers: optional(
      text(
        "Qualities and powers to add: Killing Hands, Combat Sense 2. Take one off with: Fear none",
      ),
    ),
    as: sheetAs(),
  },
  run({ game }, { as: character, totem, name, rerolls, powers, ...chosen }) {
    if (
      [totem, name, rerolls, powers, ...Object.values(chosen)].every((value) => value === undefined)
    )
      refuse("Say what to change.");
    if (name) requireFreeName(game, name, character);
    const renamed = setTotem(game, game.characters.update(character.id, { name, rerolls }), totem);
    const edited = setTradition(game, powers ? editPowers(game, renamed, powers) : renamed, chosen);
    const done = chosen.tradition ? adoptTradition(game, edited) : edited;
    return withSteps(characterCard(game, done), powerSteps(game, done));
  },
});
