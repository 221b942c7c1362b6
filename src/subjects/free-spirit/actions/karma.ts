import type { Ritual } from "../../../cards/clock";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import { requireAlive } from "../../../game/beings/health";
import { readyToAct } from "../../../game/beings/readiness";
import { requirePresent } from "../../../game/conjuring/disruption";
import { holdRitual } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { pay } from "../../../game/roster/characters";
import { setDetailsOf } from "../../../game/roster/who";
import { requireFunds } from "../../../rules/magic/costs";
import type { Spirit } from "../../../rules/magic/spirit";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";
import { KARMA_DRAIN, powersOf, SPIRIT_PACT } from "../rules/powers";
import { requireCopy } from "./copies";

export const PASSAGES = ["ritual", "pact", "energy drain"] as const;
type Passage = (typeof PASSAGES)[number];

export interface Gift {
  giver: Character;
  spirit: Spirit;
  karma: number;
  by: Passage;
  ritual: Ritual | null;
}

export function giveKarma(
  game: Game,
  giver: Character,
  before: Spirit,
  karma: number,
  by: Passage,
): Gift {
  requirePresent(game, before);
  if (by === "energy drain") requireAlive(giver);
  else readyToAct(game, giver);
  if (by === "ritual") requireCopy(game, giver, before);
  else requirePower(game, before, by === "pact" ? SPIRIT_PACT : KARMA_DRAIN);
  requireFunds(game.play, giver, { karma });
  if (by === "energy drain" && !game.member.isGm) requireApproval(game, giver, before, karma);

  const free = freeOf(before);
  return {
    giver: pay(game, giver, { karma }),
    spirit: setDetailsOf(game, before, freeSlot.holding({ ...free, karma: free.karma + karma })),
    karma,
    by,
    ritual: by === "ritual" ? holdRitual(game, giver, karma * HOUR) : null,
  };
}

function requirePower(game: Game, spirit: Spirit, power: string): void {
  if (powersOf(freeOf(spirit)).includes(power)) return;
  game.play.forbid(
    `the need for ${power}`,
    `${nameOf(spirit)} lacks the power ${power}. The Karma can pass by the ritual instead.`,
  );
}

function requireApproval(game: Game, victim: Character, spirit: Spirit, karma: number): void {
  const approved = game.play.ask({
    name: "energy drain",
    of: "gm",
    title: "The GM decides",
    prompt: `May ${nameOf(spirit)} drain ${karma} Karma from ${nameOf(victim)}?`,
    buttons: [
      { label: "Allow", answer: true },
      { label: "Deny", answer: false },
    ],
  });
  if (!approved) refuse("The GM does not allow the Energy Drain.");
}
