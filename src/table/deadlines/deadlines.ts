import { randomUUID } from "node:crypto";
import { parseId } from "../../cards/message/ids";
import { hasDefaults, markAway, markBack, noteWhetherGm } from "../../game/campaign/pace";
import type { Scope } from "../../game/game";
import { whenKnown } from "../../game/secrecy/sight";
import { Refusal } from "../../rules/refusal";
import { campaignRows } from "../../store/db/rows";
import { isLocked } from "../../store/db/store";
import type { WriteQueue } from "../../store/db/write-queue";
import {
  type Deadline,
  deadlinesTable,
  guildsDue,
  isAwayInGuild,
  nextWaking,
  type Waking,
} from "../../store/delivery/deadlines";
import { campaignsOf } from "../../store/tables/campaigns";
import { offersTable } from "../../store/tables/offers";
import { questionsTable } from "../../store/tables/questions";
import type { Context } from "../define/command";
import type { Outbox } from "../deliver/outbox";
import { Post } from "../deliver/post";
import type { Caller, Outgoing, Reply, Request } from "../request";
import type { ActionOutcome } from "../run/action";
import { type Execution, scopeOf, viewOf } from "../scope";
import type { TableOptions } from "../table";
import { handToGm, remind } from "./reminders";
import { botsDefault, markMissed } from "./stand-in";
import { keepClocks, type Wait, waitOf } from "./waits";

/** More than any fight needs in a row. A door that is given this many comes back for the rest. */
const MOST_AT_ONCE = 500;

/** The bot itself, as the reader of its own reminders. It is neither a GM nor any player. */
const NOBODY = { id: "0", name: "Spiritbinder", roleIds: [], managesServer: false };

/** What a door gives the table, so that it can act in one guild with nobody there. */
export interface UnattendedDoor {
  callerIn(channelId: string): Omit<Caller, "member">;
  /** Gives false if the door is closing, and wants no more. */
  deliver(messages: Outgoing[]): Promise<boolean>;
}

interface TableParts {
  queue: WriteQueue;
  outbox: Outbox;
  press(request: Request): Promise<Reply>;
  /** Real time, in seconds. */
  realAt(): number;
}

/** A deadline whose time has come, as the campaign stands now. */
interface Due {
  context: Context;
  deadline: Deadline;
  wait: Wait;
}

/** Keeps a clock for each wait, and reminds or answers when its time comes. Each step is one transaction. */
export class Deadlines {
  constructor(
    private readonly setup: TableOptions,
    private readonly parts: TableParts,
  ) {}

  /** Runs in the transaction of each action that changed something. */
  afterAction(
    { scope, request, realAt }: Execution,
    { campaignId, authorId }: ActionOutcome,
  ): void {
    const campaign = campaignsOf(scope.store, scope.guildId).find(campaignId);
    if (!campaign || !(hasDefaults(campaign) || hasDefaults(scope.campaign))) return;
    const context = this.contextOf({ ...scope, campaign }, request);
    if (request.standIn && !request.isAnswered) markMissed(context.game, request.standIn);
    // An action that erased its member must not store their id anew.
    const isThere = !request.isUnattended && !request.isAnswered && authorId === scope.member.id;
    if (isThere && campaign.id === scope.campaign.id) noteWhetherGm(context.game);
    keepClocks(context, realAt);
  }

  isAway({ guildId, member }: Caller): boolean {
    return guildId !== null && isAwayInGuild(this.setup.store, guildId, member.id);
  }

  /** It has a commit of its own, since even a view or a refusal shows that its member is back. */
  welcomeBack(request: Request): Promise<void> {
    const press = "id" in request.input ? parseId(request.input.id) : null;
    return this.write(() => {
      const scope = scopeOf(this.setup, request, { create: false, press });
      const context = this.contextOf(scope, request);
      markBack(context.game, request.member.id);
      keepClocks(context, this.parts.realAt());
    });
  }

  guildsDue(): string[] {
    return guildsDue(this.setup.store, this.parts.realAt());
  }

  /** When the bot next has something to do in this guild, in seconds of real time. */
  nextAt(guildId: string): number | undefined {
    return nextWaking(this.setup.store, guildId)?.wakeAt;
  }

  isDue(guildId: string): boolean {
    return (this.nextAt(guildId) ?? Infinity) <= this.parts.realAt();
  }

  /** Does all that is due in one guild, in order. */
  async settle(guildId: string, door: UnattendedDoor): Promise<void> {
    for (let done = 0; done < MOST_AT_ONCE; done++) {
      const next = nextWaking(this.setup.store, guildId);
      if (!next || next.wakeAt > this.parts.realAt()) return;
      const messages = await this.wake(guildId, next, door);
      if (!(await door.deliver(messages.filter(({ route }) => route !== "held")))) return;
    }
  }

