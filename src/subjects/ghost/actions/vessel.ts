import type { Game } from "../../../game/game";
import { exactlyNamed } from "../../../game/roster/lookup";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { withRatings } from "../../../rules/sheet/ratings";
import { only } from "../rules/ratings";
import { freshCorpse, type Ratings, type Vessel } from "../state";
import { askRatings } from "./rows";

const OF_A_CORPSE = ["body", "strength", "essence"];

/** An item or a corpse, as a command describes it. */
export interface Lodging {
  item?: string;
  /** Whose body it is, if not the ghost's own. */
  corpse?: string;
  corpseRatings?: Map<string, number | null>;
}

export function corpseOf(name: string, ratings: Ratings): Vessel {
  return freshCorpse({ name, ratings: only(ratings, (rating) => OF_A_CORPSE.includes(rating)) });
}

/** The character of this name, who must be dead, if the roster has one. */
export function findDeceased(game: Game, name: string): Character | undefined {
  const character = exactlyNamed(game, game.characters, name);
  if (character?.diedAt === null) {
    game.play.forbid(
      "the need to be dead",
      `${nameOf(character)} is alive. Record the death with ${clickable("/character die")}, or give another name.`,
    );
  }
  return character;
}

/** What the options say, then what the sheet says, then what a form says. */
export function ratingsInLife(
  game: Game,
  who: Character | string,
  given: Lodging["corpseRatings"],
  needed: readonly string[],
): Ratings {
  if (typeof who === "string") return askRatings(game, who, withRatings({}, given), needed);
  const known = withRatings(who.ratings, given);
  const missing = needed.filter((rating) => known[rating] === undefined);
  return { ...known, ...game.play.ratings(who, missing) };
}

export function refuseStrayOptions(kind: string, { item, corpse, corpseRatings }: Lodging): void {
  if (item && kind !== "item") refuse("item: goes with vessel:item.");
  if ((corpse || corpseRatings) && kind !== "body")
    refuse("corpse: and corpse-ratings: go with vessel:body.");
}

/** Someone else's body, from the roster or as described. */
export function otherCorpse(game: Game, { corpse, corpseRatings }: Lodging): Vessel {
  const owner = corpse ? findDeceased(game, corpse) : undefined;
  const name = owner?.name ?? corpse ?? "a stranger";
  // The vessel is shown to whoever can see the ghost.
  const shown = owner?.hidden ? "a stranger" : name;
  return corpseOf(shown, ratingsInLife(game, owner ?? name, corpseRatings, OF_A_CORPSE));
}
