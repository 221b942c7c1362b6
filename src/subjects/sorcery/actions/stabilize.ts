import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { Combatant } from "../../combat/state";
import { startBleeding } from "../../healing/actions/bleeding";
import { stabilize } from "../../healing/actions/recovery";
import type { SustainedSpell } from "../state";
import { fleshOf } from "./subjects";

/** The patient of a Stabilize that ends before it is permanent bleeds again. */
export const stanchedEffect: EffectKind = {
  name: "stanched",
  isUnfelt: true,
  note: () => null,
  ended(game, { target }) {
    const patient = fleshOf(game, target);
    if (patient) startBleeding(game, patient);
    return [];
  },
};

/** `spell` is null if there is nothing left to sustain. */
export function stanch(game: Game, target: Combatant, spell: SustainedSpell | null): void {
  const patient = fleshOf(game, target);
  if (patient) stabilize(game, patient);
  if (!spell) return;
  const { source } = placed(game, spell);
  addEffect(game, stanchedEffect, { source, target, name: spell.name, changes: [], parent: spell });
}
