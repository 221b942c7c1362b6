import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Press } from "../../cards/message/ids";
import type { Game, Member, Scope } from "../../game/game";
import { DiceWaiting } from "../../game/rights";
import { UNKNOWN_CHANNELS, whenKnown } from "../../game/secrecy/sight";
import { Refusal, Typo } from "../../rules/refusal";
import { EVERYONE } from "../../rules/secrets";
import type { WriteQueue } from "../../store/db/write-queue";
import { outboxOf } from "../../store/delivery/outbox";
import { campaignsOf } from "../../store/tables/campaigns";
import { placesOfOffers } from "../../store/tables/offers";
import type { ActionPlan } from "../define/dispatch";
import type { Outbox } from "../deliver/outbox";
import { apologyFor } from "../deliver/replies";
import type { Serves } from "../jobs/housekeeping";
import type { InterruptedJob } from "../jobs/jobs";
import { requestFor } from "../jobs/jobs";
import type { Outgoing, Request } from "../request";
import { viewOf } from "../scope";
import type { TableOptions } from "../table";
import type { ActionOutcome } from "./action";
import type { Told } from "./bundle";
import { bundled } from "./bundle";

/** What the table does by itself, one ordinary action after another. The catalogue says which. */
export interface RunRules {
  /** The kind of offer that is open for as long as there is an action to play. */
  offerKind: string;
  /** The action that is to be played next, anywhere in the campaign. */
  next(game: Game): ActionPlan | undefined;
  /** What must follow an action before anyone else can act. `refusal` is why it did not happen. */
  sequel(game: Game, action: ActionPlan, refusal?: string): ActionPlan | undefined;
}

/** Reads what is meant for whoever set a run off, if they may not know of its secrets. That is then thrown away. */
const BYSTANDER: Member = { id: "0", name: "", isGm: false };

/** Between two actions other guilds are answered, and another process can take the write lock. */
const BETWEEN_ACTIONS_MS = 4;
/** Discord wants its reply in 3 seconds, so the rest of a longer run comes after it. */
const REPLY_WITHIN_MS = 1_000;

export interface RunParts {
  queue: WriteQueue;
  outbox: Outbox;
  carryOut(scope: Scope, request: Request, action: ActionPlan, reader: Member): ActionOutcome;
}

/** Everything that the table does by itself after one request. */
export class Run {
  private told: Told[] = [];
  private readonly apologies: Outgoing[] = [];
  private actions = 0;
  private isDue = false;

  constructor(
    private readonly setup: TableOptions,
    private readonly parts: RunParts,
    private readonly scope: Scope,
    private readonly request: Request,
  ) {}

  /** Inside the transaction of the request's own action. */
  follow(action: ActionPlan, done: ActionOutcome): void {
    if (!done.ending) return;
    try {
      this.told.push(
        ...this.scope.store.savepoint(() => this.sequels(action, done.ending?.refusal)),
      );
    } catch (error) {
      // A member's own action stands, even if the order cannot move on from it.
      if (action.task.planned || !(error instanceof Refusal)) throw error;
    }
    this.isDue = this.next() !== undefined;
  }

  /** Plays on until someone has to be waited for. Gives all of the request's messages, beginning with its `own`. */
  async finish(own?: ActionOutcome): Promise<Outgoing[]> {
    if (own && !this.isDue && this.told.length === 0) return own.messages;
    this.told.unshift(...(own ? toldOf(own) : []));
    const { sendLater } = this.request;
    await this.playUntil(sendLater ? performance.now() + REPLY_WITHIN_MS : Infinity);
    const messages = await this.flush();
    if (this.isDue) sendLater?.(this.playUntil(Infinity).then(() => this.flush()));
    return messages;
  }

  private async playUntil(end: number): Promise<void> {
    for (this.isDue = true; this.isDue && performance.now() < end; ) {
      await sleep(BETWEEN_ACTIONS_MS);
      const playNext = () => this.playNext();
      const told = await whenKnown(() => this.parts.queue.run(playNext, Boolean)).catch((error) =>
        this.stopFor(error),
      );
      this.isDue = told !== undefined;
      if (!told) return;
      // Later actions make a reroll too late, so only the presser's own and the last keep their buttons.
      const isOwn = ({ authorId }: Told) =>
        authorId === this.scope.member.id && !this.scope.member.isGm;
      for (const earlier of this.told.slice(1))
        if (told.some(({ outgoing }) => outgoing.rolls.length > 0))
          earlier.isFresh &&= isOwn(earlier);
      this.told.push(...told);
    }
  }

  /** What is due stays so, and is tried again after the next action. */
  private stopFor(error: unknown): undefined {
    if (!(error instanceof Refusal))
      this.setup.log.error({ err: error }, "A run failed, and is stopped");
    if (this.request.isUnattended) return;
    this.apologies.push({ ...apologyFor(this.request, error, EVERYONE), route: "follow-up" });
  }

  private view(): Game | undefined {
    const { store, guildId, campaign: then } = this.scope;
    const campaign = campaignsOf(store, guildId).find(then.id);
    return campaign && viewOf({ ...this.scope, campaign });
  }

  private next(): ActionPlan | undefined {
    const game = this.view();
    return game && this.setup.catalogue.runs?.next(game);
  }

