import { beingOf } from "../../../game/beings/being";
import { helplessness } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { AttackStyle } from "../../../rules/harm/blow";
import { attackTopics } from "../../../rules/rolls/topics";
import type { Combatant } from "../state";
import type { Attack } from "./attack";
/** What the attacker's test is about, in either edition. */
export function attackDraft(
  game: Game,
  { label, by, pool, style, about = [] }: Attack,
  target: Combatant | undefined,
) {
  return {
    label,
    by: beingOf(game, by).roller,
    pool,
    about: [...about, ...attackTopics(style)],
    against: target,
    isMagical: style === "astral",
    isPhysical: style === "melee" || style === "ranged",
  };
}

/** What the defender's test is about, in either edition. */
export function defenseDraft(game: Game, who: Combatant, style: AttackStyle, about: string[] = []) {
  return {
    label: "Defense",
    by: beingOf(game, who).roller,
    about: ["defense", `${style} attacks`, ...about],
    isDefense: true,
    isMagical: style === "astral",
  };
}

/** A being that may not fight can neither dodge nor strike back. */
export function canDefend(game: Game, who: Combatant): boolean {
  const being = beingOf(game, who);
  return (
    being.isStanding && !helplessness(game, being) && !(being.isEmbodied && being.barFrom("attack"))
  );
}
