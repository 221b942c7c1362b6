import type { Modal } from "../../cards/message/form";
import type { Game, Member } from "../../game/game";
import type { Entry } from "../../rules/records/journal";
import type { Invocation, OpenQuestion, Tape } from "../../rules/records/open-question";
import type { Post } from "../deliver/post";
import type { EntryStart } from "../run/record";
import { blankTape } from "../run/tape";
import type { Command } from "./command";
import { type CommandInvocation, typedForm } from "./invocation";

/** An action that is ready to run, for the first time or again. */
export interface ActionPlan {
  kind: "action";
  task: Invocation;
  /** What the journal records. */
  typed: string;
  /** Who began it, which is not always who is answering. */
  member: Member;
  /** Where it began. */
  channelId: string;
  tape: Tape;
  offerId: number | null;
  /** The question that this run answers. */
  answers: OpenQuestion | null;
  /** The entry whose action this is the rest of. */
  follows?: number;
  /** It is undone apart from the question that it answers. */
  isOwnStep?: boolean;
  /** What the command's `prepare` gave. */
  prepared?: unknown;
}

/** A press that the table deals with itself, with no rule or dice: an appeal, a nudge, a reveal. */
export interface TableAction extends EntryStart {
  kind: "table";
  /** Who began the action that it is part of. Without one, `/undo` passes over it. */
  actorId?: string;
  run(game: Game, post: Post): Pick<Entry, "outcome" | "hidden">;
}

/** What a request comes to. A `look` only shows something. */
export type Dispatch =
  | ActionPlan
  | TableAction
  | { kind: "form"; modal: Modal }
  | { kind: "look"; show(post: Post): void };

export const STALE =
  "That button is out of date: it has been answered already, or what it was about has ended. Nothing changed.";

export function planCommand(
  { member, channelId }: Pick<Game, "member" | "channelId">,
  commands: Map<string, Command>,
  task: CommandInvocation,
  prepared?: unknown,
): ActionPlan {
  return {
    kind: "action",
    task,
    typed: typedForm(task, commands.get(task.name)),
    member,
    channelId,
    tape: blankTape(),
    offerId: null,
    answers: null,
    prepared,
  };
}
