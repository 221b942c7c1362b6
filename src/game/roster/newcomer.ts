import type { Edition } from "../../rules/edition";
import { familyOf } from "../../rules/edition";
import { LIMITS } from "../../rules/limits";
import type { Field, FormValues } from "../../rules/question";
import { refuse } from "../../rules/refusal";
import { type Character, TRADITIONS, type Tradition } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { pick } from "../../text/names";
import { clip, fold } from "../../text/words";
import { readRatings } from "../beings/missing-ratings";
import type { Game } from "../game";
import { createCharacter } from "./characters";
import { requireFreeName, unusedName } from "./lookup";

/** The name of the question that makes a first character. */
export const WELCOME = "first character";

/** The least that a sheet needs for one command. */
export interface Starter {
  /** Used unless the campaign's own edition is of the same family. */
  edition: Edition;
  /** Three at most, to fit the form. */
  ratings: readonly string[];
  /** What the form suggests. Without one, it does not ask. */
  tradition?: Tradition;
  /** Further boxes, for what one subject keeps. */
  details?: { fields: Field[]; read(filled: FormValues): Character["details"] };
}

/** Makes a first character from one short form, so that the command can go on. */
export function welcome(game: Game, starter: Starter): Character {
  const usualName = unusedName(game, clip(game.member.name, LIMITS.name), false);
  const traditionField = {
    key: "tradition",
    label: "Tradition",
    choices: TRADITIONS,
    value: starter.tradition,
    optional: true,
  };
  const sheet = game.play.ask({
    name: WELCOME,
    title: "Welcome. Who are you playing?",
    prompt:
      "You have no character here yet. One short form makes one, and then your command goes ahead.",
    button: "Create my character",
    form: {
      title: "Your character",
      fields: [
        { key: "name", label: "Name", value: usualName, optional: true },
        ...starter.ratings.map((key) => ({
          key,
          label: ratingLabel(key),
          hint: "a number, such as 5",
        })),
        ...(starter.tradition ? [traditionField] : []),
        ...(starter.details?.fields ?? []),
      ],
    },
    read(filled) {
      const name = filled.name || usualName;
      if (name.length > LIMITS.name) refuse(`A name has at most ${LIMITS.name} characters.`);
      requireFreeName(game, name);
      const path = starter.tradition && readTradition(filled.tradition || starter.tradition);
      const details = starter.details?.read(filled) ?? {};
      return { name, ratings: readRatings(starter.ratings, filled), details, ...path };
    },
  });
  const { edition } =
    familyOf(game.campaign.edition) === familyOf(starter.edition) ? game.campaign : starter;
  return game.keep(() => createCharacter(game, { ...sheet, edition }));
}

function readTradition(typed: string): Pick<Character, "tradition" | "totem"> {
  const [, toxic, totem] = /^(toxic )?(?!toxic )(.{1,40}) shaman$/.exec(fold(typed)) ?? [];
  if (totem) return { tradition: toxic ? "toxic shaman" : "shaman", totem };
  const spelled = fold(typed)
    .replace(/^(hermetic )?mage$/, "hermetic")
    .replace(/^shamanic$/, "shaman");
  return {
    tradition: pick(TRADITIONS, spelled, { label: String, noun: "tradition" }),
    totem: null,
  };
}
