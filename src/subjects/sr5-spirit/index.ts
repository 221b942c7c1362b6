import { bold } from "../../cards/markup";
import { setSr5 } from "../../editions/sr5/actions/edge";
import { sr5Profile } from "../../editions/sr5/cards/spirit";
import { requireBindingRoom } from "../../editions/sr5/rules/limits";
import { sr5Powers } from "../../editions/sr5/rules/powers";
import { isBound, sr5Ratings } from "../../editions/sr5/rules/spirit";
import { attributesOf, sr5TypeOf } from "../../editions/sr5/rules/stat-block";
import { sr5Tracks } from "../../editions/sr5/sheet";
import { followsOf } from "../../editions/sr5/state";
import { removeSpirit } from "../../game/roster/spirits";
import type { Subject } from "../../game/rulebook";
import { typeName } from "../../rules/magic/own-types";
import { nameOf } from "../../rules/secrets";

/** SR5's ten types of spirit: summoning, binding and banishing them. */
export const sr5SpiritRules = {
  kinds: {
    spirit: {
      name: "spirit",
      limit: null,
      edition: () => "sr5",
      tracks: (spirit) => sr5Tracks(attributesOf(spirit, spirit.force)),
      ratings: sr5Ratings,
      powers: (spirit) => sr5Powers(spirit, sr5TypeOf(spirit)),
      aids: () => ({}),
      profile: sr5Profile,
      leaveLabel: () => "Let it depart",
      requireRoom(play, master, servants, { hasTerm }) {
        if (!hasTerm) requireBindingRoom(play, master, servants);
      },
      describe(spirit) {
        const type = typeName(spirit);
        return followsOf(type) ? `spirit of ${type}` : `${type ?? ""} spirit`.trim();
      },
      leavesWithSun: (spirit) => !isBound(spirit),
      bond: (spirit) => (isBound(spirit) ? undefined : ["unbound", ", serving"]),
    },
  },
  reactions: {
    "spirit-added"(game, { spirit }) {
      if (spirit.kind === "spirit" && spirit.state === "bound") setSr5(game, spirit, {});
    },
    "left-to-itself"(game, event) {
      const spirit = game.spirits.find(event.spirit.id);
      if (spirit?.kind !== "spirit" || spirit.state !== "uncontrolled") return;
      game.report(spirit, [`${bold(nameOf(spirit))} departs to the metaplanes.`]);
      removeSpirit(game, spirit, "departed");
    },
  },
} satisfies Subject;
