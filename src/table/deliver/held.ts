import type { Scope } from "../../game/game";
import type { Caller, Outgoing, Request } from "../request";
import { scopeOf, viewOf } from "../scope";
import type { TableOptions } from "../table";
import { digestOf } from "./digest";
import type { Outbox } from "./outbox";
import { addressed } from "./post";
import { privateContent } from "./replies";

/** The messages that wait for a member's next request, with the GM's digest among them. */
export class HeldMessages {
  constructor(
    private readonly setup: TableOptions,
    private readonly outbox: Outbox,
  ) {}

  /** Takes the held messages that are to follow the reply to this request. */
  claim(request: Request): Outgoing[] {
    const scope = scopeOf(this.setup, request, { create: false });
    return this.outbox.claim(scope, request, digestFor(scope, request));
  }

  /** Lists the messages that the member's next request would bring, oldest first. They stay held. */
  unseen(caller: Caller): Outgoing[] {
    const scope = scopeOf(this.setup, caller, { create: false });
    const digest = digestFor(scope, { ...caller, id: "", token: null });
    return [
      ...this.outbox.due(scope),
      ...digest.map((one) => ({ ...one, id: Number.MAX_SAFE_INTEGER })),
    ];
  }
}

function digestFor(scope: Scope, request: Omit<Request, "input">): Outgoing[] {
  const card = scope.member.isGm && digestOf(viewOf(scope));
  if (!card) return [];
  const content = privateContent(card, scope.member, card.controls);
  return [{ ...addressed(request, "follow-up", scope.member.id), ...content }];
}