  private async wake(guildId: string, waking: Waking, door: UnattendedDoor): Promise<Outgoing[]> {
    const find = () => this.due(guildId, waking, door);
    const due = await whenKnown(find);
    const pressed = due && isOverdue(due) ? await this.pressDefault(due, door) : [];
    // A default that went through has taken its deadline with it. Any that is still here has none.
    const isGone = !campaignRows(this.setup.store, deadlinesTable, waking.campaignId).find(
      waking.id,
    );
    const told = isGone ? [] : await this.write(() => this.tell(find(), guildId, waking));
    return [...pressed, ...told];
  }

  private async pressDefault(
    { context, deadline, wait }: Due,
    door: UnattendedDoor,
  ): Promise<Outgoing[]> {
    const chosen = botsDefault(context, wait, deadline.id);
    if (!chosen?.standIn) return [];
    const member = { ...NOBODY, ...chosen.standIn.member };
    const caller = { ...door.callerIn(wait.item.channelId), member };
    try {
      const reply = await this.parts.press({ ...unattended(caller), ...chosen });
      return reply.kind === "messages" ? reply.messages : [];
    } catch (error) {
      if (isLocked(error)) throw error;
      if (!(error instanceof Refusal))
        this.setup.log.error({ err: error }, "A default failed, so the GM is asked");
      return [];
    }
  }

  /** Sends the reminder, or hands to the GM what is overdue. */
  private tell(due: Due | undefined, guildId: string, { id, campaignId }: Waking): Outgoing[] {
    if (!due) {
      this.mend(campaignId, id);
      return [];
    }
    const { context, wait } = due;
    const { game } = context;
    const post = new Post(context, unattended(context.caller), game.member);
    const send = () =>
      post.messages.map((message) => ({
        ...message,
        id: this.parts.outbox.put(guildId, { campaignId, authorId: null }, message),
      }));
    if (isOverdue(due)) {
      game.rows(deadlinesTable).set(id, { stage: "left", wakeAt: null });
      for (const player of wait.players) markAway(game, player);
      handToGm(post, wait);
      keepClocks(context, this.parts.realAt());
      return send();
    }
    const stage = wait.owedBy === "gm" ? "left" : "reminding";
    // The reminder shows when the answer is due, which is later than it was if the reminder is late.
    const soonest = this.parts.realAt() + Math.ceil((due.deadline.length ?? 0) / 4);
    const dueAt = Math.max(due.deadline.dueAt ?? 0, soonest);
    game.rows(deadlinesTable).set(id, { stage, dueAt, wakeAt: null });
    remind(post, wait);
    const sent = send();
    game.rows(deadlinesTable).set(id, { reminderId: sent[0]?.id });
    return sent;
  }

  /** Drops a clock that is due although its wait is over, as when an erasure in another campaign's channel ended it. */
  private mend(campaignId: number, id: number): void {
    const deadlines = campaignRows(this.setup.store, deadlinesTable, campaignId);
    const wakeAt = deadlines.find(id)?.wakeAt ?? Infinity;
    if (wakeAt <= this.parts.realAt()) deadlines.remove({ id });
  }

  private due(guildId: string, { id, campaignId }: Waking, door: UnattendedDoor): Due | undefined {
    const { store } = this.setup;
    const campaign = campaignsOf(store, guildId).find(campaignId);
    const deadline = campaignRows(store, deadlinesTable, campaignId).find(id);
    if (!campaign || !deadline || (deadline.wakeAt ?? Infinity) > this.parts.realAt())
      return undefined;
    const row =
      campaignRows(store, offersTable, campaignId).find(deadline.offerId) ??
      campaignRows(store, questionsTable, campaignId).get(deadline.questionId);
    const caller = { ...door.callerIn(row.channelId), member: NOBODY };
    const scope = scopeOf(this.setup, caller, { create: false });
    const context = this.contextOf({ ...scope, campaign }, caller);
    const wait = waitOf(context, deadline);
    return wait && { context, deadline, wait };
  }

  private contextOf(scope: Scope, caller: Caller): Context {
    return { game: viewOf(scope), catalogue: this.setup.catalogue, caller };
  }

  private write<T>(work: () => T): Promise<T> {
    return whenKnown(() => this.parts.queue.run(work, () => true));
  }
}

function isOverdue({ deadline, wait }: Due): boolean {
  return wait.isSkipped || deadline.stage === "reminded";
}

function unattended(caller: Caller): Request {
  const input: Request["input"] = { kind: "press", id: "", picked: [] };
  return { ...caller, id: randomUUID(), token: null, isUnattended: true, input };
}
