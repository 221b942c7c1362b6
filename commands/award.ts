import { bold, facts } from "../src/cards/markup";
import { ratingText } from "../src/cards/roster/sheet-pages";
import type { Game } from "../src/game/game";
import { setRatings } from "../src/game/roster/characters";
import { findCharacter, listed } from "../src/game/roster/lookup";
import { LIMITS, refuseAbove } from "../src/rules/limits";
import { distinct } from "../src/rules/play";
import { refuse } from "../src/rules/refusal";
import { about, gmOnly, nameOf } from "../src/rules/secrets";
import type { Character } from "../src/rules/sheet/character";
import { highestOf, ratingLabel, ratingValue } from "../src/rules/sheet/ratings";
import { command } from "../src/table/define/command";
import { integer, optional, parsed, shortText, suggesting, text } from "../src/table/define/option";
import { figure, listOf, nuyen } from "../src/text/words";
import { namesIn } from "./combat/groups";
import { characterNames } from "./options";

function playersCharacters(game: Game): Character[] {
  const visible = listed(game, game.characters).map(({ id }) => game.characters.get(id));

  return visible.filter(({ ownerId, diedAt }) => ownerId !== null && diedAt === null);
}

function namedIn(game: Game, typed: string): Character[] {
  return distinct(
    namesIn(game, typed, characterNames(game)).map((name) => findCharacter(game, name)),
  );
}

export const award = command({
  name: "award",
  description: "Pay Karma and nuyen to every player's character, or to some",
  gmOnly: true,
  options: {
    karma: optional(integer("Karma for each", 0, LIMITS.karma)),
    nuyen: optional(
      parsed(shortText("Nuyen for each: 5000, 5,000 or 5k"), (typed) =>
        ratingValue("nuyen", typed.replace(/^\+/, "")),
      ),
    ),
    to: optional(suggesting(text("Only these, with commas between: Hex, Razor"), characterNames)),
  },
  run({ game }, { to, ...amounts }) {
    const paid = Object.entries(amounts).flatMap(([name, amount]) =>
      amount ? [{ name, amount }] : [],
    );
    if (paid.length === 0) refuse("Say how much: give karma:, nuyen: or both.");
    const earners = to ? namedIn(game, to) : playersCharacters(game);
    if (earners.length === 0) refuse("No player has a living character. Name someone with to:.");
    const lines = earners.map((before) => {
      const totals = paid.map(({ name, amount }): [string, number] => {
        const total = (before.ratings[name] ?? 0) + amount;
        refuseAbove(highestOf(name), total, `${nameOf(before)}'s ${ratingLabel(name)}`);
        return [name, total];
      });
      const after = setRatings(game, before, totals);
      const isConfined = game.sight.isConfined("characterId", after.id);
      const line = facts(bold(nameOf(after)), ...paid.map(({ name }) => ratingText(after, name)));
      return isConfined ? gmOnly(line) : about(after, line);
    });
    const sums = paid.map(({ name, amount }) =>
      name === "nuyen" ? nuyen(amount) : `${figure(amount)} Karma`,
    );
    return {
      title: `${listOf(sums)}${earners.length > 1 ? " each" : ""}, well earned`,
      tone: "good",
      lines,
    };
  },
});
