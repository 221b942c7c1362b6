import type { Line } from "../cards/card";
import type { Report } from "../cards/news/news";
import type { Effect } from "../rules/magic/effects";
import type { Spirit } from "../rules/magic/spirit";
import { isCharacter, isSpirit, type Referee } from "../rules/play";
import type { Campaign } from "../rules/records/campaign";
import type { Departure } from "../rules/records/changes";
import type { Offer } from "../rules/records/offer";
import type { OpenQuestion } from "../rules/records/open-question";
import type { Site } from "../rules/records/site";
import type { Hideable } from "../rules/secrets";
import { isOnlySeen, isUnseen } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";
import { campaignRows, type Rows, type TableOf } from "../store/db/rows";
import type { Store } from "../store/db/store";
import type { RowKey } from "../store/history/images";
import type { Past } from "../store/history/past";
import { campaignsOf } from "../store/tables/campaigns";
import { offersTable } from "../store/tables/offers";
import type { RosterColumn } from "../store/tables/pins";
import { questionsTable } from "../store/tables/questions";
import { charactersTable, effectsTable, spiritsTable } from "../store/tables/roster";
import { type Timer, timersTable } from "../store/tables/timers";
import type { EventOf, GameEvent } from "./events";
import { GamePlay } from "./play";
import type { Nameable, Pins } from "./roster/pins";
import { columnOf } from "./roster/pins";
import type { Rulebook } from "./rulebook";
import type { Channels } from "./secrecy/sight";
import { Sight } from "./secrecy/sight";
import { timeIn } from "./time/clocks";

export interface Member {
  id: string;
  name: string;
  isGm: boolean;
}

/** A member's place at one campaign's table. */
export interface Scope {
  store: Store;
  rulebook: Rulebook;
  guildId: string;
  campaign: Campaign;
  channelId: string;
  member: Member;
  channels: Channels;
  /** A channel or thread, then whatever it is known to be in. */
  placesOf(channelId: string): readonly string[];
}

/** What belongs to one run of an action. */
interface Run {
  /** The journal entry of this action. */
  entryId: number;
  referee: Referee;
  /** On a replay, the character who acted the first time. */
  actorId: number | null;
  pins: Pins;
  /** Whether this run goes on from dice that have been seen. */
  resumes: boolean;
}

/** How one subject follows up events. */
export type Reactions = {
  [Kind in GameEvent["kind"]]?: (game: Game, event: EventOf<Kind>) => void;
};

/** One campaign for the length of one action. */
export class Game {
  readonly store: Store;
  readonly rulebook: Rulebook;
  readonly guildId: string;
  readonly channelId: string;
  readonly member: Member;
  readonly entryId: number;
  readonly play: GamePlay;
  readonly sight: Sight;
  readonly pins: Pins;
  readonly resumes: boolean;

  /** An action that makes or links a campaign moves on to it, and is logged there. */
  campaign: Campaign;
  actorId: number | null;
  private isSecret = false;
  /** Its cards keep a seen character's or spirit's numbers back, so naming one does not make it secret. */
  meetsSeen = false;
  /** It has named one in the open, so what the GM typed may hold that one's numbers. */
  namesSeen = false;
  /** Its dice are for the GM alone, so nobody is asked about them. */
  blind = false;
  /** Whoever acts wants no offer of Edge or Karma Pool this time. */
  declinesLuck = false;
  /** The table plays it by itself, as part of a run. */
  isPlanned = false;
  /** The timer that is firing, if any. */
  firing: Timer | null = null;

  /** It moves time, or is meant for everyone whatever their clock. */
  spansClocks = false;
  /** Everyone who has acted, rolled or been rolled against. */
  readonly participants = new Map<string, RowKey>();
  /** When an action is replayed after the clock has moved, this is the moment at which it first ran. */
  backdatedTo: number | null = null;
  /** While an action is played again, the rows that it reads as they were. */
  past: Past | null = null;
  /** When the ritual that this action holds will end, if it holds one. */
  ritualEnd: number | null = null;

