import { setImmediate as breathe } from "node:timers/promises";
import { z } from "zod";
import { partsSchema } from "../../dice/parts";
import { EDITION_RULES } from "../../editions";
import type { Spirit } from "../../rules/magic/spirit";
import { isFree } from "../../rules/magic/spirit";
import { nameText, tally } from "../../rules/records/fields";
import { PLACE } from "../../rules/records/site";
import type { AnyRow } from "../../store/db/rows";
import type { TableRows } from "../../store/history/archive";
import type { RosterColumn } from "../../store/tables/pins";
import { NO_REFERENCE, ROSTER_COLUMNS, ROSTER_TABLES } from "../../store/tables/pins";

/** Brings the file of an older release up to today's shape, as the migrations do a database. */

/** What a row holds in the columns that its release lacked. */
const NEW_COLUMNS: Record<string, object> = {
  campaigns: { pace: "live", deadline: null },
  characters: { seen: false },
  spirits: { seen: false },
  journal: { venueId: Number.MAX_SAFE_INTEGER },
  mentions: { player: null, changes: null },
  effects: { venueId: null },
  fighters: { leftInTurn: null, earlierTotals: {} },
  sites: PLACE,
  timers: { effectId: null },
  assets: { takesOut: false, services: null },
};

export function withNewColumns(table: string, row: unknown): unknown {
  return NEW_COLUMNS[table] && typeof row === "object" ? { ...NEW_COLUMNS[table], ...row } : row;
}

export async function upgrade(tables: TableRows, version: number): Promise<void> {
  if (version > 2) return;
  tables.absences = [];
  Object.assign(tables, { markers: [], plans: [], plan_targets: [] });
  tables.spirit_types = [];
  tables.assensings = [];
  placeOrders(tables);
  completeSpells(tables);
  nameFamilies(tables);
  if (version > 1) return;
  await addVenues(tables);
  spareAirSpirits(tables);
  addBoosts(tables);
  addTraditions(tables);
  tables.site_channels = [];
  tables.acclimations = [];
}

/** An order began where the entry was made that opened its Done button. */
function placeOrders({ effects = [], offers = [], journal = [] }: TableRows): void {
  const venues = new Map<unknown, unknown>(journal.map(({ id, venueId }) => [id, venueId]));
  const entries = new Map(
    offers
      .filter(({ kind }) => kind === "order")
      .map(({ spiritId, data, entryId }) => [JSON.stringify([spiritId, data]), entryId]),
  );
  for (const input of effects.filter(({ kind }) => kind === "order")) {
    const entryId = entries.get(JSON.stringify([input.spiritId, { name: input.name }]));
    input.venueId ??= venues.get(entryId) ?? null;
  }
}

function nameFamilies({ effects = [] }: TableRows): void {
  for (const effect of effects) {
    const { isSr5, ...data } =
      z.looseObject({ isSr5: z.boolean() }).safeParse(effect.data).data ?? {};
    if (isSr5 !== undefined) effect.data = { ...data, family: isSr5 ? "sr5" : "classic" };
  }
}

function elementNamed(spell: string): string | null {
  if (/fire|flame/i.test(spell)) return "fire";
  if (/acid|toxic wave/i.test(spell)) return "acid";
  return /lightning/i.test(spell) ? "electric" : null;
}

/** A spell had its element and its healing from its name, and an extended test kept its roller's wounds. */
function completeSpells({ characters = [], offers = [] }: TableRows): void {
  const named = z.looseObject({ name: z.string() });
  const healing = new Map([
    ["heal", "wounds"],
    ["treat", "fresh wounds"],
  ]);
  for (const character of characters) {
    const details = z.looseObject({ spells: z.array(named) }).safeParse(character.details).data;
    if (!details) continue;
    const spells = details.spells.map((spell) => ({
      ...spell,
      element: spell.attack ? elementNamed(spell.name) : null,
      heals: healing.get(spell.name.toLowerCase()) ?? null,
    }));
    character.details = { ...details, spells };
  }
  for (const offer of offers) {
    const stray = offer.kind === "scatter" && named.safeParse(offer.data).data;
    if (stray) offer.data = { ...stray, element: elementNamed(stray.name) };
    const test =
      offer.kind === "glitch" && z.looseObject({ pool: partsSchema }).safeParse(offer.data).data;
    if (test && offer.characterId !== null)
      offer.data = { ...test, pool: { ...test.pool, wounds: 0 } };
  }
}

