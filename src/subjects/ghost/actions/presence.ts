import type { Presence } from "../../../game/beings/presence";
import type { Game } from "../../../game/game";
import { spellsSlot } from "../../../rules/magic/spells";
import type { Spirit } from "../../../rules/magic/spirit";
import { clickable } from "../../../rules/refusal";
import { weaponsSlot } from "../../../rules/sheet/weapons";
import { isInOwnCorpse, quicknessPoints } from "../rules/ratings";
import { ghostOf } from "../state";
import { ratingsToRoll } from "./roll";

const NO_QUICKNESS = `cannot move its body until it puts a point into Quickness, with ${clickable("/ghost quickness")}.`;
const NOT_YIELDED = "does not control its summoner's body, and can only speak and work magic.";
const IN_AN_ITEM = "is in an item, from which it can speak and work magic, but not attack.";

/** What a Ghost has for a body, and what that lets it do. */
export function ghostPresence(game: Game, spirit: Spirit): Presence {
  const { vessel } = ghostOf(spirit);
  const [host, sheet, deceased] = [spirit.hostId, spirit.sheetId, spirit.deceasedId].map((id) =>
    game.characters.find(id),
  );
  const mind = {
    hasSkills: true,
    ratings: (wanted: readonly string[]) => ratingsToRoll(game, spirit, wanted),
    spells: deceased && spellsSlot.of(deceased),
  };
  if (vessel?.kind === "item") return { ...mind, body: "vessel", bars: { attack: IN_AN_ITEM } };
  if (vessel?.kind === "self" && !vessel.yielded)
    return {
      ...mind,
      body: "none",
      lodgesIn: host,
      bars: { attack: NOT_YIELDED, place: NOT_YIELDED },
    };
  const body = vessel?.kind === "body" ? "vessel" : vessel && host;
  if (!body) return { ...mind, body: "none" };

  const owners = [spirit, sheet, isInOwnCorpse(spirit) ? deceased : undefined];
  const weapons = owners.flatMap((owner) => (owner ? weaponsSlot.of(owner) : []));
  return {
    ...mind,
    body,
    weapons,
    bars: quicknessPoints(spirit) > 0 ? {} : { attack: NO_QUICKNESS },
  };
}