  readonly events: GameEvent[] = [];
  readonly reports: Report[] = [];
  /** The actor's bonuses that its tests might have had, for a note on the card. */
  readonly uncounted = new Set<string>();
  /** The ids of those whom the action has named, for the log. */
  readonly involved: Record<RosterColumn, Set<number>> = {
    characterId: new Set(),
    spiritId: new Set(),
    siteId: new Set(),
  };
  /** How each spirit went that the action has taken off the roster, by its id. */
  readonly departures = new Map<number, Departure>();
  /** The writes that `keep` was given. */
  readonly kept: (() => void)[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly run: Run,
  ) {
    this.store = scope.store;
    this.rulebook = scope.rulebook;
    this.guildId = scope.guildId;
    this.campaign = scope.campaign;
    this.channelId = scope.channelId;
    this.member = scope.member;
    this.entryId = run.entryId;
    this.actorId = run.actorId;
    this.play = new GamePlay(this, run.referee);
    this.sight = new Sight(this, scope.channels);
    this.pins = run.pins;
    this.resumes = run.resumes;
  }

  /** The whole action is for its member and the GM alone. */
  get secret(): boolean {
    return this.isSecret;
  }

  concealIf(isSecret: boolean): void {
    this.isSecret ||= isSecret;
  }

  /** The one way out of secrecy, for an action whose very point is to reveal what it named. */
  disclose(): void {
    this.isSecret = false;
  }

  get effects(): Rows<Effect> {
    return this.rows(effectsTable);
  }

  get characters(): Rows<Character> {
    return this.rows(charactersTable);
  }

  get spirits(): Rows<Spirit> {
    return this.rows(spiritsTable);
  }

  get offers(): Rows<Offer> {
    return this.rows(offersTable);
  }

  get questions(): Rows<OpenQuestion> {
    return this.rows(questionsTable);
  }

  get timers(): Rows<Timer> {
    return this.rows(timersTable);
  }

  /** The game time: this channel's, or a timer's own moment while it fires. */
  get now(): number {
    return this.firing?.dueAt ?? this.backdatedTo ?? timeIn(this, this.channelId);
  }

  /** The moment from which the timers that this action sets count. */
  get actionEnd(): number {
    return this.ritualEnd ?? this.now;
  }

  placesOf(channelId: string): readonly string[] {
    return this.scope.placesOf(channelId);
  }

  /** A fresh game like this one, such as for another of the guild's campaigns. */
  with(changes: Partial<Scope & Run>): Game {
    return new Game(
      { ...this.scope, campaign: this.campaign, ...changes },
      { ...this.run, ...changes },
    );
  }

  rows<Row extends { id: number }>(table: TableOf<Row>): Rows<Row> {
    return this.past?.rows(table) ?? campaignRows(this.store, table, this.campaign.id);
  }

  changeCampaign(changes: Partial<Campaign>): void {
    this.campaign = campaignsOf(this.store, this.guildId).update(this.campaign.id, changes);
  }

  /** Whether this action could not name it in the open. */
  keepsSecret(thing: Hideable): boolean {
    return this.meetsSeen ? isUnseen(thing) : thing.hidden;
  }

  /** Makes the action secret if it names something hidden. */
  involve<Thing extends Nameable>(thing: Thing): Thing {
    this.concealIf(this.keepsSecret(thing));
    this.namesSeen ||= isOnlySeen(thing);
    this.involved[columnOf(thing)].add(thing.id);
    return thing;
  }

  /** Makes a write that stands even if the action then asks or refuses, such as a rating that was asked for. */
  keep<T>(write: () => T): T {
    this.kept.push(write);
    return write();
  }

  happened(event: GameEvent): void {
    this.events.push(event);
  }

  /** Tells the GM alone of something that is about nobody on the roster. */
  tellGm(line: Line): void {
    this.reports.push({
      lines: [line],
      at: null,
      hidden: true,
      channelId: this.channelId,
      calls: null,
    });
  }

  /** Tells of something that befell a character, a spirit or a site. `outward` news is for all who see it. */
  report(
    subject: Character | Spirit | Site,
    lines: Line[],
    { hidden = false, outward = false } = {},
  ): void {
    const master = isSpirit(subject) ? this.characters.find(subject.masterId) : undefined;
    const owner = isCharacter(subject) ? subject : master;
    this.reports.push({
      lines,
      subject,
      at: this.firing?.dueAt ?? null,
      hidden: hidden || (outward ? isUnseen(subject) : subject.hidden),
      channelId: this.firing ? subject.channelId : this.channelId,
      calls: owner?.ownerId ?? null,
    });
  }
}