function addTraditions({ characters = [] }: TableRows): void {
  const intuitive = z.looseObject({ imported: z.looseObject({ intuitive: z.literal(true) }) });
  const tradition = { name: "Own tradition", drain: ["willpower", "intuition"], spirits: null };
  for (const character of characters) {
    const details = intuitive.safeParse(character.details).data;
    if (details && character.tradition === null) character.details = { ...details, tradition };
  }
}

function addBoosts(tables: TableRows): void {
  const boosting = z.object({
    parasite: z.object({ grip: z.literal("control"), boosts: z.record(nameText, tally) }),
  });
  tables.effects = (tables.spirits ?? []).flatMap(({ id, hostId, details }) => {
    const boosts = Object.entries(boosting.safeParse(details).data?.parasite.boosts ?? {});
    const changes = boosts.flatMap(([rating, amount]) =>
      amount > 0 ? [{ of: "rating", amount, rating }] : [],
    );
    const parties = {
      sourceCharacterId: null,
      sourceSpiritId: id,
      characterId: hostId,
      spiritId: hostId ? null : id,
    };
    return changes.length > 0
      ? [
          {
            id,
            kind: "boost",
            name: "boost",
            ...parties,
            changes,
            sustained: false,
            parentId: null,
            venueId: null,
            data: null,
          },
        ]
      : [];
  });
}

async function addVenues(tables: TableRows): Promise<void> {
  const venues = new Map<unknown, AnyRow>();
  const venueOf = ({ channelId }: AnyRow) => {
    const venue = venues.get(channelId) ?? { id: venues.size + 1, channelId, open: null };
    venues.set(channelId, venue);
    return venue.id;
  };
  const sightings = new Map<string, AnyRow>();
  const sight = (venueId: unknown, column: RosterColumn, id: unknown) => {
    const key = [venueId, column, id].join();
    if (id !== null && !sightings.has(key))
      sightings.set(key, { ...NO_REFERENCE, id: sightings.size + 1, venueId, [column]: id });
  };

  const openAt = new Map<unknown, number>();
  for (const entry of tables.journal ?? []) {
    entry.venueId = venueOf(entry);
    if (!entry.hidden && !/^(\/clock|\[Advance) /.test(String(entry.typed)))
      openAt.set(entry.id, venueOf(entry));
  }
  for (const [at, mention] of (tables.mentions ?? []).entries()) {
    if (at % 10_000 === 0) await breathe();
    const venueId = openAt.get(mention.entryId);
    if (venueId)
      for (const column of ["characterId", "spiritId"] as const)
        sight(venueId, column, mention[column]);
  }
  for (const column of ROSTER_COLUMNS)
    for (const row of tables[ROSTER_TABLES[column].name] ?? []) sight(venueOf(row), column, row.id);
  for (const offer of tables.offers ?? [])
    if (offer.kind === "damage" || offer.kind === "boxes") offer.optional = false;
  Object.assign(tables, {
    venues: [...venues.values()],
    sightings: [...sightings.values()],
    visitors: [],
    clocks: [],
    notes: [],
    combats: [],
    fighters: [],
    pins: [],
    debts: [],
  });
}

/** An SR5 air spirit's Physical track has shrunk with its Body. */
function spareAirSpirits(tables: TableRows): void {
  for (const spirit of (tables.spirits ?? []) as unknown as Spirit[]) {
    if (spirit.kind !== "spirit" || spirit.type !== "air" || isFree(spirit)) continue;
    const boxes = EDITION_RULES.sr5.trackSize(Math.max(1, spirit.force - 2));
    spirit.physical = Math.min(spirit.physical, boxes - 1);
  }
}
