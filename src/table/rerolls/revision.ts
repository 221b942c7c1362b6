import type { Card } from "../../cards/card";
import { luckText } from "../../cards/costs";
import type { Control } from "../../cards/message/controls";
import type { Game } from "../../game/game";
import { DiceWaiting, plays, requireGm, requireNoOpenDice } from "../../game/rights";
import { namedBy, rowsOf } from "../../game/roster/pins";
import { isCharacter } from "../../rules/play";
import type { Tape } from "../../rules/records/open-question";
import { refuse } from "../../rules/refusal";
import type { Debt } from "../../rules/rolls/debts";
import { luckDebt } from "../../rules/rolls/debts";
import { about, gmOnly, nameOf } from "../../rules/secrets";
import type { RowImage } from "../../store/history/images";
import { keyText } from "../../store/history/images";
import { journalTable } from "../../store/history/journal";
import type { Revision, RevisionChoice } from "../../store/history/revisions";
import { revisionsTable, saveRevision, standingRevision } from "../../store/history/revisions";
import type { RosterColumn } from "../../store/tables/pins";
import { ROSTER_COLUMNS, ROSTER_TABLES } from "../../store/tables/pins";
import type { ActionPlan } from "../define/dispatch";
import { isShownTo } from "../questions/question";
import { rerollChoiceKey } from "../run/tape";
import { choiceControls } from "./choices";
import { TOO_LATE } from "./rewind";

/** Taking a finished action back, to play it again on its tape with one change. */

function standingFor(game: Game, entryId: number): Revision | undefined {
  const entry = game.rows(journalTable).find(entryId);
  return entry && standingRevision(game.store, entry);
}

/** Whether a button's choice, or each of a menu's, has been taken or has lapsed with a later result. */
export function isSettled(game: Game, entryId: number, value: string): boolean {
  const choices = game.rows(revisionsTable).find(entryId)?.choices ?? [];
  const open = standingFor(game, entryId)?.choices ?? [];
  const meant = /^\d+$/.test(value) ? choices.slice(Number(value), Number(value) + 1) : choices;
  return !meant.some(({ name }) => open.some((other) => other.name === name));
}

/** Checks that the button is live and the member's to press. It writes nothing. */
export function pressRevision(game: Game, entryId: number, value: string | undefined): ActionPlan {
  const pressed =
    game.rows(revisionsTable).find(entryId)?.choices[Number(value)] ?? refuse(TOO_LATE);
  const character = game.characters.find(pressed.characterId);
  if (!character || pressed.gmOnly) requireGm(game, "press this");
  else if (!plays(game, character))
    refuse(
      `That button is not yours. Only ${character.ownerId ? `${nameOf(character)}'s player or ` : ""}the GM can press it.`,
    );

  // Another roller may have revised the action meanwhile, which leaves this choice as good as it was.
  const revision = standingFor(game, entryId) ?? refuse(TOO_LATE);
  const choice =
    revision.choices.find(
      ({ name, answer }) => name === pressed.name && answer === pressed.answer,
    ) ?? refuse(TOO_LATE);
  for (const question of game.questions.where({ kind: "question" })) {
    if (
      question.tape.revising === undefined ||
      standingFor(game, question.entryId)?.id !== revision.id
    )
      continue;
    if (!isShownTo(game.member, question))
      refuse("This is waiting on an answer from someone else.");
    throw new DiceWaiting(`This is waiting on an answer: ${question.prompt.text}`, question);
  }
  if (character) requireNoOpenDice(game, character);

  const { member, task, tape, offerId } = revision;
  return {
    kind: "action",
    task,
    typed: `[${choice.gmOnly ? gmOnly(choice.label, "A change to the dice") : choice.label}]`,
    member: member.id === game.member.id ? game.member : member,
    channelId: game.rows(journalTable).get(revision.id).channelId,
    tape: {
      ...structuredClone(tape),
      revising: choice.name,
      answers: { ...tape.answers, [rerollChoiceKey(choice.name)]: choice.answer },
    },
    offerId,
    answers: null,
    follows: revision.id,
  };
}

/** The buttons that only the GM has, for an action that a player finished. */
export function secretChoiceControls(game: Game, entryId: number): Control[] {
  const choices = game.rows(revisionsTable).find(entryId)?.choices ?? [];
  return choiceControls(entryId, choices, [], ({ gmOnly }) => gmOnly);
}

/** What the choice that is being played costs, which is owed once its dice are seen. */
export function revisionDebts(revision: Revision | undefined, { revising }: Tape): Debt[] {
  const choice = revision?.choices.find(({ name }) => name === revising);
  return choice?.characterId && choice.cost > 0
    ? [{ characterId: choice.characterId, kind: luckDebt.name, data: choice.cost }]
    : [];
}

/**
 * A point that was spent on a test stays spent, though a reroll of an earlier one does away with that test. Gives
 * the function that sees to it after the replay.
 */
export function watchLuck(game: Game, revision: Revision | undefined, [debt]: Debt[]): () => void {
  const spenders = rowsOf(game, revision?.named ?? []).filter(isCharacter);
  return () => {
    for (const { id, luckSpent: before } of spenders) {
      const cost = debt?.characterId === id ? luckDebt.data.parse(debt.data) : 0;
      const now = game.characters.find(id);
      if (now && now.luckSpent < before + cost)
        game.characters.set(id, { luckSpent: before + cost });
    }
  };
}

/** Keeps a finished action for its buttons. With no choices left, this closes those of its earlier results. */
export function keepRevision(
  game: Game,
  plan: ActionPlan,
  moment: number,
  changed: RowImage[],
  choices: RevisionChoice[],
): void {
  // The replay makes its own rows, under other ids.
  const made = new Set(changed.filter(({ earlier }) => earlier === null).map(keyText));
  const isOld = (column: RosterColumn, id: number | null) =>
    id === null || !made.has(keyText({ table: ROSTER_TABLES[column].name, id }));
  const pins = game.pins
    .entries()
    .filter(([, pin]) => ROSTER_COLUMNS.every((column) => isOld(column, pin[column])))
    .map(([key, pin]) => ({ ...pin, key }));
  const { member, task, tape, offerId } = plan;
  const actorId = isOld("characterId", game.actorId) ? game.actorId : null;
  saveRevision(
    game.store,
    game.campaign.id,
    {
      id: game.entryId,
      moment,
      member,
      task,
      tape,
      offerId,
      actorId,
      pins,
      named: namedBy(game),
      choices,
    },
    choices.length > 0 ? changed : [],
  );
}

/** Says on a revised card what it cost, and that it is the result which counts. */
export function revisedNote(game: Game, [debt]: Debt[]): string {
  const character = game.characters.find(debt?.characterId ?? null);
  const left = character
    ? about(character, ` ${nameOf(character)} has ${luckText(character)} left.`)
    : "";
  return `This takes the place of the earlier result.${left}`;
}

export function revisedCard(note: string): Card {
  return { title: "The action is played again", tone: "plain", lines: [note] };
}
