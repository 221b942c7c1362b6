import { join } from "node:path";
import { campaignsOf, NEW_CAMPAIGN } from "../src/store/campaigns";
import { link, linkedCampaignId } from "../src/store/links";
import { Store } from "../src/store/store";
import { CAST, randomPlayer } from "./support/player";
import { scenario } from "./support/scenario";
import { scratchFolder } from "./support/standin";

function withCampaign(path = ":memory:") {
  const store = new Store(path);
  const campaigns = campaignsOf(store, "1");
  const { id } = campaigns.add(NEW_CAMPAIGN);
  return { store, campaigns, id, read: () => store.view(() => campaigns.find(id)) };
}

test("a row is read once, for as long as nothing is written to its table", () => {
  const { store, campaigns, id, read } = withCampaign();
  const first = read();
  store.transaction(() => link(store, "1", "2", id));
  expect(read()).toBe(first);
  store.transaction(() => campaigns.update(id, { name: "Other" }));
  expect(read().name).toBe("Other");
});

test.each(["savepoint", "transaction"])("what was read in a %s goes with its rollback", (kind) => {
  const { store, campaigns, id, read } = withCampaign();
  const undone = () =>
    store[kind](
      () => expect(campaigns.update(id, { name: "Other" }).name).toBe("Other"),
      () => false,
    );
  if (kind === "savepoint") store.transaction(undone);
  else undone();
  expect(read().name).toBe(NEW_CAMPAIGN.name);
});

test.each([
  { outer: true, inner: true, left: "Inner" },
  { outer: true, inner: false, left: NEW_CAMPAIGN.name },
  { outer: false, inner: true, left: NEW_CAMPAIGN.name },
])("a write two savepoints deep stands only if both keep it: %j", ({ outer, inner, left }) => {
  const { store, campaigns, id, read } = withCampaign();
  const write = () => campaigns.update(id, { name: "Inner" });
  store.transaction(() =>
    store.savepoint(
      () => store.savepoint(write, () => inner),
      () => outer,
    ),
  );
  expect(read().name).toBe(left);
});

test("a savepoint that wrote nothing takes nothing back, before it or after", () => {
  const { store, campaigns, id, read } = withCampaign();
  store.transaction(() =>
    store.savepoint(() => {
      campaigns.update(id, { name: "Before" });
      store.savepoint(read, () => false);
      campaigns.update(id, { clock: 7 });
    }),
  );
  expect(read()).toMatchObject({ name: "Before", clock: 7 });
});

test("a deletion is seen in the tables that it cascades to", () => {
  const { store, campaigns, id } = withCampaign();
  link(store, "1", "2", id);
  const linked = () => store.view(() => linkedCampaignId(store, "1", ["2"]));
  expect(linked()).toBe(id);
  campaigns.remove({ id });
  expect(linked()).toBeUndefined();
});

test("what another shard commits is seen at once", () => {
  const path = join(scratchFolder(), "game.db");
  const { store, campaigns, id, read } = withCampaign(path);
  const other = new Store(path);
  for (const [name, look] of Object.entries({
    Viewed: read,
    Locked: () => store.transaction(() => campaigns.get(id)),
    Bare: () => campaigns.get(id),
  })) {
    read();
    campaignsOf(other, "1").update(id, { name });
    expect(look().name).toBe(name);
  }
  other.close();
  store.close();
});

test("a write whose table cannot be told is refused before it runs", () => {
  const { store } = withCampaign();
  expect(() => store.sql("REPLACE INTO departures VALUES ('1', 0)")).toThrow("not clear");
});

test("through a random game, every shared answer is what the database would give", async () => {
  const table = scenario({ seed: "5" });
  const { store } = table;
  const read = store.read.bind(store);
  const stale = new Set();
  let shared = 0;
  const given = new WeakSet();
  const foretell = store.foretell.bind(store);
  store.foretell = (query, values, rows) => given.add(rows) && foretell(query, values, rows);
  store.read = (query, values) => {
    const rows = read(query, values);
    if (!given.has(rows)) return given.add(rows) && rows;
    shared++;
    const fresh = store.sql(query.sql).raw().all(values).map(query.make);
    if (JSON.stringify(rows) !== JSON.stringify(fresh)) stale.add(query.sql);
    return rows;
  };
  await table.play(CAST);
  const player = randomPlayer(table, 5);
  for (let move = 0; move < 400; move++) await player.move();
  expect([...stale]).toEqual([]);
  expect(shared).toBeGreaterThan(10_000);
});
