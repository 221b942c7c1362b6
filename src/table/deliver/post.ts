import { randomUUID } from "node:crypto";
import { MessageFlags } from "discord-api-types/v10";
import { type Card, extended } from "../../cards/card";
import type { Control } from "../../cards/message/controls";
import type { Decorations } from "../../cards/message/decorations";
import { UNTRIMMED } from "../../cards/message/decorations";
import { draw, type Notice } from "../../cards/message/message";
import type { Roll } from "../../dice/roll";
import { awayMembers } from "../../game/campaign/pace";
import { campaignAt } from "../../game/campaign/places";
import { ANY_GM, canSee, EVERYONE, type Viewer } from "../../rules/secrets";
import { lastNameOf } from "../../store/delivery/members";
import { GMS } from "../../store/delivery/outbox";
import { clean } from "../../text/words";
import { dueNote } from "../deadlines/waits";
import type { Context } from "../define/command";
import { offerControls, waitersOf, waitsOn } from "../define/offer";
import type { Outgoing, Request, RollSummary } from "../request";
import { shortcutControl } from "../run/shortcuts";

const NONCE_LENGTH = 25;

interface Extras {
  /** Whom else to call on. Null is the GM. */
  calls?: (string | null)[];
  /** It calls even on those who are away. */
  insists?: boolean;
  refused?: boolean;
  /** Tests of an earlier action that this is the first to show. */
  rolls?: RollSummary[];
}

export function summarise(roll: Roll): RollSummary {
  const target = "target" in roll ? roll.target : null;
  const successes = "successes" in roll ? roll.successes : null;
  return { label: roll.label, dice: roll.dice, target, successes };
}

/** A message to the member who made a request, or to their channel. */
export function addressed(
  request: Omit<Request, "input">,
  wanted: Outgoing["route"],
  audience: string | null,
) {
  const unasked: Outgoing["route"] = audience === null ? "post" : "held";
  const route = request.isUnattended ? unasked : wanted;
  const answersRequest = route !== "held";
  return {
    id: null,
    route,
    audience,
    channelId: request.channelIds[0],
    interactionId: answersRequest ? request.id : null,
    token: answersRequest ? request.token : null,
    nonce: randomUUID().slice(-NONCE_LENGTH),
  };
}

/** The messages that one request gives rise to, each drawn for those who will read it. */
export class Post {
  readonly messages: Outgoing[] = [];

  constructor(
    readonly context: Context,
    private readonly request: Request,
    /** Whoever made the request. */
    readonly reader: Viewer & { id: string },
    /** Rolls that no message has shown yet, in the order rolled. */
    private unshown: Roll[] = [],
  ) {}

  /** Where the request was made. */
  get channelId(): string {
    return this.request.channelIds[0];
  }

  /** The answer to the request itself, which must come first. */
  reply(bare: Card, to: "everyone" | "reader", extras: Extras = {}): void {
    const card = this.withDefaultNote(bare);
    const { input } = this.request;
    // A redrawn message keeps its readers, so they must be the ones that this is drawn for.
    const sameReaders = input.kind !== "command" && !!input.onPrivate === (to === "reader");
    const route = this.request.isAnswered
      ? "follow-up"
      : card.replaces && sameReaders
        ? "update"
        : "reply";
    if (to === "everyone") this.add(card, EVERYONE, addressed(this.request, route, null), extras);
    else this.add(card, this.reader, addressed(this.request, route, this.reader.id), extras);
  }

  /** The answer to the request, for all to see in a channel that need not be the request's own. */
  replyIn(channelId: string, card: Card, extras: Extras = {}): void {
    if (channelId === this.channelId) {
      this.reply(card, "everyone", extras);
      return;
    }
    this.reply(card, "reader", extras);
    this.toChannel(channelId, this.withDefaultNote(card), extras);
  }

  private withDefaultNote(card: Card): Card {
    const { standIn, isAnswered } = this.request;
    if (!standIn || isAnswered) return card;
    return extended(card, { notes: [standIn.note], calls: standIn.missedBy });
  }

