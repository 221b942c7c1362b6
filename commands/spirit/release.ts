import type { Card } from "../../src/cards/card";
import { companionsOf, removeSpirit, setLoose } from "../../src/game/roster/spirits";
import type { Spirit } from "../../src/rules/magic/spirit";
import { isDeclaredFree } from "../../src/rules/magic/spirit";
import { nameOf } from "../../src/rules/secrets";
import { dismiss } from "../../src/subjects/ghost/actions/dismiss";
import { namesOf } from "../../src/subjects/parasite/cards/fight";
import { command } from "../../src/table/define/command";
import { flag } from "../../src/table/define/option";
import { dismissedCard } from "../ghost/offers";
import { ownSpirit, refuseGiven } from "../options";

export const release = command({
  name: "release",
  description: "Let a spirit go, and take it off the roster",
  options: {
    spirit: ownSpirit("Which spirit"),
    group: flag("Also release the Parasites that were summoned with it"),
  },
  run({ game }, { spirit, group }) {
    if (spirit.kind !== "parasite") refuseGiven({ group }, "is for Parasites");
    if (isDeclaredFree(spirit) && spirit.state === "bound")
      return {
        title: `${nameOf(setLoose(game, spirit))} is released, and free again`,
        tone: "plain",
      };
    // A ghost may want to stay, and only the GM can take that chance from it.
    if (spirit.kind === "ghost" && spirit.state !== "free" && !game.member.isGm)
      return dismissedCard(game, dismiss(game, spirit, undefined));
    const others = companionsOf(game, spirit);
    const released = group ? [spirit, ...others] : [spirit];
    for (const one of released) removeSpirit(game, one, "released");
    return releasedCard(released, group ? [] : others);
  },
});

function releasedCard(released: Spirit[], left: Spirit[]): Card {
  return {
    title: `${namesOf(released)} ${released.length > 1 ? "are" : "is"} released`,
    tone: "plain",
    notes: [
      left.length > 0 &&
        `Its group still has ${left.length}, and keeps its place among the Major spirits.`,
    ],
    shortcuts: left.slice(0, 1).map(({ name }) => ({
      label: "Release the rest",
      command: "spirit release",
      options: { spirit: name, group: true },
      once: true,
    })),
  };
}
