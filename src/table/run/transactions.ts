import { setTimeout as sleep } from "node:timers/promises";
import type { Press } from "../../cards/message/ids";
import { attach } from "../../cards/message/message";
import type { Member, Scope } from "../../game/game";
import { whenKnown } from "../../game/secrecy/sight";
import { Refusal } from "../../rules/refusal";
import type { WriteQueue } from "../../store/db/write-queue";
import type { AnsweredRequests } from "../../store/delivery/answered";
import { pressFor } from "../deadlines/stand-in";
import type { Command, Context } from "../define/command";
import type { ActionPlan, TableAction } from "../define/dispatch";
import { type Dispatch, planCommand } from "../define/dispatch";
import type { CommandInvocation } from "../define/invocation";
import type { Outbox } from "../deliver/outbox";
import { Post } from "../deliver/post";
import { illustrated } from "../deliver/replies";
import { reveal, showGmText } from "../deliver/secrets";
import type { Serves } from "../jobs/housekeeping";
import type { InterruptedJob } from "../jobs/jobs";
import { BREATH_MS } from "../jobs/slicer";
import type { Input, Outgoing, Reply, Request } from "../request";
import { pressRevision } from "../rerolls/revision";
import { type Execution, scopeOf, viewOf } from "../scope";
import type { TableOptions } from "../table";
import type { ActionOutcome } from "./action";
import { perform, performTableAction } from "./perform";
import { pressShortcut, pressStored } from "./press-shortcut";
import { asPosts, Run, type RunParts, resumeRuns } from "./runs";

/** What the table shares with its transactions. */
interface TableParts {
  commands: Map<string, Command>;
  queue: WriteQueue;
  outbox: Outbox;
  answered: AnsweredRequests;
  /** Real time, in seconds. */
  realAt(): number;
  /** Runs in the transaction of each action that changed something. */
  afterAction(execution: Execution, done: ActionOutcome): void;
}

/** A request's own action, with the run that may go on from it. */
type Begun = ActionOutcome & { run: Run };

export const NO_MESSAGES: Reply = { kind: "messages", messages: [] };

/** Takes a request that is ready through its transaction, or a large action through several. */
export class Transactions {
  constructor(
    private readonly setup: TableOptions,
    private readonly parts: TableParts,
  ) {}

  /** The transaction, and then any picture or file. */
  async run(
    request: Request,
    task: CommandInvocation | null,
    press: Press | null,
    prepared?: unknown,
  ): Promise<Reply> {
    const isKept = (result: Begun | Reply) => "changed" in result && result.changed;
    const attempt = () => {
      try {
        const result = this.attempt(request, task, press, prepared);
        // A view that stored a shortcut is kept, and has no entry to be known by.
        if (!isKept(result) || ("isUnlogged" in result && result.isUnlogged))
          this.parts.answered.note(request.id);
        return result;
      } catch (error) {
        // Noted at once, so that a request which shares this commit cannot get ahead of it.
        if (error instanceof Refusal) this.parts.answered.note(request.id);
        throw error;
      }
    };
    const done = await whenKnown(() => this.parts.queue.run(attempt, isKept));
    if (!("changed" in done)) return done;
    const own = await done.run.finish(done);
    const later = done.rest ? await this.goOn(request, press, done.rest) : [];
    const [reply, ...others] = [...own, ...later].filter(({ route }) => route !== "held");
    return {
      kind: "messages",
      messages: reply ? [await this.attachFiles(reply, done), ...others] : [],
    };
  }

  /** All that happens inside the transaction. */
  private attempt(
    request: Request,
    task: CommandInvocation | null,
    press: Press | null,
    prepared: unknown,
  ): Begun | Reply {
    const { catalogue } = this.setup;
    const { commands } = this.parts;
    if (this.parts.answered.has(request.id)) return NO_MESSAGES;
    const scope = scopeOf(this.setup, request, { create: true, press });
    if (task) return this.begin(scope, request, planCommand(scope, commands, task, prepared));
    const context = { game: viewOf(scope), catalogue, caller: request };
    const intent = this.intentOf(context, press, request.input);
    if (intent.kind === "form") return intent;
    if (intent.kind === "look") {
      const post = new Post(context, request, scope.member);
      intent.show(post);
      return { kind: "messages", messages: post.messages };
    }

    return this.begin(scope, request, intent);
  }

  /** Carries out a request's own action, and what has to follow it at once. */
  private begin(scope: Scope, request: Request, intent: ActionPlan | TableAction): Begun {
    const done = this.carryOut(scope, request, intent);
    const run = new Run(this.setup, this.runParts, scope, request);
    if (intent.kind === "action" && done.campaignId === scope.campaign.id) run.follow(intent, done);
    return { ...done, run };
  }

  private get runParts(): RunParts {
    return { ...this.parts, carryOut: (...action) => this.carryOut(...action) };
  }

  /** Finishes the runs that a kill cut short. */
  resume(serves: Serves): Promise<InterruptedJob[]> {
    return resumeRuns(this.setup, this.runParts, serves);
  }

  /** Runs the rest of a large action, a transaction at a time. If one fails, its offer is left for the GM. */
  private async goOn(first: Request, press: Press | null, rest: ActionPlan): Promise<Outgoing[]> {
    await sleep(BREATH_MS);
    const request = { ...first, id: `${first.id}+`, isAnswered: true };
    const run = () =>
      this.begin(scopeOf(this.setup, request, { create: false, press }), request, rest);
    try {
      const done = await whenKnown(() => this.parts.queue.run(run, () => true));
      const own = await done.run.finish(done);
      return [...own, ...(done.rest ? await this.goOn(request, press, done.rest) : [])];
    } catch (error) {
      this.setup.log.warn({ err: error }, "The rest of a large action is left on the pending list");
      return [];
    }
  }

  private carryOut(
    scope: Scope,
    request: Request,
    intent: ActionPlan | TableAction,
    reader?: Member,
  ): ActionOutcome {
    const { catalogue, dice } = this.setup;
    const { commands } = this.parts;
    const execution = {
      scope,
      request,
      reader,
      catalogue,
      commands,
      dice,
      realAt: this.parts.realAt(),
    };
    const done =
      intent.kind === "action" ? perform(execution, intent) : performTableAction(execution, intent);
    if (reader) done.messages = asPosts(done.messages);
    for (const message of done.changed ? done.messages : [])
      message.id = this.parts.outbox.put(scope.guildId, done, message);
    if (done.changed) this.parts.afterAction(execution, done);
    return done;
  }

  private intentOf(context: Context, press: Press | null, input: Input): Dispatch {
    if (!press || input.kind === "command") throw new Error("A command was taken for a press");
    switch (press.kind) {
      case "shortcut":
        return pressShortcut(context.game, this.parts.commands, press, input);
      case "stored":
        return pressStored(context.game, this.parts.commands, press.shortcutId, input);
      case "gm-text":
        return showGmText(context.game, press.entryId);
      case "revise":
        return pressRevision(
          context.game,
          press.entryId,
          ("picked" in input && input.picked[0]) || press.choice,
        );
      case "reveal":
        return reveal(context.game, press.entryId);
      default:
        return pressFor(context, press, input);
    }
  }

  private async attachFiles(
    reply: Outgoing,
    { picture, download }: ActionOutcome,
  ): Promise<Outgoing> {
    if (download) return attach(reply, [await download()]);
    if (!picture) return reply;
    // The text says all that a picture does, so a picture that fails is only logged.
    return illustrated(reply, picture).catch((error) => {
      this.setup.log.error({ err: error }, "A picture could not be drawn");
      return reply;
    });
  }
}
