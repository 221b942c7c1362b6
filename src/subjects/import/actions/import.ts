import type { Game } from "../../../game/game";
import { actFor, plays, requireGm } from "../../../game/rights";
import { createCharacter, rewriteSheet } from "../../../game/roster/characters";
import { exactlyNamed } from "../../../game/roster/lookup";
import { servantsOf } from "../../../game/roster/spirits";
import { catchUp } from "../../../game/time/clock";
import { EDITION_NAMES, familyOf } from "../../../rules/edition";
import { LIMITS } from "../../../rules/limits";
import { talentSlot } from "../../../rules/magic/planes";
import type { Spirit } from "../../../rules/magic/spirit";
import { refuse } from "../../../rules/refusal";
import { canSee, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { importedSlot } from "../../../rules/sheet/imported";
import type { SheetList } from "../../../rules/sheet/lists";
import { BONUSES, relisted, respelled, SPELLS, WEAPONS } from "../../../rules/sheet/lists";
import { POWERS } from "../../../rules/sheet/powers";
import { withRatings } from "../../../rules/sheet/ratings";
import { traditionSlot } from "../../../rules/sheet/tradition";
import { PLACEHOLDER_NAME } from "../../../sheets/generator/character";
import type { FileSheet } from "../../../sheets/sheet";
import { clip, fold } from "../../../text/words";
import { setTotem } from "../../qualities/actions/totem";
import { mergeFoci } from "./foci";
import { type FileArrival, importSpirits } from "./spirits";

interface SheetDestination {
  /** In place of the file's name. */
  name?: string;
  /** The sheet to update, whatever its name. */
  as?: Character;
  npc: boolean;
}

export interface Import {
  sheet: FileSheet;
  /** Undefined if the character is new. */
  before?: Character;
  character: Character;
  spirits: FileArrival[];
  /** Every spirit that serves the character now. */
  servants: Spirit[];
}

const ANOTHER_NAME = "To import it as another character, give name:.";

export function importSheet(game: Game, sheet: FileSheet, to: SheetDestination): Import {
  if (to.npc) requireGm(game, "make an NPC");
  if (to.as && to.name)
    refuse("as: updates a sheet and name: names a new one, so give one of them.");
  const before = to.as ?? sameCharacter(game, sheet, to);
  if (before) requireUpdatable(game, before, sheet, to);
  const old = before ?? newCharacter(game, sheet, to);

  const last = importedSlot.of(old);
  const dropped = (last?.ratings ?? []).filter(
    (rating) => !Object.hasOwn(sheet.ratings, rating) && !sheet.missing.includes(rating),
  );
  const ratings = withRatings(old.ratings, [
    ...dropped.map((rating): [string, null] => [rating, null]),
    ...Object.entries(sheet.ratings),
  ]);
  const lists = [
    filed(old, BONUSES, sheet.bonuses),
    filed(old, WEAPONS, sheet.weapons),
    filed(old, SPELLS, sheet.spells),
    filed(old, POWERS, sheet.powers ?? []),
  ];
  const hasPath = sheet.tradition !== null || sheet.ownTradition !== undefined;
  rewriteSheet(game, old, {
    ratings,
    ...(hasPath && { tradition: sheet.tradition }),
    details: {
      ...Object.assign({}, ...lists.map(({ details }) => details)),
      ...respelled(old, ratings, sheet.spellings),
      ...(hasPath && traditionSlot.holding(sheet.ownTradition)),
      ...talentSlot.holding(sheet.talent),
      ...importedSlot.holding({
        // A file that is imported under other names is a template, and stands for none of them.
        name: to.name || sheet.name === PLACEHOLDER_NAME ? null : sheet.name,
        ratings: Object.keys(sheet.ratings),
        foci: sheet.foci.map(({ name, active }) => [name, active]),
        spirits: sheet.spirits.map(({ key }) => key),
        lists: Object.fromEntries(lists.map(({ name, keys }) => [name, keys])),
      }),
    },
  });
  const hasNewTotem = sheet.totem !== null && fold(sheet.totem) !== fold(old.totem ?? "");
  const character = game.characters.update(old.id, {
    ...(hasNewTotem && { totem: sheet.totem }),
    totemBonuses: { ...sheet.totemBonuses, ...(hasNewTotem && old.totem ? {} : old.totemBonuses) },
    foci: mergeFoci(old, sheet.foci),
  });
  // A known totem fills in whatever the file's own words for it did not give.
  if (hasNewTotem) setTotem(game, character, { totem: sheet.totem });
  const spirits = importSpirits(game, character, sheet.spirits, last?.spirits ?? []);
  catchUp(game);
  return {
    sheet,
    before,
    character: game.characters.get(character.id),
    spirits,
    servants: servantsOf(game, character),
  };
}

/** One of the sheet's lists once a file is read, which takes away only what an earlier file brought. */
function filed<Entry>(old: Character, list: SheetList<Entry>, entries: Entry[]) {
  const name = list.slot.key;
  const earlier = importedSlot.of(old)?.lists?.[name] ?? [];
  const keyOf = (entry: Entry) => clip(list.key(entry), LIMITS.text);
  const details = relisted(old, list, entries, (entry) => earlier.includes(keyOf(entry)));
  return { name, details, keys: entries.map(keyOf) };
}

/** The character of that name, or else the member's own that came from a file of that name. */
function sameCharacter(game: Game, sheet: FileSheet, to: SheetDestination): Character | undefined {
  const name = to.name ?? sheet.name;
  if (name === null) return undefined;
  const named = exactlyNamed(game, game.characters, name);
  if (to.name || (named && plays(game, named))) return named;
  const own = game.characters
    .where({ ownerId: to.npc ? null : game.member.id })
    .filter((one) => canSee(game.member, one))
    .find((one) => fold(importedSlot.of(one)?.name ?? "") === fold(name));
  return own ?? named;
}

function requireUpdatable(
  game: Game,
  old: Character,
  sheet: FileSheet,
  to: SheetDestination,
): void {
  if (!to.as && (!plays(game, old) || (to.npc && old.ownerId !== null)))
    refuse(`The name “${old.name}” is taken by a member's character. ${ANOTHER_NAME}`);
  actFor(game, old);
  if (familyOf(old.edition) !== familyOf(sheet.edition)) {
    refuse(
      `${nameOf(old)}'s sheet is ${EDITION_NAMES[old.edition]}, and that file is ` +
        `${EDITION_NAMES[sheet.edition]}. ${ANOTHER_NAME}`,
    );
  }
}

function newCharacter(game: Game, sheet: FileSheet, to: SheetDestination): Character {
  const name =
    to.name ?? sheet.name ?? refuse("The character in that file has no name. Give one with name:.");
  return createCharacter(game, {
    name,
    edition: sheet.edition,
    ...(to.npc && { ownerId: null, hidden: true }),
  });
}