  /** What is meant for a channel that has gone to another campaign comes to the request's own. */
  toChannel(wanted: string, card: Card, extras: Extras = {}): void {
    const { game } = this.context;
    const address = addressed(this.request, "post", null);
    const places = this.request.placesOf(wanted);
    const isOurs = !places || campaignAt(game, places)?.id === game.campaign.id;
    const channelId = isOurs ? wanted : address.channelId;
    // Only a post to the request's own channel may fall back on being a follow-up.
    const token = channelId === address.channelId ? address.token : null;
    this.add(card, EVERYONE, { ...address, channelId, token }, extras);
  }

  /** In private: at once if they made the request, or else at their next. Null is the GM. */
  toMember(memberId: string | null, card: Card): void {
    if (memberId === null ? this.reader.isGm : memberId === this.reader.id) {
      this.add(card, this.reader, addressed(this.request, "follow-up", this.reader.id));
    } else {
      const viewer = memberId === null ? ANY_GM : { id: memberId, isGm: false };
      this.add(card, viewer, addressed(this.request, "held", memberId ?? GMS));
    }
  }

  private add(
    card: Card,
    viewer: Viewer,
    address: Omit<Outgoing, "message" | "files" | "rolls" | "refused">,
    extras: Extras = {},
  ): void {
    const { game, catalogue } = this.context;
    const isPublic = address.audience === null;
    const open = (card.offers ?? [])
      .map((offer) => game.offers.find(offer?.id ?? null))
      .filter((offer) => offer !== undefined)
      .map((offer) => ({ game, offer }))
      .filter((one) => canSee(viewer, { ...one.offer, knownTo: waitsOn(one) }));
    const shortcuts = (card.shortcuts ?? []).map((shortcut) => shortcutControl(game, shortcut));
    const controls = [
      ...open.flatMap((one) => offerControls(catalogue.offers, one)),
      ...shortcuts,
      ...(card.controls ?? []),
    ].filter(({ gmOnly }: Control) => viewer.isGm || !gmOnly);
    const awaited = open
      .filter(({ offer }) => !offer.optional)
      .flatMap((one) => waitersOf(catalogue.offers, one));
    const calls = [
      ...(card.calls ?? []).filter((id) => id !== null),
      ...(extras.calls ?? []),
      ...awaited,
    ];

    const due = dueNote(this.context, controls);
    const { message, files, rolls } = draw(
      due ? extended(card, { notes: [due] }) : card,
      viewer,
      controls,
      this.called(isPublic ? calls : [], extras),
      this.decorations(),
    );
    if (!isPublic) message.flags = MessageFlags.Ephemeral;
    const shown = new Set(rolls.map(({ key }) => key));
    const first = this.unshown.filter(({ key }) => shown.has(key));
    this.unshown = this.unshown.filter(({ key }) => !shown.has(key));
    this.messages.push({
      message,
      files,
      rolls: extras.rolls ?? first.map(summarise),
      refused: extras.refused ?? false,
      ...address,
    });
  }

  /** A member whom the door has not met lately goes by the name that they last played under. */
  private decorations(): Decorations {
    const { store, campaign } = this.context.game;
    const { decorations = UNTRIMMED } = this.request;
    const memberName = (id: string) =>
      clean(decorations.memberName(id) ?? "") || lastNameOf(store, campaign.id, id);
    return { ...decorations, memberName };
  }

  /** Nobody is notified of their own doing or while they are away, and with no GM named, nobody is notified as the GM. */
  private called(calls: (string | null)[], { insists }: Extras): Notice {
    const callsGm = calls.includes(null) && !this.reader.isGm;
    const gms = callsGm ? this.context.game.campaign.gms : { members: [], roles: [] };
    const spared = [
      ...(this.request.isUnattended ? [] : [this.reader.id]),
      ...(insists || calls.length === 0 ? [] : awayMembers(this.context.game)),
    ];
    const members = calls.filter((id) => id !== null).filter((id) => !spared.includes(id));
    return { members: [...members, ...gms.members], roles: gms.roles };
  }
}
