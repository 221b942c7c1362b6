import type { Entry } from "../../rules/records/journal";
import { KNOWN_RATINGS } from "../../rules/sheet/ratings";
import { campaignRows, decodeRow } from "../db/rows";
import type { Store } from "../db/store";
import { journalTable, rollsTable } from "../history/journal";
import { charactersTable } from "../tables/roster";
import { isNamedAfter, nameStriker, SOMEONE, strikeFromRow } from "./strike";

/** Whose entries they are once their member has had them scrubbed. */
export const FORMER_MEMBER = { memberId: "0", memberName: "A former member" };
const COMMAND_NAME = /^\/[a-z-]+( [a-z-]+(?= |$))*/;
const ENTRIES_AT_ONCE = 200;

const IN_BATCH = "j.campaign_id = @campaignId AND j.id > @after AND j.id <= @last";
const GONE = "m.character_id IS NULL AND m.spirit_id IS NULL";
/** Whether the mention `m` is of a character that is the member's, or was until it left the game. */
const THEIRS = `(m.character_id IN (SELECT id FROM characters WHERE campaign_id = @campaignId AND owner_id = @memberId)
  OR (${GONE} AND (m.player = @memberId OR m.name IN (SELECT value FROM json_each(@gone)))))`;
/** Whether it is of something named after one of theirs, such as their Ghost. */
const NAMED_AFTER =
  "EXISTS (SELECT 1 FROM json_each(@names) WHERE instr(m.name, value || '''s ') = 1)";

/** Takes one member out of one campaign's log, a batch of entries at a time. */
export class Scrub {
  /** Whether the log had anything of them. */
  met = false;
  /** Every name that they or their characters have gone by. */
  private readonly names = new Set<string>();
  private readonly goneNames = new Set<string>();
  private scrubbedTo = 0;

  constructor(
    private readonly store: Store,
    private readonly campaignId: number,
    private readonly memberId: string,
  ) {}

  /** Their own entries go last, so a scrub that is cut short can be begun again. A second call takes what is new. */
  *steps(): Generator<void> {
    const characters = campaignRows(this.store, charactersTable, this.campaignId);
    for (const { name } of characters.pluck(["name"], { ownerId: this.memberId }))
      this.names.add(name);
    const end = this.store.sql("SELECT max(id) FROM journal").pluck().get() as number;
    const lastOfBatch = this.store.sql(`SELECT max(id) FROM (SELECT id FROM journal
      WHERE campaign_id = ? AND id > ? AND id <= ? ORDER BY id LIMIT ${ENTRIES_AT_ONCE})`);
    const next = (after: number) =>
      lastOfBatch.pluck().get(this.campaignId, after, end) as number | null;
    for (const pass of [this.learnNames, this.strikeFromOthers, this.blankOwn]) {
      for (
        let after = this.scrubbedTo, last = next(after);
        last !== null;
        after = last, last = next(after)
      ) {
        const { campaignId, memberId } = this;
        const [gone, names] = [this.goneNames, this.names].map((set) => JSON.stringify([...set]));
        pass.call(this, { campaignId, memberId, after, last, gone, names });
        yield;
      }
    }
    this.scrubbedTo = end;
  }

  /** Gives a function that strikes their names and their id from any text, but for the `spared` names. */
  striker(spared: string[] = []): (text: string) => string {
    const strikeNames = nameStriker([...this.names], spared);
    const numbered = new RegExp(`(?<=[:@])${this.memberId}(?!\\d)`, "g");
    return (text) => strikeNames(text).replace(numbered, FORMER_MEMBER.memberId);
  }

  /** Strikes a member's names from text that may have nothing to do with them, and spares other people's characters. */
  carefulStriker(): (text: string) => string {
    const characters = campaignRows(this.store, charactersTable, this.campaignId);
    const others = characters
      .pluck(["name", "ownerId"])
      .filter(({ ownerId }) => ownerId !== this.memberId)
      .map(({ name }) => name);
    return this.striker(others.filter((name) => !isNamedAfter(name, [...this.names])));
  }

  private learnNames(batch: object): void {
    const column = (query: string) => this.store.sql(query).pluck().all(batch) as string[];
    const mentioned = `SELECT DISTINCT m.name FROM journal j CROSS JOIN mentions m ON m.entry_id = j.id WHERE ${IN_BATCH}`;
    // Release 0.1.0 did not record who played a character, so there its maker stands for its player.
    const made =
      column(`${mentioned} AND ${GONE} AND m.player IS NULL AND NOT m.hidden AND j.member_id = @memberId
      AND (j.typed GLOB '/character [cie][rmd]*' OR j.typed = '[Create my character]')`);
    for (const name of made) this.goneNames.add(name);
    const own = column(
      `SELECT DISTINCT member_name FROM journal j WHERE ${IN_BATCH} AND member_id = @memberId`,
    );
    for (const name of [...made, ...own, ...column(`${mentioned} AND ${THEIRS}`)])
      this.names.add(name);
  }

