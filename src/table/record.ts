import type { Roll } from "../dice/roll";
import type { Game } from "../game/game";
import type { Character } from "../rules/character";
import type { Spirit } from "../rules/spirit";
import { type Entry, journalTable, mentionsTable, rollsTable } from "../store/journal";
import { charactersTable, spiritsTable } from "../store/roster";
import { campaignRows, type Rows, type TableOf } from "../store/rows";
import { dropStep, newestStep, type Step, saveStep, touchedIn } from "../store/undo";
import type { Sitting } from "./seating";

export interface Opening {
  /** What the journal records. */
  typed: string;
  channelId: string;
  /** The entry that this one goes on from, such as the one that asked a question. */
  follows?: number;
}

/** What one request leaves behind: its entry in the journal, its rolls, and the means to undo it. */
export class Recording {
  readonly entry: Entry;
  private readonly journal: Rows<Entry>;
  /** The step that this adds to, if nothing has come between it and the rest of its action. */
  private readonly continued: Step | undefined;

  constructor(
    private readonly sitting: Sitting,
    { typed, channelId, follows }: Opening,
  ) {
    const { store, campaign, member } = sitting.seating;
    this.journal = campaignRows(store, journalTable, campaign.id);
    const earlier = this.journal.find(follows ?? null);
    this.entry = this.journal.add({
      interactionId: sitting.request.id,
      begunId: earlier ? (earlier.begunId ?? earlier.id) : null,
      channelId,
      memberId: member.id,
      memberName: member.name,
      typed,
      outcome: "",
      status: "done",
      hidden: false,
      realAt: sitting.realAt,
      gameAt: campaign.clock,
      gmText: null,
    });
    const newest = earlier && newestStep(store, campaign.id);
    this.continued = newest?.begunId === this.entry.begunId ? newest : undefined;
  }

  private get stepId(): number {
    return this.continued?.id ?? this.entry.id;
  }

  /** Runs `work` with each row that it touches noted for undo. */
  during<T>(work: () => T): T {
    return this.sitting.seating.store.recordingAs(this.stepId, work);
  }

  logRolls(game: Game, rolls: Roll[]): void {
    for (const roll of rolls)
      game.rows(rollsTable).add({ entryId: this.entry.id, hidden: roll.hidden, roll });
  }

  /** `memberId` is who began the action. With no `undoable`, `/undo` passes over this. */
  close(game: Game, ending: Partial<Entry>, undoable?: Pick<Step, "memberId" | "rolled">): void {
    const { store, campaign } = this.sitting.seating;
    const { id, begunId } = this.entry;
    const entry = this.journal.update(id, ending);
    if (game.campaign.id !== campaign.id) {
      // The action has moved on to another campaign, and nothing of that may show in this one.
      this.discard();
      game.rows(journalTable).add({ ...entry, begunId: null, gameAt: game.now });
      return;
    }
    this.noteMentions(game);
    if (undoable) {
      const rolled = undoable.rolled || this.continued?.rolled === true;
      const step = { ...undoable, rolled, id: this.stepId, begunId: begunId ?? id, lastId: id };
      saveStep(store, campaign.id, step);
    } else if (!this.continued) dropStep(store, id);
  }

  discard(): void {
    this.journal.remove({ id: this.entry.id });
  }

  /** Files the entry under whoever the action named or changed, and under their spirits' masters. */
  private noteMentions(game: Game): void {
    const mentions = game.rows(mentionsTable);
    const file = <Row extends Character | Spirit>(
      table: TableOf<Row>,
      column: "characterId" | "spiritId",
      named: (number | null)[],
    ): Row[] => {
      const touched = touchedIn(game.store, this.stepId, table);
      const earlier = new Map(touched.map((touch) => [touch.id, touch.earlier]));
      return [...new Set([...named, ...earlier.keys()])].flatMap((id) => {
        const [now, before] = [game.rows(table).find(id), earlier.get(id ?? 0)];
        const row = now ?? before;
        if (!row) return [];
        const { name, hidden } = row;
        const refers = { characterId: null, spiritId: null, [column]: now?.id ?? null };
        mentions.add({ ...refers, entryId: this.entry.id, name, hidden });
        return [row];
      });
    };
    const spirits = file(spiritsTable, "spiritId", [...game.involved.spirits]);
    const masters = spirits.filter(({ hidden }) => !hidden).map(({ masterId }) => masterId);
    file(charactersTable, "characterId", [game.actorId, ...game.involved.characters, ...masters]);
  }
}
