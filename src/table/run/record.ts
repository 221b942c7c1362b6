import type { Roll } from "../../dice/roll";
import type { Game } from "../../game/game";
import { namedBy } from "../../game/roster/pins";
import { noteMentions, noteSightings } from "../../game/secrecy/mentions";
import { Sight } from "../../game/secrecy/sight";
import { timeIn } from "../../game/time/clocks";
import type { Entry } from "../../rules/records/journal";
import { gmOnly } from "../../rules/secrets";
import { campaignRows, type Rows } from "../../store/db/rows";
import { mergeStep } from "../../store/history/images";
import { journalTable, rollsTable } from "../../store/history/journal";
import { dropStep, hasTouches, newestStep, type Step, saveStep } from "../../store/history/undo";
import { FORMER_MEMBER } from "../../store/privacy/scrub";
import type { Execution } from "../scope";

export interface EntryStart {
  /** What the journal records. */
  typed: string;
  channelId: string;
  /** The entry that this one goes on from, such as the one that asked a question. */
  follows?: number;
  /** It is undone apart from the entry that it goes on from. */
  isOwnStep?: boolean;
}

/** What one request leaves behind: its entry in the journal, its rolls, and the means to undo it. */
export class Recording {
  readonly entry: Entry;
  /** The entry's member once it is closed, which is nobody if the action erased them. */
  authorId: string;
  private readonly journal: Rows<Entry>;
  /** The step that this adds to, if nothing has come between it and the rest of its action. */
  private readonly continued: Step | undefined;

  constructor(
    private readonly execution: Execution,
    { typed, channelId, follows, isOwnStep }: EntryStart,
  ) {
    const { store, campaign, member, channels } = execution.scope;
    this.journal = campaignRows(store, journalTable, campaign.id);
    const earlier = this.journal.find(follows ?? null);
    const rows: Game["rows"] = (table) => campaignRows(store, table, campaign.id);
    const here = { campaign, channelId, member, rows };
    this.authorId = member.id;
    this.entry = this.journal.add({
      interactionId: execution.request.id,
      begunId: earlier ? (earlier.begunId ?? earlier.id) : null,
      channelId,
      venueId: new Sight(here, channels).enter().id,
      memberId: member.id,
      memberName: member.name,
      typed,
      outcome: "",
      status: "done",
      hidden: false,
      realAt: execution.realAt,
      gameAt: timeIn(here, channelId),
      gmText: null,
    });
    const newest = earlier && !isOwnStep ? newestStep(store, campaign.id) : undefined;
    this.continued = newest?.begunId === this.entry.begunId ? newest : undefined;
  }

  /**
   * Where its touches are noted. A later slice of a large action keeps its own until it closes, or it would go
   * over all the rows of the slices before it, and each would hold the bot longer than the last.
   */
  get stepId(): number {
    return this.continued && !this.execution.request.isAnswered ? this.continued.id : this.entry.id;
  }

  /** Runs `work` with each row that it touches noted for undo. */
  during<T>(work: () => T): T {
    return this.execution.scope.store.recordingAs(this.stepId, work);
  }

  logRolls(game: Game, rolls: Roll[]): void {
    for (const roll of rolls)
      game.rows(rollsTable).add({ entryId: this.entry.id, hidden: roll.hidden, roll });
  }

  /** `memberId` is who began the action. With no `undoable`, `/undo` passes over this. */
  close(game: Game, ending: Partial<Entry>, undoable?: Pick<Step, "memberId" | "rolled">): void {
    const { store, campaign } = this.execution.scope;
    const { id, begunId } = this.entry;
    const mayTell = game.namesSeen && game.member.isGm && !ending.hidden;
    const typed = mayTell
      ? this.entry.typed.replace(/(?<=^\/[a-z -]+) [a-z-]+:.*/s, (options) => gmOnly(options))
      : undefined;
    const { memberId, venueId, hidden } = this.journal.get(id);
    this.authorId = memberId;
    this.journal.set(id, { typed, ...ending });
    if (game.campaign.id !== campaign.id) {
      // The action has moved on to another campaign, and nothing of that may show in this one.
      const entry = this.journal.get(id);
      this.discard();
      game
        .rows(journalTable)
        .add({ ...entry, begunId: null, venueId: game.sight.enter().id, gameAt: game.now });
      return;
    }
    // An action that erased its member must not file their characters' names anew.
    if (memberId !== FORMER_MEMBER.memberId) noteMentions(game, this.stepId);
    // Alone they would make a step of an action that has nothing to take back, such as an undo.
    if (undoable?.rolled || (undoable && hasTouches(store, this.stepId)))
      this.during(() =>
        noteSightings(game, this.stepId, { venueId, hidden: ending.hidden ?? hidden }),
      );
    const stepId = this.continued?.id ?? id;
    if (stepId !== this.stepId) mergeStep(store, this.stepId, stepId);
    if (undoable) {
      const rolled = undoable.rolled || this.continued?.rolled === true;
      const named = [...(this.continued?.named ?? []), ...namedBy(game)];
      const step = {
        id: stepId,
        begunId: begunId ?? id,
        lastId: id,
        memberId: undoable.memberId,
        rolled,
        named,
      };
      saveStep(store, campaign.id, step);
    } else if (!this.continued) dropStep(store, id);
  }

  discard(): void {
    this.journal.remove({ id: this.entry.id });
  }
}
