import type { Rows, TableOf } from "../../store/db/rows";
import type { RosterColumn } from "../../store/tables/pins";
import { charactersTable, spiritsTable } from "../../store/tables/roster";
import type { Venue } from "../../store/tables/venues";
import { sightingsTable, venuesTable, visitorsTable } from "../../store/tables/venues";

/** Null for a channel that is gone or out of the door's reach, and undefined if it could not ask in time. */
export type Verdict = boolean | null | undefined;

/** What a door can tell of its server's channels. Either call may throw `NotYetKnown`. */
export interface Channels {
  /** Whether everyone can view each. */
  areOpen(channelIds: string[]): Verdict[];
  /** Whether the member who made the request can view each. */
  canView(channelIds: string[]): Verdict[];
}

export const UNKNOWN_CHANNELS: Channels = {
  areOpen: (ids) => ids.map(() => null),
  canView: (ids) => ids.map(() => null),
};

/** The door has to ask first. The request is rolled back, and run again once `known` has settled. */
export class NotYetKnown extends Error {
  constructor(readonly known: Promise<unknown>) {
    super("The door is asking about some channels");
  }
}

export async function whenKnown<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof NotYetKnown)) throw error;
    await error.known;
    return whenKnown(work);
  }
}

interface Onlooker {
  readonly channelId: string;
  readonly member: { id: string; isGm: boolean };
  rows<Row extends { id: number }>(table: TableOf<Row>): Rows<Row>;
}

/** A channel's privacy is the bot's too. This is what that keeps from one member, or from a whole channel. */
export class Sight {
  /** The action only shows something, and so can turn private to show its member all that they may know. */
  isLooking = false;
  private apart: Venue[] | undefined;
  private readonly confined = new Map<RosterColumn, Map<number, number[]>>();

  constructor(
    private readonly game: Onlooker,
    private readonly channels: Channels,
  ) {}

  /** The venue of this action, which is recorded now if it is new. */
  enter(): Venue {
    const { game } = this;
    const venues = game.rows(venuesTable);
    const known = venues.where({ channelId: game.channelId });
    const open = this.channels.areOpen([game.channelId])[0] ?? known.at(-1)?.open ?? false;
    const venue =
      known.find((one) => one.open === open) ?? venues.add({ channelId: game.channelId, open });
    const visitor = { venueId: venue.id, memberId: game.member.id };
    if (!open && game.rows(visitorsTable).count(visitor) === 0)
      game.rows(visitorsTable).add(visitor);
    return venue;
  }

  /** The venues that someone who reads this channel may be unable to view. */
  venuesApart(): Venue[] {
    const others = () =>
      this.game
        .rows(venuesTable)
        .where()
        .filter(({ channelId }) => channelId !== this.game.channelId);
    this.apart ??= denied(others(), (ids) => this.channels.areOpen(ids));
    return this.apart;
  }

  /** The venue with this id, unless everyone can view it. */
  privateVenue(id: number | null): Venue | undefined {
    const venue = this.game.rows(venuesTable).find(id);
    return venue && denied([venue], (ids) => this.channels.areOpen(ids))[0];
  }

  /** The ids of the venues, of all or of `among`, that the member cannot view. */
  closedVenues(among?: Set<number>): Set<number> {
    const { member } = this.game;
    if (member.isGm) return new Set();
    const apart = this.game
      .rows(venuesTable)
      .where()
      .filter(({ id }) => among?.has(id) ?? true);
    const visited = this.game
      .rows(visitorsTable)
      .where({ memberId: member.id })
      .map(({ venueId }) => venueId);
    const closed = denied(apart, (ids) => this.channels.canView(ids), visited);
    return new Set(closed.map(({ id }) => id));
  }

  /** Whether some who read this channel may never have been shown it. */
  isConfined(column: RosterColumn, id: number): boolean {
    return this.confinedOf(column).has(id);
  }

  /** The ids of those that have only been where the member cannot look, and are not the member's own. */
  outOfSight(column: RosterColumn): Set<number> {
    if (this.game.member.isGm || this.confinedOf(column).size === 0) return new Set();
    const own = this.own(column);
    const others = [...this.confinedOf(column)].filter(([id]) => !own.has(id));
    const closed = this.closedVenues(new Set(others.flatMap(([, venueIds]) => venueIds)));
    return new Set(
      others.filter(([, venueIds]) => venueIds.every((id) => closed.has(id))).map(([id]) => id),
    );
  }

  own(column: RosterColumn): Set<number> {
    const { game } = this;
    const characters = game.rows(charactersTable).pluck(["id"], { ownerId: game.member.id });
    const spirits = ({ id }: { id: number }) =>
      [{ masterId: id }, { deceasedId: id }, { hostId: id }].flatMap((match) =>
        game.rows(spiritsTable).pluck(["id"], match),
      );
    if (column === "siteId") return new Set();
    const rows = column === "characterId" ? characters : characters.flatMap(spirits);
    return new Set(rows.map(({ id }) => id));
  }

  /** Lists everyone who has appeared only in private channels, each with where they have been. */
  private confinedOf(column: RosterColumn): Map<number, number[]> {
    const known = this.confined.get(column);
    if (known) return known;
    const apart = new Set(this.venuesApart().map(({ id }) => id));
    const places = new Map<number, number[]>();
    const sightings =
      apart.size > 0 ? this.game.rows(sightingsTable).pluck(["venueId", column]) : [];
    for (const { venueId, [column]: id } of sightings)
      if (id !== null) places.set(id, [...(places.get(id) ?? []), venueId]);
    const confined = new Map(
      [...places].filter(([, venueIds]) => venueIds.every((id) => apart.has(id))),
    );
    this.confined.set(column, confined);
    return confined;
  }
}

/** The venues to which the door says no. Where it cannot tell, what was recorded decides. */
function denied(
  venues: Venue[],
  ask: (channelIds: string[]) => Verdict[],
  visited: number[] = [],
): Venue[] {
  const ids = [...new Set(venues.flatMap(({ channelId }) => channelId ?? []))];
  const verdicts = new Map(ask(ids).map((verdict, at) => [ids[at], verdict]));
  return venues.filter(({ id, channelId, open }) => {
    const verdict = channelId === null ? null : verdicts.get(channelId);
    return !(verdict ?? (visited.includes(id) || (open ?? verdict === null)));
  });
}
