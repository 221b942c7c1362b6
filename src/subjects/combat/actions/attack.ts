import type { Parts } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import type { Sr5Test } from "../../../editions/sr5/rules/tests";
import { beingOf } from "../../../game/beings/being";
import { targetAt } from "../../../game/beings/forms";
import { lookAt } from "../../../game/beings/onlookers";
import type { Game } from "../../../game/game";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import type { Combatant } from "../state";
import { ATTACK_RULES } from "./attack-rules";
import { commitToPhase } from "./fighters";
import type { Hit, Landing } from "./resist";
import { resistingRating } from "./resist";

/** What weapons, fists, wills, spells and powers all fill in. The blow says which edition resolves it. */
export interface Attack {
  /** The label of the attacker's test. */
  label: string;
  by: Combatant;
  style: AttackStyle;

  pool: Parts;
  /** SR3's target number. By default, 4. */
  tn?: Parts;
  limit?: Sr5Test["limit"];
  edge?: EdgeUse;
  about?: string[];
  damage: Blow;
  /** Added to the defender's dice in SR5, and to their TN in SR3. */
  defense?: Parts;
  /** The pool dice that an SR3 defender avoids it with, if that is settled. */
  dodge?: number;
  /** An SR3 dodge only lessens it. */
  unavoidable?: boolean;
  /** The number of rounds in a burst. */
  rounds?: number;
  /** The Reach of the attacker's weapon. Null leaves Reach out on both sides. */
  reach?: number | null;
}

export interface AttackResult {
  attack: Attack;
  target: Combatant;
  /** The attacker's and the defender's, where they were rolled here. */
  rolls: Roll[];
  /** The attacker's successes less the defender's. */
  net: number;
  /** In SR3 melee a defender who wins has `countered`, and the hit is on the attacker, as a misfire's is. */
  outcome: "miss" | "graze" | "hit" | "countered" | "misfire";
  hit: Hit | null;
}

export type Resolution = Omit<AttackResult, "attack" | "target">;

/** Asks for what the target's sheet lacks now, so that no form comes between the dice. */
export function foreseeDefense(
  game: Game,
  attack: Attack,
  target: Combatant,
  { isDefended = true } = {},
): void {
  const { damage, style } = attack;
  if (isDefended && beingOf(game, target).isStanding)
    ATTACK_RULES[damage.family].foresee(game, attack, target);
  resistingRating(game, target, damage, style);
}

/** The attacker's test, the defender's, resistance and the damage. */
export function makeAttack(game: Game, attack: Attack, target: Combatant): AttackResult {
  foreseeDefense(game, attack, target);
  lookAt(game, attack.by, target);
  const { resolve } = ATTACK_RULES[attack.damage.family];
  return conclude(game, attack, target, resolve(game, attack, target));
}

/** Finishes an attack for which the attacker has already rolled, such as a spell at several targets. */
export function landAttack(
  game: Game,
  attack: Attack,
  target: Combatant,
  successes: number,
): AttackResult {
  const { land } = ATTACK_RULES[attack.damage.family];
  return conclude(game, attack, target, land(game, attack, target, successes));
}

/** Tells every subject of an attack whose dice are done. */
export function conclude(
  game: Game,
  attack: Attack,
  target: Combatant,
  resolution: Resolution,
): AttackResult {
  const { by: attacker, style } = attack;
  const { outcome, hit } = resolution;
  commitToPhase(game, attacker);
  game.happened({
    kind: "attacked",
    attacker,
    target,
    style,
    hit: outcome === "hit",
    isCounter: false,
  });
  if (outcome === "countered" && hit)
    game.happened({
      kind: "attacked",
      attacker: target,
      target: attacker,
      style: style === "will" ? "melee" : style,
      hit: true,
      isCounter: true,
    });
  return { attack, target, ...resolution };
}

/** Armor, the resistance test and the damage, for a blow that can no longer be avoided. */
export function inflict(game: Game, target: Combatant, blow: Blow, landing: Landing = {}): Hit {
  const victim = targetAt(game, target, landing.style === "astral");
  return ATTACK_RULES[blow.family].inflict(game, victim, blow, landing);
}
