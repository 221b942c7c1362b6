import type { Ward } from "../../src/rules/records/site";
import { refuse } from "../../src/rules/refusal";
import { type AssaultInput, assaultWard } from "../../src/subjects/astral/actions/assault";
import { assaultCard } from "../../src/subjects/astral/cards/wards";
import type { Combatant } from "../../src/subjects/combat/state";
import type { Command } from "../../src/table/define/command";
import { inPhase } from "../combat/attack";
import { requireOwnEffort, wardMeant, wardNames } from "./options";

/** The options of `/attack` that mean something against a ward. */
const AT_A_WARD = [
  "target",
  "as",
  "with",
  "pool",
  "damage",
  "limit",
  "bonus",
  "tn-mod",
  "edge",
  "melee",
  "when",
];

class WardTarget {
  constructor(readonly ward: Ward) {}
}

/** Makes `/attack` take a ward as its target too. */
export function orAtWard(attack: Command): Command {
  const { target } = attack.options;
  if (!target) throw new Error("An attack has no target");
  return {
    ...attack,
    options: {
      ...attack.options,
      target: {
        ...target,
        suggest: (game) => [...(target.suggest?.(game) ?? []), ...wardNames(game)],
        read(given, game, name) {
          const ward = given === undefined ? undefined : wardMeant(game, String(given));
          return ward ? new WardTarget(ward) : target.read(given, game, name);
        },
      },
    },
    run(context, options) {
      if (!(options.target instanceof WardTarget)) return attack.run(context, options);
      const { game, given } = context;
      const idle = Object.keys(given).find(
        (name) =>
          !AT_A_WARD.includes(name) &&
          given[name] &&
          !(name === "track" && options.track === "physical"),
      );
      if (idle) refuse(`${idle}: does not apply to an attack on a ward. Leave it out.`);
      const { as: by, ...input } = options as unknown as AssaultInput & { as: Combatant };
      requireOwnEffort(game, by, { edge: undefined, ...input });
      return inPhase(game, by, assaultCard(assaultWard(game, by, options.target.ward, input)));
    },
  };
}
