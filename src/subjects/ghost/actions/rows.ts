import { ratingsForm, readRatings } from "../../../game/beings/missing-ratings";
import type { Game } from "../../../game/game";
import { setDetailsOf } from "../../../game/roster/who";
import type { Spirit } from "../../../rules/magic/spirit";
import { FIELDS_A_FORM } from "../../../rules/question";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { ceilingsSlot } from "../../../rules/sheet/character";
import { isSkill, ratingLabel, withRatings } from "../../../rules/sheet/ratings";
import { isMagicalSkill } from "../../../rules/sheet/skills";
import { listOf } from "../../../text/words";
import { isOfTheMind, PHYSICAL, sheetCeilings } from "../rules/ceilings";
import { ceilings, type GhostRows, livingRatings, only, physicalRatings } from "../rules/ratings";
import type { Ghost, Ratings } from "../state";
import { ghostOf, ghostSlot } from "../state";

export function ghostRowsOf(game: Game, { id }: Pick<Spirit, "id">): GhostRows {
  const spirit = game.spirits.get(id);
  const [host, sheet] = [spirit.hostId, spirit.sheetId].map((one) => game.characters.find(one));
  return { spirit, host, sheet };
}

export function changeGhost(game: Game, { id }: Spirit, changes: Partial<Ghost>): Spirit {
  const before = game.spirits.get(id);
  const spirit = setDetailsOf(game, before, ghostSlot.holding({ ...ghostOf(before), ...changes }));
  refreshSheet(game, spirit);
  return spirit;
}

/** Brings a ghost magician's sheet into line with its rating and its vessel. */
export function refreshSheet(game: Game, spirit: Spirit): Character | undefined {
  const ghostRows = ghostRowsOf(game, spirit);
  const { sheet } = ghostRows;
  if (!sheet) return undefined;
  const own = only(sheet.ratings, (rating) => !PHYSICAL.includes(rating));
  const fresh = {
    ratings: { ...own, ...physicalRatings(ghostRows) },
    details: {
      ...sheet.details,
      ...ceilingsSlot.holding(sheetCeilings(Object.keys(own), ceilings(ghostRows))),
    },
  };
  const isStale = JSON.stringify({ ...sheet, ...fresh }) !== JSON.stringify(sheet);
  return isStale ? game.characters.update(sheet.id, fresh) : sheet;
}

/** Sets ratings that the ghost had in life, and forgets those that are null. */
export function setLiving(
  game: Game,
  spirit: Spirit,
  changes: Iterable<[string, number | null]>,
): Spirit {
  const ghostRows = ghostRowsOf(game, spirit);
  const living = withRatings(livingRatings(ghostRows), changes);
  if (ghostRows.sheet) {
    const rest = only(ghostRows.sheet.ratings, (rating) => !isOfTheMind(rating));
    const ratings = { ...rest, ...only(living, (name) => isOfTheMind(name) || name === "essence") };
    game.characters.update(ghostRows.sheet.id, { ratings });
  }
  return changeGhost(game, spirit, { living });
}

function canDefault(ratings: string[]): boolean {
  return ratings.every((rating) => isSkill(rating) && !isMagicalSkill(rating));
}

/** `known`, with those of `names` that it lacks asked for by form. */
export function askRatings(
  game: Game,
  whose: string,
  known: Ratings,
  names: readonly string[],
): Ratings {
  const missing = [...new Set(names)]
    .filter((name) => !Object.hasOwn(known, name))
    .slice(0, FIELDS_A_FORM);
  if (missing.length === 0) return known;
  const given = game.play.ask({
    name: `${whose}'s living ${missing.join(", ")}`,
    prompt: `This needs the ${listOf(missing.map(ratingLabel))} that ${whose} had in life.`,
    button: "Fill in the ratings",
    form: ratingsForm(missing),
    read: (filled) => readRatings(missing, filled),
    otherwise: canDefault(missing)
      ? [
          {
            label: "Default: it never learned that",
            answer: Object.fromEntries(missing.map((name) => [name, 0])),
          },
        ]
      : [],
  });
  return askRatings(game, whose, { ...known, ...given }, names);
}

/** Ratings that the ghost had in life. Those that are unknown are asked for, and saved. */
export function requireLiving<Name extends string>(
  game: Game,
  spirit: Spirit,
  names: readonly Name[],
): Record<Name, number> {
  const known = livingRatings(ghostRowsOf(game, spirit));
  const living = askRatings(game, nameOf(spirit), known, names);
  if (living !== known)
    game.keep(
      () => game.spirits.find(spirit.id) && setLiving(game, spirit, Object.entries(living)),
    );
  return living as Record<Name, number>;
}
