import { focusText } from "../../src/cards/roster/character";
import { setFocus } from "../../src/game/roster/characters";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { PURPOSE_NAMES, parsePurpose } from "../../src/rules/sheet/focus";
import { command } from "../../src/table/define/command";
import {
  flag,
  integer,
  optional,
  shortText,
  suggesting,
  yesOrNo,
} from "../../src/table/define/option";
import { fold } from "../../src/text/words";
import { BESIDE_REMOVE, refuseGiven, sheetAs, usualCharacter } from "../options";

export const focus = command({
  name: "focus",
  description: "Add, change, switch on or off, or remove a focus",
  options: {
    name: suggesting(
      shortText("The focus's name"),
      (game) => usualCharacter(game)?.foci.map(({ name }) => name) ?? [],
    ),
    rating: optional(integer("Its rating", 1, LIMITS.rating)),
    helps: optional(
      suggesting(
        shortText(
          "What it helps with: rabbit, fire, combat spells, sustaining health; all; or other",
        ),
        () => PURPOSE_NAMES,
      ),
    ),
    active: optional(yesOrNo("Whether it is switched on; a new one is")),
    remove: flag("Take it off the sheet"),
    as: sheetAs(undefined, { worksMagic: true }),
  },
  run({ game }, { as: character, name, rating, helps: typed, active, remove }) {
    const helps = typed ? parsePurpose(typed, character.edition) : undefined;
    const old = character.foci.find((other) => fold(other.name) === fold(name));
    if (remove) {
      refuseGiven({ rating, helps, active }, BESIDE_REMOVE);
      setFocus(
        game,
        character,
        old?.name ?? refuse(`${nameOf(character)} has no focus called “${name}”.`),
        null,
      );
      return { title: `${nameOf(character)} parts with ${old?.name}`, tone: "plain" };
    }
    if (old?.ruined)
      game.play.forbid(
        "the focus's ruin",
        `${old.name} is ruined for good. It can only be removed.`,
      );
    const changed = {
      name: old?.name ?? name,
      rating:
        rating ??
        old?.rating ??
        refuse(`${nameOf(character)} has no focus called “${name}”. To add it, give its rating:.`),
      use: helps?.use ?? old?.use ?? "other",
      type: helps?.type ?? old?.type ?? "",
      active: active ?? old?.active ?? true,
      ruined: false,
    };
    setFocus(game, character, name, changed);
    return {
      title: `${nameOf(character)}'s focus is ${old ? "changed" : "bonded"}`,
      tone: "plain",
      lines: [focusText(changed)],
      notes: [
        changed.use === "sustaining" &&
          changed.active &&
          (changed.type
            ? "While it is switched on and empty, it sustains the next matching spell that you cast, up to its own Force."
            : "Say what it holds, such as helps:sustaining health, or in SR1 and SR3 helps:sustaining Armor."),
        changed.use === "other" &&
          "It adds no dice. Say what it helps with, such as helps:fire, or helps:all for a power focus.",
      ],
    };
  },
});
