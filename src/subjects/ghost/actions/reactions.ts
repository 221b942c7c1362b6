import { bold } from "../../../cards/markup";
import { CLASSIC_TRACKS } from "../../../editions/classic/sheet";
import { reportFall } from "../../../game/beings/harm";
import type { Game, Reactions } from "../../../game/game";
import { deleteCharacter } from "../../../game/roster/characters";
import { removeSpirit } from "../../../game/roster/spirits";
import type { Spirit } from "../../../rules/magic/spirit";
import { isFreeSpirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { freshCorpse, type Vessel } from "../state";
import { castAdrift } from "./afterlife";
import { askWish } from "./dismiss";
import { collectDrain } from "./drain";
import { ghostFall } from "./harm";
import { changeGhost } from "./rows";
import { corpseOf } from "./vessel";

/** The `type` of a ghost that is added by hand may name its vessel. */
function vesselByType({ type, masterId }: Spirit): Vessel | null {
  if (type === "body") return freshCorpse(null);
  if (type === "item") return { kind: "item", name: null };
  return type === "self" && masterId ? { kind: "self", owed: null, yielded: false } : null;
}

/** A ghost is forced out of its vessel, and a summoner that it leaves faces the Drain. */
function expel(game: Game, spirit: Spirit): void {
  collectDrain(game, spirit);
  castAdrift(game, spirit);
}

function ghostsWhere(game: Game, match: Partial<Spirit>): Spirit[] {
  return game.spirits.where({ ...match, kind: "ghost" });
}

export const ghostReactions: Reactions = {
  "spirit-added"(game, { spirit }) {
    const vessel = spirit.kind === "ghost" && vesselByType(spirit);
    if (!vessel) return;
    const hostId = vessel.kind === "self" ? spirit.masterId : null;
    game.spirits.update(spirit.id, { type: null, hostId });
    changeGhost(game, spirit, { vessel, anchored: true });
  },
  "past-saving"(game, { character }) {
    for (const spirit of ghostsWhere(game, { hostId: character.id })) {
      game.spirits.update(spirit.id, { hostId: null });
      const vessel = corpseOf(character.hidden ? "a stranger" : character.name, character.ratings);
      changeGhost(game, spirit, { vessel, quickness: 0 });
      game.report(spirit, [`${bold(nameOf(spirit))} is left in ${nameOf(character)}'s corpse.`]);
    }
    for (const spirit of ghostsWhere(game, { sheetId: character.id })) {
      removeSpirit(game, spirit, "destroyed");
      game.report(spirit, [`${bold(nameOf(spirit))} dissipates.`]);
    }
  },
  // Drain is suffered on a Ghost's sheet, and can fill the track that the two share.
  wounded(game, { character }) {
    for (const ghost of ghostsWhere(game, { sheetId: character.id }))
      if (ghost.physical >= CLASSIC_TRACKS.sizes.physical)
        reportFall(game, ghost, ghostFall(game, ghost));
  },
  "character-deleted"(game, { hosted }) {
    for (const spirit of hosted)
      if (spirit.kind === "ghost" && game.spirits.find(spirit.id)) castAdrift(game, spirit);
  },
  "drawn-out"(game, { spirit }) {
    if (spirit.kind === "ghost") expel(game, spirit);
  },
  "left-to-itself"(game, { spirit }) {
    if (spirit.kind === "ghost") askWish(game, spirit);
  },
  // A free spirit that is driven off comes back, but not into its summoner.
  disrupted(game, event) {
    const spirit = game.spirits.find(event.spirit.id);
    if (spirit?.kind === "ghost" && spirit.hostId !== null && isFreeSpirit(spirit))
      expel(game, spirit);
  },
  "spirit-gone"(game, { spirit }) {
    if (spirit.kind !== "ghost") return;
    collectDrain(game, spirit);
    const sheet = game.characters.find(spirit.sheetId);
    // A dead sheet stays, as any does, for whatever its death has set going.
    if (sheet?.diedAt === null) deleteCharacter(game, sheet);
  },
};
