import type { Die } from "../../../dice/cortex";
import { refuseAbove } from "../../../rules/limits";
import type { Play } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import type { Asset } from "../../../store/tables/assets";
import { matching, stillShort } from "../../../text/names";
import { count, fold, listOf, titleCase } from "../../../text/words";
import { CORTEX_LIMITS, type CortexSheet } from "../state";
import type { Attempt } from "./attempt";
import { DRAIN, type Metamagic, POWERS, taskMetamagics } from "./metamagic";
import { named, requirePoolName, sameAs, traditionTrait } from "./sheet";

export const SERVICES_SLOT = "Services";
const MAGIC_TRAITS = /^(magic|sorcery|spellcasting|conjuring|summoning|enchanting|alchemy)$/i;

type TaskPurpose = Pick<Attempt, "metamagics" | "asset" | "complication" | "trigger" | "summon">;

/** Refuses metamagics that do not go with each other, or with what the roll is to make. */
export function requireOneTask({ metamagics, asset, complication, trigger }: TaskPurpose): void {
  const tasks = taskMetamagics(metamagics);
  if (tasks.length > 1)
    refuse(`${listOf(tasks)} are for different tasks. Only Centering goes with another metamagic.`);
  const [task] = tasks;
  if (asset && complication) refuse("One effect die makes an asset or a complication, not both.");
  if (task === "Anchoring" && (asset || complication))
    refuse("An anchored spell does nothing until it is triggered. Name it with label:.");
  if (trigger && task !== "Anchoring") refuse("A trigger: needs metamagic:Anchoring.");
  if (complication && task && POWERS[task].makes && task !== "Geomancy")
    refuse(`${task} is for an asset, not a complication.`);
  for (const name of [asset, complication]) if (name) requirePoolName(name);
}

/** What some metamagics need of the sheet or of the pool. */
export function requireMeans(
  play: Play,
  who: string,
  sheet: CortexSheet,
  { metamagics, pool }: { metamagics: Metamagic[]; pool: Die[] },
): void {
  if (metamagics.includes("Channeling") && !traditionTrait(sheet)?.tradition.invoking) {
    play.forbid(
      "Channeling's need for an invoking tradition",
      `Channeling needs an invoking tradition, and ${who} follows none. See ${clickable("/cortex tradition")} invoking:.`,
    );
  }
  // A bare die may be the Magic die, for all that the sheet can tell.
  const lacksMagic = !named(pool, "Magic") && !named(pool, "");
  if (metamagics.includes("Apotropaic Magic") && lacksMagic) {
    play.forbid(
      "Apotropaic Magic's need for the Magic die",
      "Apotropaic Magic goes with the Magic die. Put Magic in the pool.",
    );
  }
}

/** The tradition's own name for a type of spirit that it can summon. */
export function summonable(play: Play, who: string, sheet: CortexSheet, typed: string): string {
  const spirits = traditionTrait(sheet)?.tradition.spirits ?? [];
  const [type, ...others] = matching(spirits, typed, String);
  if (type !== undefined && others.length === 0) return type;
  play.forbid(
    "the tradition's spirit types",
    spirits.length > 0
      ? `${who}'s tradition summons spirits of ${listOf(spirits)}, not “${typed}”.`
      : `${who} has no tradition that summons spirits. See ${clickable("/cortex tradition")} spirits:.`,
  );
  return typed;
}

export function requireDispellable(play: Play, asset: Asset, metamagics: Metamagic[]): void {
  if (asset.source === "Geomancy" && !metamagics.includes("Geomancy")) {
    play.forbid(
      "the rule that only Geomancy undoes Geomancy",
      `${asset.name} was made with Geomancy, and only a roll with metamagic:Geomancy and dispel: can undo it.`,
    );
  }
}

/** The slots asked for, and those that Centering and a summoning bring with them. */
export function slotsFor(typed: readonly string[], { metamagics, summon }: TaskPurpose): string[] {
  const slots = typed.map(
    (name) => [DRAIN, SERVICES_SLOT].find(sameAs(name)) ?? stillShort(titleCase(fold(name))),
  );
  if (metamagics.includes("Centering")) slots.push(DRAIN);
  if (summon) slots.push(SERVICES_SLOT);
  const distinct = [...new Set(slots)];
  refuseAbove(CORTEX_LIMITS.slots, distinct.length, "The number of slots");
  return distinct;
}

/** The total takes two dice, the effect one and each slot one. Only what is left can be bought. */
export function requireDiceToBuy({ pool, slots, bought }: Attempt): void {
  const needed = 2 + bought.total + (bought.effect > 0 ? 1 + slots.length + bought.effect : 0);
  if (bought.total + bought.effect > 0 && needed > pool.length)
    refuse(
      `Those extra dice need a pool of ${needed}, and this one has ${pool.length}. Buy fewer.`,
    );
}

export function requirePoints(play: Play, who: string, sheet: CortexSheet, cost: number): void {
  if (cost > sheet.points) {
    play.forbid(
      "the cost in Edge Points",
      `This costs ${count(cost, "Edge Point")}, and ${who} has ${sheet.points || "none"}. They are kept with ${clickable("/cortex points")}.`,
    );
  }
}

/** Whether the roll itself shows that its task is a magical one. */
export function showsMagic(
  sheet: CortexSheet,
  attempt: Pick<Attempt, "pool" | "metamagics" | "mentor" | "summon" | "slots">,
): boolean {
  const { pool, metamagics, mentor, summon, slots } = attempt;
  if (metamagics.length > 0 || mentor || summon || slots.includes(DRAIN)) return true;
  return pool.some(({ name }) => name === traditionTrait(sheet)?.name || MAGIC_TRAITS.test(name));
}
