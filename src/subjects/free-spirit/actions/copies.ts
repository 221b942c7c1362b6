import type { Game } from "../../../game/game";
import { actFor, plays } from "../../../game/rights";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Spirit } from "../../../rules/magic/spirit";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import {
  type Formula,
  formulasTable,
  type LedgerEntry,
  ledgerTable,
} from "../../../store/tables/free-spirits";
import { pick } from "../../../text/names";

export const CARRIED = "carried";

/** A copy or an entry of the ledger, with the character that it names. */
export type WithHolder<Row> = Row & { holder: Character | undefined };
export type Copy = WithHolder<Formula>;

function withHolder<Row extends Formula>(game: Game, row: Row): WithHolder<Row> {
  return { ...row, holder: game.characters.find(row.holderId) };
}

function copiesOf(game: Game, spirit: Spirit, holder?: Character): Copy[] {
  const copies = game
    .rows(formulasTable)
    .where({ spiritId: spirit.id, ...(holder && { holderId: holder.id }) });
  return copies.map((copy) => withHolder(game, copy));
}

/** All of them for the GM, and for a player those that their own characters hold. */
export function copiesInReach(game: Game, spirit: Spirit): Copy[] {
  return copiesOf(game, spirit).filter(({ holder }) => plays(game, holder));
}

export function ledgerOf(game: Game, spirit: Spirit): WithHolder<LedgerEntry>[] {
  return game
    .rows(ledgerTable)
    .where({ spiritId: spirit.id })
    .map((entry) => withHolder(game, entry));
}

function record(game: Game, copy: Formula, deed: LedgerEntry["deed"]): Copy {
  const { spiritId, holderId, place } = copy;
  const ledger = game.rows(ledgerTable);
  // A formula is rolled ahead of its days, and nothing befalls a copy before they are over.
  const gameAt = Math.max(
    game.actionEnd,
    ledger.pluck(["gameAt"], { spiritId }).at(-1)?.gameAt ?? game.actionEnd,
  );
  ledger.add({ spiritId, holderId, place, deed, gameAt });
  return withHolder(game, copy);
}

export function makeCopy(
  game: Game,
  spirit: Spirit,
  holder: Character | undefined,
  place = CARRIED,
): Copy {
  const copies = game.rows(formulasTable);
  const whose = { spiritId: spirit.id, holderId: holder?.id ?? null };
  // Counted for each holder, so that the limit tells nobody of another's copies.
  refuseAbove(LIMITS.copies, copies.count(whose) + 1, "The number of copies that one holder has");
  return record(game, copies.add({ ...whose, place }), "made");
}

export function moveCopy(
  game: Game,
  { id }: Formula,
  to: Partial<Pick<Formula, "holderId" | "place">>,
): Copy {
  return record(game, game.rows(formulasTable).update(id, to), "moved");
}

export function destroyCopy(game: Game, copy: Formula): Copy {
  game.rows(formulasTable).remove({ id: copy.id });
  return record(game, copy, "destroyed");
}

/** Gives the holder's copy that is nearest to hand. There is none only if the GM has waived the need. */
export function requireCopy(game: Game, holder: Character, spirit: Spirit): Formula | undefined {
  const copies = copiesOf(game, spirit, holder);
  if (copies.length === 0) {
    game.play.forbid(
      "the need for a formula",
      `${nameOf(holder)} holds no copy of ${nameOf(spirit)}'s formula. The way to one starts with ` +
        `${clickable("/free-spirit name")}, or the GM can hand one out with ${clickable("/free-spirit copy make")}.`,
    );
  }
  return copies.find(({ place }) => place === CARRIED) ?? copies[0];
}

/** The copy that `typed` describes by its holder or place. Those that are alike in both are as one. */
export function whichCopy(game: Game, spirit: Spirit, typed: string | undefined): Copy {
  const label = ({ holder, place }: Copy) => `${holder?.name ?? "Nobody"}, ${place}`;
  const copies = [
    ...new Map(copiesInReach(game, spirit).map((copy) => [label(copy), copy])).values(),
  ];
  let copy = copies[0] ?? refuse(`You have no copy of ${nameOf(spirit)}'s formula within reach.`);
  if (typed) copy = pick(copies, typed, { label, noun: "copy" });
  else if (copies.length > 1) {
    copy = game.play.ask({
      name: "copy",
      title: "Which copy?",
      prompt: "Pick one, or name its holder or place with copy:.",
      buttons: [],
      menu: copies.slice(0, LIMITS.copies).map((one) => ({ label: label(one), answer: one })),
    });
  }
  if (copy.holder) actFor(game, copy.holder);
  return copy;
}
