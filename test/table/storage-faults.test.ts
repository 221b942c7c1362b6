import { join } from "node:path";
import Database from "better-sqlite3";
import pino from "pino";
import { catalogue } from "../../commands";
import { liveDice } from "../../src/dice/source";
import { Store } from "../../src/store/db/store";
import { rulebook } from "../../src/subjects";
import { Table } from "../../src/table/table";
import { scenario, wordsOf } from "../support/scenario";
import { scratchFolder } from "../support/standin";

function tableOnDisk() {
  const path = join(scratchFolder(), "game.db");
  const store = new Store(path);
  const table = new Table({
    store,
    catalogue,
    rulebook,
    dice: liveDice,
    log: pino({ level: "silent" }),
  });
  const caller = scenario().session.caller();
  let requests = 0;
  async function create(name, ratings = "body 3") {
    const input = { kind: "command", name: "character create", options: { name, ratings } };
    const { messages } = await table.handle({
      ...caller,
      id: String(++requests),
      token: null,
      input,
    });
    return wordsOf(messages[0].message);
  }
  const names = () => store.db.prepare("SELECT name FROM characters").pluck().all();
  return { path, store, create, names };
}

test("a database that stays locked gives a clear message and changes nothing", async () => {
  const { path, create, names } = tableOnDisk();
  const other = new Database(path).exec("BEGIN IMMEDIATE");
  for (const said of await Promise.all([create("Al"), create("Bo")]))
    expect(said).toMatch(/locked.*\nNothing was changed/);
  other.close();
  expect(names()).toEqual([]);
  expect(await create("Al")).toContain("joins the campaign");
});

test("a lock that is soon let go is waited for, without holding the process", async () => {
  const { path, create } = tableOnDisk();
  const other = new Database(path).exec("BEGIN IMMEDIATE");
  setTimeout(() => other.close(), 300);
  expect(await create("Al")).toContain("joins the campaign");
});

test("a full disk gives a clear message, keeps exactly what it said that it kept, and passes once there is room", async () => {
  const { store, create, names } = tableOnDisk();
  store.db.pragma(`max_page_count = ${store.db.pragma("page_count", { simple: true }) + 12}`);
  const wanted = Array.from({ length: 300 }, (_, n) => `Mage${n}`);
  const said = [];
  for (let from = 0; from < wanted.length; from += 3)
    said.push(...(await Promise.all(wanted.slice(from, from + 3).map((name) => create(name)))));

  const kept = wanted.filter((_, n) => said[n].includes("joins the campaign"));
  expect(kept.length).toBeGreaterThan(0);
  expect(said.filter((text) => /disk is full.*\nNothing was changed/.test(text))).toHaveLength(
    wanted.length - kept.length,
  );
  expect(kept.length).toBeLessThan(wanted.length);
  expect(names()).toEqual(kept);

  store.db.pragma("max_page_count = 1000000");
  expect(await create("Late")).toContain("joins the campaign");
});

test("requests that arrive together are each all or nothing", async () => {
  const { create, names } = tableOnDisk();
  const tooMany = Array.from(
    { length: 201 },
    (_, n) => `${String.fromCharCode(0x4e00 + n).repeat(2)}1`,
  ).join(",");
  const said = await Promise.all([
    create("Al"),
    create("Half", tooMany),
    create("al"),
    create("Bo"),
  ]);
  expect(said[1]).toContain("The number of ratings");
  expect(said[2]).toContain("taken");
  expect(names()).toEqual(["Al", "Bo"]);
});