  /** Any entry may name them, such as a combat's that says who is up. A namesake keeps those that are not about them. */
  private strikeFromOthers(batch: object): void {
    const { store, campaignId } = this;
    const others = store
      .sql(`SELECT j.*, (EXISTS (SELECT 1 FROM journal WHERE id = j.begun_id AND member_id = @memberId)
        OR EXISTS (SELECT 1 FROM mentions m WHERE m.entry_id IN (j.id, j.begun_id) AND (${THEIRS} OR ${NAMED_AFTER}))
        OR instr(typed || outcome || coalesce(gm_text, ''), @memberId)) AS concerns
        FROM journal j WHERE ${IN_BATCH} AND member_id <> @memberId`)
      .all(batch) as { concerns: number }[];
    this.met ||= others.some(({ concerns }) => concerns);
    if (!this.met && this.names.size === 0) return;
    const [wholly, carefully] = [this.striker(), this.carefulStriker()];
    const rolls = campaignRows(store, rollsTable, campaignId);
    for (const row of others) {
      const { id, typed, outcome, gmText } = decodeRow(journalTable, row);
      const strike = row.concerns ? wholly : carefully;
      const command = COMMAND_NAME.exec(typed)?.[0] ?? "";
      const before = [typed, outcome, gmText];
      const after = [
        command + strike(typed.slice(command.length)),
        strike(outcome),
        gmText && strike(gmText),
      ];
      if (after.some((text, at) => text !== before[at]))
        store
          .sql("UPDATE journal SET typed = ?, outcome = ?, gm_text = ? WHERE id = ?")
          .run(...after, id);
      for (const roll of rolls.where({ entryId: id })) strikeFromRow(rolls, roll, strike, true);
    }
  }

  /** Their own entries keep their command's name, their dice and the numbers that they changed. */
  private blankOwn(batch: object): void {
    const { store } = this;
    const mentions = `SELECT m.id FROM journal j CROSS JOIN mentions m ON m.entry_id = j.id WHERE ${IN_BATCH}`;
    const own = `FROM journal j WHERE ${IN_BATCH} AND member_id = @memberId`;
    store.sql(`DELETE FROM mentions WHERE id IN (${mentions} AND ${THEIRS})`).run(batch);
    store
      .sql(`UPDATE mentions SET player = NULL WHERE id IN (${mentions} AND m.player = @memberId)`)
      .run(batch);
    store
      .sql(`UPDATE mentions SET name = '${SOMEONE}' || substr(name, instr(name, '''s '), 70)
      WHERE id IN (${mentions} AND ${NAMED_AFTER})`)
      .run(batch);
    store
      .sql(`UPDATE mentions SET name = '${SOMEONE}' WHERE id IN (${mentions}
      AND m.character_id IS NULL AND m.player IS NULL AND m.name IN (SELECT value FROM json_each(@names)))`)
      .run(batch);
    store
      .sql(`UPDATE rolls SET roll = json_set(roll, '$.by', '${SOMEONE}', '$.label', 'Roll', '$.key', 'Roll ' || id)
      WHERE entry_id IN (SELECT id ${own})`)
      .run(batch);
    const [rolls, strike] = [campaignRows(store, rollsTable, this.campaignId), this.striker()];
    const blank =
      store.sql(`UPDATE journal SET member_id = @memberId, member_name = @memberName, outcome = '',
      gm_text = NULL, typed = @typed WHERE id = @id`);
    for (const { id, typed } of store.sql(`SELECT id, typed ${own}`).all(batch) as Entry[]) {
      blank.run({ ...FORMER_MEMBER, typed: wordless(typed), id });
      for (const roll of rolls.where({ entryId: id })) strikeFromRow(rolls, roll, strike, true);
      this.met = true;
    }
  }
}

/** A command's name, and any of the game's own ratings that it gave a number. */
function wordless(typed: string): string {
  const [name] = COMMAND_NAME.exec(typed) ?? ["[A button]"];
  const pairs = name.startsWith("/character ")
    ? [...typed.toLowerCase().matchAll(/([a-z]{3,})[:= ]+(\d{1,10})\b/g)]
    : [];
  const numbers = pairs.flatMap(([, word = "", value]) =>
    KNOWN_RATINGS.some((rating) => rating.startsWith(word)) ? [`${word} ${value}`] : [],
  );
  return numbers.length > 0 ? `${name} (${numbers.join(", ")})` : name;
}
