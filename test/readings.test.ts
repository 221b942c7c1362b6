import { join } from "node:path";
import { Store } from "../src/store/db/store";
import { campaignsOf, NEW_CAMPAIGN } from "../src/store/tables/campaigns";
import { CAST, randomPlayer } from "./support/player";
import { scenario } from "./support/scenario";
import { scratchFolder } from "./support/standin";

function withCampaign(path = ":memory:") {
  const store = new Store(path);
  const campaigns = campaignsOf(store, "1");
  const { id } = campaigns.add(NEW_CAMPAIGN);
  return { store, campaigns, id, read: () => campaigns.find(id) };
}

test("a transaction reads a row once until it writes, and nothing that it read outlives it", () => {
  const { store, campaigns, id, read } = withCampaign();
  const last = store.transaction(() => {
    expect(read()).toBe(read());
    campaigns.set(id, { name: "Other" });
    return read();
  });
  expect(last.name).toBe("Other");
  expect(store.transaction(read)).not.toBe(last);
});

test.each(["savepoint", "transaction"])("what was read in a %s goes with its rollback", (kind) => {
  const { store, campaigns, id, read } = withCampaign();
  const undone = () =>
    store[kind](
      () => expect(campaigns.update(id, { name: "Other" }).name).toBe("Other"),
      () => false,
    );
  const after = () => {
    undone();
    return read();
  };
  expect((kind === "savepoint" ? store.transaction(after) : after()).name).toBe(NEW_CAMPAIGN.name);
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

test("what another shard commits is seen at once", () => {
  const path = join(scratchFolder(), "game.db");
  const { store, campaigns, id, read } = withCampaign(path);
  const other = new Store(path);
  for (const [name, look] of Object.entries({
    Locked: () => store.transaction(() => campaigns.get(id)),
    Bare: () => campaigns.get(id),
  })) {
    store.transaction(read);
    campaignsOf(other, "1").update(id, { name });
    expect(look().name).toBe(name);
  }
  other.close();
  store.close();
});

test("through a random game, every shared answer is what the database would give", async () => {
  const table = scenario({ seed: "5" });
  const { store } = table;
  const read = store.read.bind(store);
  const stale = new Set();
  let shared = 0;
  const given = new WeakSet();
  store.read = (query, values, make) => {
    const rows = read(query, values, make);
    if (typeof rows[0] !== "object") return rows;
    if (!given.has(rows[0])) return given.add(rows[0]) && rows;
    shared++;
    const fresh = store.sql(query).raw().all(values).map(make);
    if (JSON.stringify(rows) !== JSON.stringify(fresh)) stale.add(query);
    return rows;
  };
  await table.play(CAST);
  const player = randomPlayer(table, 5);
  for (let move = 0; move < 400; move++) await player.move();
  expect([...stale]).toEqual([]);
  expect(shared).toBeGreaterThan(1_000);
});
