import type { Spirit } from "../rules/magic/spirit";
import type { OpenQuestion } from "../rules/records/open-question";
import { Refusal, refuse } from "../rules/refusal";
import { canSee, nameOf } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";
import { questionsTable } from "../store/tables/questions";
import type { Game } from "./game";

/** Refused because a question must be answered first. The card shows its buttons again. */
export class DiceWaiting extends Refusal {
  constructor(
    message: string,
    readonly question: OpenQuestion,
  ) {
    super(message);
  }
}

/** `deed` completes "Only the GM can …". */
export function requireGm(game: Game, deed: string): void {
  if (!game.member.isGm) refuse(`Only the GM can ${deed}.`);
}

export function plays(
  { member }: Game,
  character: Pick<Character, "ownerId"> | undefined,
): boolean {
  return member.isGm || character?.ownerId === member.id;
}

/** Checks that the member may act for this character now. */
export function actFor(game: Game, character: Character): Character {
  if (!plays(game, character)) {
    refuse(
      `${nameOf(character)} is not your character. Only their player or the GM can act for them.`,
    );
  }
  requireNoOpenDice(game, character);
  game.actorId ??= character.id;
  return game.involve(character);
}

/** The character whose player speaks for a ghost. */
export function voiceOf(game: Game, spirit: Spirit): Character | undefined {
  return game.characters.find(spirit.sheetId) ?? game.characters.find(spirit.deceasedId);
}

/** Checks that the member may give this spirit orders, or plays it. */
export function actForSpirit(game: Game, spirit: Spirit): Spirit {
  const master = game.characters.find(spirit.masterId);
  if (!plays(game, master) && !plays(game, voiceOf(game, spirit))) {
    refuse(
      `${nameOf(spirit)} does not serve a character of yours. Only its master or the GM can do that.`,
    );
  }
  if (master) requireNoOpenDice(game, master);
  return spirit;
}

/** Otherwise a player could walk away from a bad roll and try again. */
export function requireNoOpenDice(game: Game, character: Character): void {
  // An answer is how dice are settled, so it never waits for another.
  if (game.resumes) return;
  if (character.ownerId !== null && character.ownerId !== game.member.id) return;
  const open = game
    .rows(questionsTable)
    .where({ kind: "question" })
    .find(
      (question) =>
        question.tape.shown > 0 &&
        [question.actorId, question.askedId].includes(character.id) &&
        canSee(game.member, { hidden: question.hidden, knownTo: question.waitsOn }),
    );
  if (open) {
    throw new DiceWaiting(
      `${nameOf(character)} is in the middle of a roll. This comes first: ${open.prompt.text}`,
      open,
    );
  }
}
