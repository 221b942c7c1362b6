import { z } from "zod";
import type { Sr5Roll } from "../../../dice/roll";
import { refreshEdge, setSr5 } from "../../../editions/sr5/actions/edge";
import type { Free } from "../../../editions/sr5/free-state";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import { isBound, sr5Of } from "../../../editions/sr5/rules/spirit";
import { disrupt } from "../../../game/conjuring/disruption";
import type { Game, Reactions } from "../../../game/game";
import { closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import { fitWounds, removeSpirit, setLoose } from "../../../game/roster/spirits";
import { setDetailsOf } from "../../../game/roster/who";
import { isDeclaredFree, isFree, type Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { rollFreedom, type SpiritPast } from "../rules/freedom";
import { offerPowers } from "./growth";

/** When one action looses more than this, the rest wait without a message each. */
const MOST_POSTED = 3;

/** The GM decides whether an uncontrolled spirit goes free. A dead master's has `orphanOffer` instead. */
export const freedomOffer: OfferKind<{ quiet: boolean }> = {
  name: "freedom",
  data: z.object({ quiet: z.boolean() }),
};

export interface Liberation {
  spirit: Spirit;
  /** For its new powers. */
  offer: Offer | null;
}

type Grant = Partial<Pick<Free, "edge" | "karma">>;

/** Makes a spirit a free one, without touching any master that it has. */
function endow(game: Game, before: Spirit, grant: Grant): Liberation {
  const free = freeOf(before);
  const { edge = free.edge, karma = free.karma } = grant;
  const spirit = setDetailsOf(game, before, freeSlot.holding({ ...free, edge, karma }));
  return { spirit: fitWounds(game, spirit), offer: offerPowers(game, spirit) };
}

function goFree(game: Game, before: Spirit, grant: Grant): Liberation {
  const spirit = setLoose(game, before, "free");
  if (sr5Of(spirit).edgeSpent > 0) refreshEdge(game, spirit);
  // Its return has become a secret.
  if (spirit.disruptedUntil !== null) disrupt(game, spirit, spirit.disruptedUntil);
  return endow(game, spirit, grant);
}

function requireMasterless(game: Game, spirit: Spirit): void {
  if (spirit.state !== "bound") return;
  game.play.forbid(
    "the need to be uncontrolled",
    `${nameOf(spirit)} still has a master, and only an uncontrolled spirit can go free.`,
  );
}

export function testFreedom(
  game: Game,
  spirit: Spirit,
  past: SpiritPast,
): Liberation & { roll: Sr5Roll } {
  if (isFree(spirit)) refuse(`${nameOf(spirit)} is a free spirit already.`);
  requireMasterless(game, spirit);
  const { roll, edge } = rollFreedom(game.play, spirit, past);
  if (edge === null) return { roll, spirit: removeSpirit(game, spirit, "departed"), offer: null };
  return { roll, ...goFree(game, spirit, { edge }) };
}

/** If the spirit is free already, this corrects its Edge or Karma. */
export function declareFree(game: Game, spirit: Spirit, grant: Grant): Liberation {
  if (isDeclaredFree(spirit) && grant.edge === undefined && grant.karma === undefined)
    refuse(`${nameOf(spirit)} is a free spirit already. To correct it, give edge: or karma:.`);
  if (isFree(spirit)) return endow(game, spirit, grant);
  requireMasterless(game, spirit);
  return goFree(game, spirit, grant);
}

export const freedomReactions: Reactions = {
  "spirit-added"(game, { spirit, isFree }) {
    if (isFree) (spirit.masterId === null ? goFree : endow)(game, spirit, {});
  },
  uncontrolled(game, event) {
    const spirit = game.spirits.find(event.spirit.id);
    if (spirit?.state !== "uncontrolled") return;
    if (event.wasBound) setSr5(game, spirit, { bound: isBound({ ...spirit, state: "bound" }) });
    closeOffers(game, freedomOffer, { spiritId: spirit.id });
    if (event.orphaned) return;
    const { hidden } = spirit;
    const posted = game.offers.count({ kind: freedomOffer.name, entryId: game.entryId, hidden });
    openOffer(game, freedomOffer, {
      waitsOn: "gm",
      spirit,
      data: { quiet: posted >= MOST_POSTED },
    });
  },
};
