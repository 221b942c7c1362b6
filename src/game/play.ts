import { type Character, currentRating, luckLeft } from "../rules/character";
import { Ledger } from "../rules/debts";
import type { HouseRules } from "../rules/house-rules";
import type { Play, Referee } from "../rules/play";
import { FIELDS_A_FORM, type Filled, type Form } from "../rules/question";
import { ratingLabel, ratingValue } from "../rules/ratings";
import { nameOf } from "../rules/secrets";
import { listOf } from "../rules/words";
import type { Rows } from "../store/rows";

/** What `Play` needs of a game. */
interface Sheets {
  readonly characters: Rows<Character>;
  readonly campaign: { houseRules: HouseRules };
  readonly firing: object | null;
  readonly blind: boolean;
  keep(write: () => void): void;
}

export function missingRatings(character: Character, names: readonly string[]): string[] {
  return names
    .filter((name) => currentRating(character, name) === undefined)
    .slice(0, FIELDS_A_FORM);
}

export function ratingsForm(names: string[]): Form {
  return {
    title: "Missing ratings",
    fields: names.map((key) => ({ key, label: ratingLabel(key) })),
  };
}

export function readRatings(names: readonly string[], filled: Filled): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, ratingValue(name, filled[name] ?? "")]));
}

/** Joins the table's dice and questions to the campaign's sheets. */
export function playOn(game: Sheets, referee: Referee): Play {
  const { characters } = game;
  const ledger = new Ledger();
  let rolledBlind = false;

  const askGm: Play["ask"] = (question) => referee.ask({ ...question, of: "gm" });
  const ask: Play["ask"] = (question) => {
    if (game.firing) throw new Error(`A timer tried to ask “${question.name}”`);
    // A choice among dice that the player may not see falls to the GM.
    return rolledBlind ? askGm(question) : referee.ask(question);
  };

  function completed(id: number, names: readonly string[]): Character {
    const character = characters.get(id);
    const missing = missingRatings(character, names);
    if (missing.length === 0) return character;
    // A timer cannot foresee every rating, such as Body for Drain that may kill. The GM, who is
    // moving the clock, then gives it.
    const given = (game.firing ? askGm : ask)({
      name: `${character.name}'s ${missing.join(", ")}`,
      of: character,
      prompt: `This needs ${nameOf(character)}'s ${listOf(missing.map(ratingLabel))}. I'll save the answer to the sheet.`,
      button: "Fill in the sheet",
      form: ratingsForm(missing),
      read: (filled) => readRatings(missing, filled),
    });
    game.keep(() => {
      const sheet = characters.find(id);
      if (sheet) characters.update(id, { ratings: { ...sheet.ratings, ...given } });
    });
    return completed(id, names);
  }

  return {
    roll(name, cast) {
      rolledBlind ||= game.blind;
      return referee.roll(game.blind ? { ...name, hidden: true } : name, cast);
    },
    forbid: (rule, reason) => referee.forbid(rule, reason),
    ask,
    ledger,
    get houseRules() {
      return game.campaign.houseRules;
    },
    get mayAsk() {
      return game.firing === null && !game.blind;
    },
    ratings<Name extends string>({ id }: Character, names: readonly Name[]) {
      const character = completed(id, names);
      const values = names.map((name) => [name, currentRating(character, name)]);
      return Object.fromEntries(values) as Record<Name, number>;
    },
    luck: ({ id }) => luckLeft(characters.get(id)),
    spendLuck(character, points) {
      const { id } = character;
      ledger.oweLuck(character, points);
      characters.update(id, { luckSpent: characters.get(id).luckSpent + points });
    },
  };
}
