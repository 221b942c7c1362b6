import type { Game } from "../../../game/game";
import { rewriteSheet } from "../../../game/roster/characters";
import { talentSlot } from "../../../rules/magic/planes";
import { bonusesSlot } from "../../../rules/sheet/bonuses";
import type { Character } from "../../../rules/sheet/character";
import { relisted, respelled, SPELLS, WEAPONS } from "../../../rules/sheet/lists";
import { POWERS } from "../../../rules/sheet/powers";
import { ratingLabel, withRatings } from "../../../rules/sheet/ratings";
import { traditionSlot } from "../../../rules/sheet/tradition";
import type { FileSheet } from "../../../sheets/sheet";
import { setTotem } from "../../qualities/actions/totem";
import { mergeFoci } from "./foci";
import { importSpirits } from "./spirits";

/** Asks, if a stat block does not tell, whether its skills are ranks or whole dice pools. */
export function settled(game: Game, sheet: FileSheet): FileSheet {
  if (!sheet.asPools) return sheet;
  const { asPools } = sheet;
  const [example = ""] = Object.keys(sheet.ratings).filter(
    (name) => sheet.ratings[name] !== asPools.ratings[name],
  );
  const printed = `${ratingLabel(example)} ${sheet.ratings[example]}`;
  return game.play.ask({
    name: "ranks or pools",
    title: "Are this block's skills ranks or dice pools?",
    prompt: `If “${printed}” is a rank, I add its attribute to each roll. If it is a dice pool, it has the attribute in it already. Rulebooks print ranks. Your answer holds for the whole block.`,
    buttons: [
      { label: "Ranks", answer: sheet },
      { label: "Dice pools", answer: asPools },
    ],
  });
}

/** Adds a stat block to a sheet as if it had been typed. Its bonuses take the place of the sheet's. */
export function fillSheet(game: Game, old: Character, sheet: FileSheet): Character {
  const ratings = withRatings(old.ratings, Object.entries(sheet.ratings));
  const bonuses = sheet.bonuses.filter(({ amount }) => amount !== 0);
  const hasPath = sheet.tradition !== null || sheet.ownTradition !== undefined;
  rewriteSheet(game, old, {
    ratings,
    ...(hasPath && { tradition: sheet.tradition }),
    details: {
      ...bonusesSlot.holding(bonuses.length > 0 ? bonuses : undefined),
      ...relisted(old, WEAPONS, sheet.weapons),
      ...relisted(old, SPELLS, sheet.spells),
      ...relisted(old, POWERS, sheet.powers ?? []),
      ...respelled(old, ratings, sheet.spellings),
      ...(hasPath && traditionSlot.holding(sheet.ownTradition)),
      ...(sheet.talent && talentSlot.holding(sheet.talent)),
    },
  });
  const foci = mergeFoci({ ...old, details: {} }, sheet.foci);
  const character = game.characters.update(old.id, { foci });
  if (sheet.totem) setTotem(game, character, { totem: sheet.totem });
  importSpirits(game, character, sheet.spirits, []);
  return game.characters.get(old.id);
}
