import { editionRules } from "../../../editions";
import { requirePresent } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import { actForSpirit } from "../../../game/rights";
import { addCharacter } from "../../../game/roster/characters";
import type { RosterItem } from "../../../game/roster/lookup";
import { findCharacter, listed, pinned, unusedName } from "../../../game/roster/lookup";
import { LIMITS } from "../../../rules/limits";
import type { Spirit } from "../../../rules/magic/spirit";
import { isCharacter } from "../../../rules/play";
import { clickable } from "../../../rules/refusal";
import { canSee, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { traditionSlot } from "../../../rules/sheet/tradition";
import { matching } from "../../../text/names";
import { clip, fold } from "../../../text/words";
import { livingRatings } from "../rules/ratings";
import { ghostRowsOf, refreshSheet, requireLiving } from "./rows";

/**
 * A ghost magician works on a sheet of its own, made when it first needs one. Every command that
 * takes a character then takes the ghost, with its own foci, wounds and spirits.
 */

/** The character that `as:` names, which may be a ghost. */
export function findActor(game: Game, typed: string): Character {
  const actor = pinned(game, `actor ${typed}`, () => {
    const named = (rows: RosterItem[]) => matching(rows, typed, ({ label }) => label);
    const characters = named(listed(game, game.characters));
    const [ghost, ...others] = named(listed(game, game.spirits, { kind: "ghost" }));
    const isExact = ghost && fold(ghost.label) === fold(typed);
    const isGhost = ghost && others.length === 0 && (characters.length === 0 || isExact);
    return isGhost ? game.spirits.get(ghost.id) : findCharacter(game, typed);
  });
  return isCharacter(actor) ? actor : sheetOfGhost(game, actor);
}

/** The ghost that walks in a dead character's place, if the member can see one. */
export function ghostOfTheDead(game: Game, { id, diedAt }: Character): Spirit | undefined {
  if (diedAt === null) return undefined;
  return game.spirits.where({ deceasedId: id }).find((ghost) => canSee(game.member, ghost));
}

/**
 * The sheet to act with. The dead work magic only as ghosts, and a ghost at its current ratings.
 * `needs` are those that the command will read.
 */
export function actingSheet(
  game: Game,
  character: Character,
  { worksMagic = false, needs = [] as readonly string[] } = {},
): Character {
  const risen = worksMagic && ghostOfTheDead(game, character);
  const sheet = risen ? sheetOfGhost(game, risen) : character;
  const [ghost] = game.spirits.where({ sheetId: sheet.id });
  if (!ghost) return sheet;
  if (worksMagic) requirePresent(game, ghost);
  const host = game.characters.find(ghost.hostId);
  if (host && needs.includes("magic")) game.play.ratings(host, ["essence"]);
  return refreshSheet(game, ghost) ?? sheet;
}

export function sheetOfGhost(game: Game, ghost: Spirit): Character {
  actForSpirit(game, game.involve(ghost));
  return refreshSheet(game, ghost) ?? makeSheet(game, ghost);
}

function makeSheet(game: Game, ghost: Spirit): Character {
  if (requireLiving(game, ghost, ["magic"]).magic === 0) {
    game.play.forbid(
      "the need to have been a magician",
      `${nameOf(ghost)} had no Magic in life. If it did, say so with ${clickable("/ghost set")}.`,
    );
  }
  const deceased = game.characters.find(ghost.deceasedId);
  const name = `${clip(deceased?.name ?? ghost.name, LIMITS.name - 8)} (ghost)`;
  const sheet = {
    name: unusedName(game, name, ghost.hidden),
    ownerId: deceased?.ownerId ?? null,
    hidden: ghost.hidden,
    seen: ghost.seen,
    edition: deceased && editionRules(deceased).hasTracks ? deceased.edition : "sr1",
    details: deceased ? traditionSlot.holding(traditionSlot.of(deceased)) : {},
    tradition: deceased?.tradition ?? null,
    totem: deceased?.totem ?? null,
    totemBonuses: deceased?.totemBonuses ?? {},
    ratings: livingRatings(ghostRowsOf(game, ghost)),
    stun: ghost.stun,
    physical: ghost.physical,
  } as const;
  // Kept, so that a question about its roll still has someone to ask once the roll is taken back.
  return game.keep(() => {
    const made = addCharacter(game, sheet);
    return refreshSheet(game, game.spirits.update(ghost.id, { sheetId: made.id })) ?? made;
  });
}
