import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { everyName, rosterLabel } from "../../src/game/roster/lookup";
import { isDualNatured } from "../../src/rules/magic/planes";
import { isCharacter } from "../../src/rules/play";
import { type AssensingTarget, assense } from "../../src/subjects/astral/actions/assense";
import { assensingCard } from "../../src/subjects/astral/cards/assensing";
import { command } from "../../src/table/define/command";
import { flag, type Option } from "../../src/table/define/option";
import { fold } from "../../src/text/words";
import { anyone, fightingAs } from "../combat/options";
import { stepsFor, withSteps } from "../next-steps/step";
import { sr5Modifiers } from "../sr5/options";
import { requireOwnEffort, wardMeant, wardNames } from "./options";

const being = anyone("A character, a spirit, a ward, or `here` for the place");

const target: Option<AssensingTarget> = {
  ...being,
  suggest: (game) => ["here", ...(being.suggest?.(game) ?? []), ...wardNames(game)],
  read(given, game, name) {
    const typed = String(given);
    if (fold(typed) === "here" && !everyName(game).some((one) => fold(one) === "here"))
      return "here";
    return wardMeant(game, typed) ?? being.read(given, game, name);
  },
};

function labelOf(game: Game, looked: AssensingTarget): string | undefined {
  if (looked === "here") return looked;
  return looked.tag === "site" ? looked.name : rosterLabel(game, looked);
}

export const assenseCommand = command({
  name: "assense",
  description: "Read an aura, a ward or this place, and learn what your successes have earned",
  meetsSeen: true,
  options: {
    target,
    secret: flag("Show what you learn only to you and the GM"),
    ...sr5Modifiers,
    as: fightingAs,
  },
  run({ game }, { target, secret, as: who, ...effort }) {
    game.concealIf(secret);
    requireOwnEffort(game, who, effort);
    const result = assense(game, who, target, effort);
    const step = (label: string, name: string, options: object) => {
      const shortcut = stepsFor(game, who, "as")(label, name);
      return { ...shortcut, options: { ...shortcut.options, ...options } };
    };
    const { plane, body } = beingOf(game, who);
    const isPerceiving =
      isCharacter(who) && body.sort === "own" && plane === "dual" && !isDualNatured(who);
    return withSteps(assensingCard(result), [
      result.earned.next !== undefined &&
        step("Look again", "assense", {
          target: labelOf(game, target),
          secret: secret || undefined,
        }),
      isPerceiving && step("Stop perceiving", "combat form", { to: "physical" }),
    ]);
  },
});