  /** One action and its sequels are one transaction, so that a kill can neither repeat it nor lose it. */
  private playNext(): Told[] | undefined {
    const action = this.next();
    if (!action) return undefined;
    let done: ActionOutcome;
    try {
      done = this.scope.store.savepoint(() => this.play(action));
    } catch (error) {
      // The answer to those dice sets the run going again.
      if (error instanceof DiceWaiting) return undefined;
      // A slip in the dice that were typed for it is no fault of the plan's.
      const lapses =
        error instanceof Refusal && !(error instanceof Typo) && action.task.kind === "command";
      if (!lapses) throw error;
      return this.sequels(action, error.message);
    }
    return [...toldOf(done), ...(done.ending ? this.sequels(action) : [])];
  }

  private sequels(action: ActionPlan, refusal?: string): Told[] {
    const game = this.view();
    const sequel = game && this.setup.catalogue.runs?.sequel(game, action, refusal);
    if (!sequel) return [];
    const done = this.play(sequel);
    return [...toldOf(done), ...(done.ending ? this.sequels(sequel) : [])];
  }

  /** Plays an action with the rights of the member whom it stands for, in its own channel. */
  private play(action: ActionPlan): ActionOutcome {
    const { request, scope } = this;
    const { member, channelId } = action;
    const isPresent = member.id === scope.member.id;
    const channels = isPresent
      ? scope.channels
      : {
          areOpen: (ids: string[]) => scope.channels.areOpen(ids),
          canView: UNKNOWN_CHANNELS.canView,
        };
    const isHere = channelId === request.channelIds[0];
    const campaign = campaignsOf(scope.store, scope.guildId).get(scope.campaign.id);
    const reader = isPresent || scope.member.isGm ? scope.member : BYSTANDER;
    return this.parts.carryOut(
      { ...scope, campaign, member, channelId, channels },
      {
        ...request,
        id: `${request.id}+${++this.actions}`,
        isAnswered: true,
        channelIds: isHere ? request.channelIds : (request.placesOf(channelId) ?? [channelId]),
        token: isHere ? request.token : null,
      },
      action,
      isHere ? reader : BYSTANDER,
    );
  }

  /** Each action has committed messages of its own, in case of a kill. This puts fewer in their place. */
  private async flush(): Promise<Outgoing[]> {
    const { store, guildId, campaign, member } = this.scope;
    const told = this.told.splice(0);
    const replace = () => {
      const [rows, game] = [outboxOf(store, guildId), this.view()];
      // Another request may have brought a held message to its reader meanwhile.
      const unsent = told.filter(({ outgoing: { id, route } }) => rows.find(id)?.route === route);
      const isSpent = (press: Press) =>
        press.kind === "offer" && game?.offers.find(press.rowId)?.entryId !== press.entryId;
      for (const { outgoing } of unsent) rows.remove({ id: outgoing.id ?? 0 });
      return bundled(unsent, {
        presentId: this.request.isUnattended ? null : member.id,
        isSpent,
      }).map(({ outgoing, authorId }) => ({
        ...outgoing,
        id: this.parts.outbox.put(guildId, { campaignId: campaign.id, authorId }, outgoing),
      }));
    };
    const messages = await this.parts.queue
      .run(replace, () => true)
      .catch((error) => {
        this.setup.log.warn({ err: error }, "A run's messages go out one by one");
        return told.map(({ outgoing }) => outgoing);
      });
    return [...messages.filter(({ route }) => route !== "held"), ...this.apologies.splice(0)];
  }
}

/** Addresses the messages of an action that nobody asked for. */
export function asPosts(messages: Outgoing[]): Outgoing[] {
  return messages
    .filter(({ audience }) => audience !== BYSTANDER.id)
    .map((outgoing) => (outgoing.audience === null ? { ...outgoing, route: "post" } : outgoing));
}

function toldOf({ messages, authorId, isFleeting = false }: ActionOutcome): Told[] {
  const isSecret = messages[0]?.audience !== null;
  return messages.map((outgoing, at) => ({
    outgoing,
    authorId,
    isFleeting: isFleeting && (at === 0 || (isSecret && outgoing.audience !== null)),
    isFresh: true,
  }));
}

/** Finishes the runs that a kill cut short. Gives their messages, for the door to send. */
export async function resumeRuns(
  setup: TableOptions,
  parts: RunParts,
  serves: Serves,
): Promise<InterruptedJob[]> {
  const { store, rulebook, catalogue } = setup;
  const resumed: InterruptedJob[] = [];
  const places = catalogue.runs ? placesOfOffers(store, catalogue.runs.offerKind) : [];
  for (const { guildId, campaignId, channelId } of places) {
    const campaign = serves(guildId) && campaignsOf(store, guildId).find(campaignId);
    if (!campaign) continue;
    const job = { interactionId: randomUUID(), token: null, command: "", options: {} };
    const request = {
      ...requestFor(guildId, { ...job, channelId, memberId: BYSTANDER.id }),
      isUnattended: true,
    };
    const scope = { store, rulebook, guildId, campaign, channelId, member: BYSTANDER };
    const places = { channels: request.channels, placesOf: (id: string) => [id] };
    const messages = await new Run(setup, parts, { ...scope, ...places }, request).finish();
    if (messages.length > 0) resumed.push({ id: request.id, guildId, messages });
  }
  return resumed;
}
