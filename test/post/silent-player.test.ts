import { isAway } from "../../src/game/campaign/pace";
import { combatsTable } from "../../src/store/tables/combats";
import { idOf } from "../../src/terminal/ids";
import { scenario } from "../support/scenario";
import { standing } from "../support/state";

const RATINGS = {
  sr1: "body 3, quickness 3, intelligence 3, willpower 3, reaction 3, pistols 6",
  sr3: "body 3, quickness 3, intelligence 3, willpower 3, reaction 3, pistols 6",
  sr5: "body 3, agility 4, reaction 2, intuition 1, willpower 3, pistols 6",
};
const SHOT = { sr1: "pool:6 damage:6M", sr3: "pool:6 damage:6M", sr5: "pool:9 damage:4P" };
const LUCK = { sr1: "karma pool 2", sr3: "karma pool 2", sr5: "edge 2" };

/** Each player's character is named after them, and rolls ahead of the Guard in the first turn. */
async function fightByPost(edition, players, seed = "test") {
  const table = scenario({ seed });
  for (const name of players)
    await table.play(
      `:as ${name}`,
      `/character create name:${name} edition:${edition} ratings:"${RATINGS[edition]}, ${LUCK[edition]}"`,
    );
  await table.play(`
    :as GM
    /campaign pace style:post
    /character create name:Guard npc:true edition:${edition} ratings:"${RATINGS[edition]}"
    /character reveal name:Guard
    :dice ${[...players.map((_, at) => 6 - at), 1].join(" / ")}
    /combat start who:"${[...players, "Guard"].join(", ")}"`);
  return table;
}

const turnOf = (table) => table.game().rows(combatsTable).where()[0].turn;
const entriesOf = ({ store }, name) =>
  store.sql("SELECT typed FROM journal WHERE member_id = ? ORDER BY id").pluck().all(idOf(name));
const isPaused = (table) => table.game().offers.count({ kind: "go-on" }) > 0;

test.each(["sr1", "sr3", "sr5"])(
  "in %s, a fight finishes although its one player never answers",
  async (edition) => {
    for (const seed of ["a", "b", "c"]) {
      const table = await fightByPost(edition, ["Ann"], seed);
      await table.play(`/attack as:Guard target:Ann ${SHOT[edition]} when:always`, ":wait 48h");
      // From then on the GM only starts each Combat Turn, and no more time has to pass.
      for (let turns = 0; turns < 30 && standing(table, "Ann") === "awake"; turns++)
        await table.play(":click Go on");
      expect(standing(table, "Ann")).not.toBe("awake");
      await table.play("/combat end");
      const [, ...later] = entriesOf(table, "Ann");
      expect(later.length).toBeGreaterThan(0);
      expect(later.filter((typed) => !typed.startsWith("[By default: "))).toEqual([]);
    }
  },
);

test("a default sets the next fighters' plans going, and its card still says that it was one", async () => {
  const table = await fightByPost("sr3", ["Ann"]);
  await table.play(`/attack as:Guard target:Ann pool:1 damage:2L`, ":wait 47h");
  const { publicText, roll, messages } = await table.play(":wait 1h");
  expect(publicText).toContain("I chose the default for Ann: Next");
  expect(roll("Attack")).toBeDefined();
  expect(messages.every(({ route }) => route === "post")).toBe(true);
});

describe("Go on", () => {
  /** Everyone passes in every phase, so the second turn waits on that button. */
  async function paused() {
    const table = await fightByPost("sr3", ["Ann", "Bob"]);
    await table.play("/combat next as:Guard when:always", ":as Bob", "/combat next when:always");
    const last = await table.play(":as Ann", "/combat next when:always");
    await table.play(":as GM");
    expect([turnOf(table), isPaused(table)]).toEqual([2, true]);
    return { ...table, last };
  }

  test("is owed by the players together, who are all reminded", async () => {
    const table = await paused();
    expect(table.last.text).toContain("The answer is due");
    const [{ message }] = (await table.play(":wait 24h")).messages;
    expect(message.allowed_mentions.users.toSorted()).toEqual(
      [idOf("Ann"), idOf("Bob")].toSorted(),
    );
  });

  test("is never pressed early for a player who is away", async () => {
    const table = await paused();
    await table.play("/campaign away member:Ann", ":wait 47h");
    expect(turnOf(table)).toBe(2);
    await table.play(":wait 1h");
    expect(turnOf(table)).toBe(3);
  });

  test("is not pressed once every player is away, so a fight does not play itself out", async () => {
    const table = await paused();
    await table.play(":wait 60d");
    expect([turnOf(table), isAway(table.game(), idOf("Bob"))]).toEqual([3, true]);
    await table.play(":as Bob", "/status", ":wait 47h");
    expect(turnOf(table)).toBe(3);
    await table.play(":wait 1h");
    expect(turnOf(table)).toBe(4);
  });
});

test("the plan of a player who is away still runs, and does not bring them back", async () => {
  const table = await fightByPost("sr3", ["Ann", "Bob"]);
  await table.play(":as Bob", "/attack target:Guard pool:2 damage:2L", "/campaign away");
  const { roll } = await table.play(":as Ann", ":click Next");
  expect(roll("Attack").dice).toHaveLength(2);
  expect(isAway(table.game(), idOf("Bob"))).toBe(true);
});
