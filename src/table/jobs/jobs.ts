import type { Card } from "../../cards/card";
import { code } from "../../cards/markup";
import { UNKNOWN_CHANNELS } from "../../game/secrecy/sight";
import { EVERYONE } from "../../rules/secrets";
import type { Rows } from "../../store/db/rows";
import type { Store } from "../../store/db/store";
import type { WriteQueue } from "../../store/db/write-queue";
import type { Job } from "../../store/delivery/jobs";
import { guildsWithJobs, jobsOf } from "../../store/delivery/jobs";
import { addressed } from "../deliver/post";
import { privateContent } from "../deliver/replies";
import type { Input, Outgoing, Request } from "../request";
import type { Serves } from "./housekeeping";

export const RESTARTED = "I was restarted before I could answer";

/** A command as it was given, by typing or by a shortcut. */
export type GivenCommand = Omit<Extract<Input, { kind: "command" }>, "kind">;

type JobRequest = Pick<Request, "id" | "guildId">;

/** A job that a kill cut short, with what its member has yet to be told. */
export interface InterruptedJob extends JobRequest {
  messages: Outgoing[];
}

/** A request of a member who is not there. */
export function requestFor(guildId: string, job: Omit<Job, "id">): Request {
  return {
    id: job.interactionId,
    token: job.token,
    guildId,
    channelIds: [job.channelId],
    placesOf: () => null,
    channels: UNKNOWN_CHANNELS,
    member: { id: job.memberId, name: "", roleIds: [], managesServer: false },
    input: { kind: "command", name: job.command, options: job.options },
  };
}

export function giveItAgain(request: Request, command: string): Outgoing {
  const card: Card = {
    title: RESTARTED,
    tone: "bad",
    lines: [`Nothing was changed. Give ${code(`/${command}`)} again.`],
  };
  return {
    ...addressed(request, "reply", request.member.id),
    ...privateContent(card, EVERYONE),
    refused: true,
  };
}

/** Keeps a row for as long as a slow request lasts, by which the next start knows that it was cut short. */
export class Jobs {
  constructor(
    private readonly store: Store,
    private readonly queue: WriteQueue,
  ) {}

  /** Only a job that `mustFinish` is run again, so no other's options are kept. */
  begin(request: Request, { name, options }: GivenCommand, mustFinish: boolean): Promise<void> {
    const {
      id: interactionId,
      token,
      member,
      channelIds: [channelId],
    } = request;
    return this.write(request, (jobs) => {
      if (jobs.count({ interactionId }) > 0) return;
      const kept = mustFinish ? (options as Job["options"]) : {};
      jobs.add({
        interactionId,
        token,
        channelId,
        memberId: member.id,
        command: name,
        options: kept,
      });
    });
  }

  end(request: JobRequest): Promise<void> {
    return this.write(request, (jobs) => jobs.remove({ interactionId: request.id }));
  }

  /** Lists the messages that an earlier run of the bot left, in the guilds that this one serves. */
  left(serves: Serves): { job: Job; request: Request }[] {
    return guildsWithJobs(this.store)
      .filter(serves)
      .flatMap((guildId) =>
        jobsOf(this.store, guildId)
          .where()
          .map((job) => ({ job, request: requestFor(guildId, job) })),
      );
  }

  private async write({ guildId }: JobRequest, change: (jobs: Rows<Job>) => void): Promise<void> {
    if (guildId !== null)
      await this.queue.run(
        () => change(jobsOf(this.store, guildId)),
        () => true,
      );
  }
}
