import { isAway } from "../../src/game/campaign/pace";
import { idOf } from "../../src/terminal/ids";
import { DAY, HOUR } from "../../src/text/time";
import { ABBY, exported, FIGHT, importOf } from "../campaign/support";
import { hits, scenario } from "../support/scenario";

const START = 1_800_000_000;
const ANN = idOf("Ann");
const RATINGS = {
  sr3: "body 5, quickness 4, intelligence 4, willpower 4, reaction 4, pistols 6",
  sr5: "body 5, agility 4, reaction 2, intuition 2, willpower 4, pistols 6",
};
const SHOT = { sr3: "pool:4 damage:6M", sr5: "pool:12 damage:8P" };

/** Razor, whom Ann plays, is up, and the GM's Guard follows. Real time stands still but for `:wait`. */
async function fight({ edition = "sr3", pace = "style:live deadline:24h", razor = "" } = {}) {
  const table = scenario({ clock: () => START * 1000 });
  await table.play(`
    :as Ann
    /character create name:Razor edition:${edition} ratings:"${RATINGS[edition]}${razor}"
    :as GM
    /character create name:Guard npc:true edition:${edition} ratings:"${RATINGS[edition]}"
    /character reveal name:Guard
    /campaign pace ${pace}
    :dice 6 / 1`);
  return { ...table, start: await table.play(`/combat start who:"Razor, Guard"`) };
}

async function alone(...lines) {
  const table = scenario({ clock: () => START * 1000 });
  await table.play(
    "/campaign pace style:post deadline:24h",
    ":as Ann",
    `/character create name:Abby edition:sr3 conjuring:6 charisma:6 magic:6 ratings:"body 4, willpower 4, karma pool 2"`,
    ...lines,
  );
  return table;
}

const mentioned = ({ messages }) =>
  messages.flatMap(({ message }) => message.allowed_mentions.users ?? []);
const defaultsIn = ({ store }) =>
  store.sql("SELECT typed FROM journal WHERE typed LIKE '[By default%' ORDER BY id").pluck().all();
const annIsAway = (table) => isAway(table.game(), ANN);

describe("the pace", () => {
  test("a campaign is live with no deadline, and by post it has 48 hours unless the GM says otherwise", async () => {
    const table = scenario();
    const paceAfter = async (line) => {
      await table.play(line);
      return [table.game().campaign.pace, table.game().campaign.deadline];
    };
    expect(await paceAfter("/roll pool:1")).toEqual(["live", null]);
    expect(await paceAfter("/campaign pace style:post")).toEqual(["post", 48 * HOUR]);
    expect(await paceAfter("/campaign pace style:POST deadline:None")).toEqual(["post", null]);
    expect(await paceAfter("/campaign pace style:live deadline:3 days")).toEqual(["live", 3 * DAY]);
    expect(await paceAfter("/undo")).toEqual(["post", null]);
  });

  test("only the GM sets it, with a deadline from 10 minutes to 30 days", async () => {
    const table = scenario();
    await table.play(
      "/campaign pace style:post deadline:10m",
      "/campaign pace style:post deadline:30d",
    );
    for (const deadline of ["9m", "31d"])
      expect(await table.refusal(`/campaign pace style:post deadline:${deadline}`)).toContain(
        "10 minutes to 30 days",
      );
    expect(await table.refusal(":as Ann", "/campaign pace style:live")).toContain("Only the GM");
  });

  test("live with no deadline, the bot acts for nobody, even if they are away", async () => {
    const table = await fight({ pace: "style:live" });
    await table.play("/campaign away member:Ann");
    expect((await table.say(":wait 90d")).messages).toEqual([]);
    expect(defaultsIn(table)).toEqual([]);
  });
});

describe("a wait", () => {
  test("shows when it falls due, is reminded of once halfway, and gets its default when due", async () => {
    const table = await fight();
    expect(table.start.text).toContain(`due <t:${START + DAY}:R>`);
    expect((await table.say(":wait 11h 59m")).messages).toEqual([]);
    const reminder = await table.say(":wait 1m");
    expect([mentioned(reminder), reminder.private]).toEqual([[ANN], false]);
    expect((await table.say(":wait 11h 59m")).messages).toEqual([]);
    const passed = await table.say(":wait 1m");
    expect(passed.publicText).toMatch(/Guard is up.*default for Ann: Next/s);
    expect(mentioned(passed)).toEqual([ANN]);
    expect((await table.play("/campaign log")).text).toContain("Ann [By default: Next]");
  });

  test("that is answered in time has neither reminder nor default", async () => {
    const table = await fight();
    await table.play(":wait 11h", ":as Ann", ":click Next");
    expect(mentioned(await table.say(":wait 30d"))).not.toContain(ANN);
    expect(defaultsIn(table)).toEqual([]);
  });

  test("counts from when the deadline was set, if it was waiting already", async () => {
    const table = await fight({ pace: "style:live" });
    await table.play(":wait 5d", "/campaign pace style:live deadline:24h", ":wait 23h");
    expect(defaultsIn(table)).toEqual([]);
    await table.play(":wait 1h");
    expect(defaultsIn(table)).toHaveLength(1);
  });

  test("has no clock once the deadline is taken off", async () => {
    const table = await fight();
    await table.play(":wait 23h", "/campaign pace style:live");
    expect((await table.say(":wait 9d")).messages).toEqual([]);
  });

  test("on the GM is reminded of once and never answered", async () => {
    const table = await fight();
    await table.play("/campaign gm member:GM", ":as Ann", ":click Next");
    expect(mentioned(await table.say(":wait 30d"))).toEqual([idOf("GM")]);
    expect(defaultsIn(table)).toEqual([]);
  });

  test("on a GM's own character is the GM's", async () => {
    const table = scenario();
    await table.play(
      `/character create name:Mine edition:sr3 ratings:"${RATINGS.sr3}"`,
      "/campaign pace style:live deadline:1h",
      "/combat start who:Mine",
      ":wait 9d",
    );
    expect(table.character("Mine").ownerId).toBe(idOf("GM"));
    expect(defaultsIn(table)).toEqual([]);
  });

  test("does not run while its character's dice wait on someone else", async () => {
    const table = await fight();
    await table.play(`
      :as Bob
      /character create name:Bear edition:sr3 ratings:"${RATINGS.sr3}"
      :dice 1
      /combat join
      :wait 11h
      :as Ann
      :dice ${hits(2, 4)}
      /attack target:Bear ${SHOT.sr3}
      :wait 24h`);
    expect(defaultsIn(table)[0]).toBe("[By default: Dodge with 6]");
    expect(annIsAway(table)).toBe(false);
  });

  test("does not run while its character's attack waits on an interrupt, before any dice", async () => {
    const table = await fight({ edition: "sr5" });
    await table.play(`
      :as Bob
      /character create name:Bear edition:sr5 ratings:"${RATINGS.sr5}"
      :dice 6
      /combat join
      /combat defend how:ask
      :wait 11h
      :as Ann
      /attack target:Bear ${SHOT.sr5}
      :wait 24h`);
    expect(defaultsIn(table)[0]).toBe("[By default: Just defend]");
    expect(annIsAway(table)).toBe(false);
  });

  test("that is secret is reminded of by a bare mention, and a GM's only in private", async () => {
    const table = await alone(
      "/character edit rerolls:always",
      ":dice 1,1,1",
      "/roll pool:3 tn:4 label:Hush secret:true",
      ":as GM",
      "/character create name:Lurker npc:true",
      "/roll as:Lurker pool:sneaking tn:4",
    );
    const passed = await table.say(":wait 2d");
    expect(mentioned(passed)).toEqual([ANN]);
    expect(passed.messages).toHaveLength(1);
    expect(JSON.stringify(passed.messages)).not.toMatch(/Hush|Lurker/);
    expect(defaultsIn(table)).toEqual(["[By default: Keep the roll]"]);
    expect((await table.play("/clock show")).text).toContain("A reminder for the GM");
    expect((await table.play(":as Ann", "/clock show")).text).toContain("Hush");
  });
});

describe("the grace after a reminder", () => {
  const doorOf = (table, deliver) => ({
    callerIn: (channelId) => table.session.caller(channelId),
    deliver: async (messages) => {
      for (const message of messages) deliver(message);
      return true;
    },
  });

  test("after an outage, the reminder comes first and the default a quarter of the deadline later", async () => {
    const table = await fight();
    table.table.skipTo(START + 5 * DAY);
    const reminder = await table.say(":wait 1s");
    expect(reminder.text).toContain(`due <t:${START + 5 * DAY + 6 * HOUR}:R>`);
    await table.play(":wait 5h 59m");
    expect(defaultsIn(table)).toEqual([]);
    await table.play(":wait 1m");
    expect(defaultsIn(table)).toHaveLength(1);
  });

  test("no default comes while the channel refuses the reminder", async () => {
    const table = await fight();
    table.table.skipTo(START + 12 * HOUR);
    await table.table.deadlines.settle(
      "1",
      doorOf(table, (message) => table.table.outbox.hold(message)),
    );
    await table.play(":wait 20d");
    expect(mentioned(await table.play("/clock show"))).toEqual([ANN]);
    await table.play(":wait 5h 59m");
    expect(defaultsIn(table)).toEqual([]);
    await table.play(":wait 1m");
    expect(defaultsIn(table)).toHaveLength(1);
  });

  test("a refused reminder is dropped once its wait is answered", async () => {
    const table = await fight();
    table.table.skipTo(START + 12 * HOUR);
    await table.table.deadlines.settle(
      "1",
      doorOf(table, (message) => table.table.outbox.hold(message)),
    );
    expect((await table.play("/combat next")).text).not.toContain("reminder");
  });
});

describe("the defaults", () => {
  test("in SR3 a defender dodges with what is left", async () => {
    const table = await fight();
    await table.play(`:dice ${hits(2, 4)}`, `/attack as:Guard target:Razor ${SHOT.sr3}`);
    expect((await table.play(":wait 24h")).roll("Dodge").dice).toHaveLength(6);
  });

  test("in SR5 a defender takes no interrupt", async () => {
    const table = await fight({ edition: "sr5", razor: ", gymnastics 3" });
    await table.play("/combat defend as:Razor how:ask");
    await table.play(`/attack as:Guard target:Razor ${SHOT.sr5}`, ":wait 24h");
    expect(defaultsIn(table)).toContain("[By default: Just defend]");
  });

  test("a reroll is taken at a knock-out", async () => {
    const table = await fight({ razor: ", karma pool 1" });
    await table.play(
      "/combat end",
      `:dice ${hits(1, 4)} / ${hits(0, 5)}`,
      "/attack as:Guard target:Razor pool:4 damage:6D",
      `:dice ${hits(5, 5)}`,
      ":wait 24h",
    );
    expect(defaultsIn(table)).toEqual([expect.stringContaining("Reroll")]);
    expect(table.character("Razor")).toMatchObject({ luckSpent: 1, physical: 3 });
  });

  test("a banishing is broken off", async () => {
    const table = await alone(
      ":as GM",
      "/spirit add kind:nature type:city force:4 name:Alley",
      ":as Ann",
      `:dice ${hits(1, 6)} / ${hits(0, 4)}`,
      "/banish spirit:Alley",
      ":wait 24h",
    );
    expect(defaultsIn(table)).toEqual(["[By default: Break off]"]);
    expect(table.game().offers.where({ kind: "banishing" })).toEqual([]);
  });

  test("extra successes buy days", async () => {
    const table = await alone(
      `:dice ${hits(3, 6)}`,
      "/summon parasite force:2 target:human host-willpower:3 host-charisma:3",
      ":wait 24h",
    );
    expect(defaultsIn(table)[0]).toBe("[By default: 1 Parasite, 3 days]");
  });

  test("a Parasite's fight is rolled to its end", async () => {
    const table = await alone();
    await table.play(
      ":as Bob",
      ABBY.replace("Abby", "Bear").replace("Ann", "Bob"),
      FIGHT,
      ":wait 24h",
    );
    expect(defaultsIn(table)).toContain("[By default: Next turn]");
    expect(table.game().offers.where({ kind: "parasite-fight" })).toEqual([]);
  });

  test("a player's own command that lacks a rating is dropped", async () => {
    const table = await alone("/roll pool:pistols tn:4", ":wait 24h");
    expect(table.game().questions.where()).toEqual([]);
    expect(defaultsIn(table)).toEqual(["[By default: Cancel]"]);
  });

  test("a rating that someone else's action lacks is asked of the GM, once", async () => {
    const table = await alone(
      ":as GM",
      "/campaign gm member:GM",
      "/roll as:Abby pool:pistols tn:4",
      ":wait 12h",
    );
    const asked = await table.say(":wait 30d");
    expect(mentioned(asked)).toEqual([idOf("GM")]);
    expect(table.game().questions.where()).toHaveLength(1);
    expect(annIsAway(table)).toBe(true);
    expect((await table.play("/campaign pending")).text).toContain("left to the GM");
  });

  test("the GM's Default button gives it now, and makes nobody away", async () => {
    const table = await fight({ pace: "style:live" });
    const pending = await table.play("/campaign pending");
    expect(pending.buttons).toContain("Default: Next");
    const id = JSON.stringify(pending.messages[0].message).match(/offer:\d+:\d+:!default/)[0];
    const press = `:press ${JSON.stringify({ id, picked: [] })}`;
    expect(await table.refusal(":as Bob", press)).toContain("Only the GM");
    expect((await table.play(":as GM", press)).publicText).toMatch(
      /Guard is up.*GM chose the default/s,
    );
    expect(await table.refusal(press)).toContain("out of date");
    expect(table.store.sql("SELECT * FROM absences").all()).toEqual([]);
  });
});

describe("being away", () => {
  test("after a missed deadline, defaults come at once and without a mention", async () => {
    const table = await fight();
    await table.play(":wait 24h", `:dice ${hits(2, 4)}`);
    const attack = await table.play(`/attack as:Guard target:Razor ${SHOT.sr3}`);
    expect(attack.roll("Dodge")).toBeDefined();
    expect(mentioned(attack)).not.toContain(ANN);
  });

  test.each(["/status", "/clock advance by:1h", ":click Next"])(
    "ends with %s, even if it is a view or is refused",
    async (line) => {
      const table = await fight();
      await table.play(":wait 24h", ":as Ann");
      expect(annIsAway(table)).toBe(true);
      await table.say(line);
      expect(annIsAway(table)).toBe(false);
    },
  );

  test("does not end with a command in another campaign", async () => {
    const table = await fight();
    await table.play(
      ":wait 24h",
      ":in annex",
      "/campaign create name:Other",
      ":as Ann",
      "/roll pool:2",
      ":in table",
    );
    expect(annIsAway(table)).toBe(true);
  });

  test("a player says it of themselves, and the GM of any player", async () => {
    const table = await fight({ pace: "style:post deadline:none" });
    expect(await table.refusal(":as Bob", "/campaign away member:Ann")).toContain("Only the GM");
    expect(await table.refusal(":as GM", "/campaign away")).toContain("never answer for a GM");
    expect((await table.play(":as Ann", "/campaign away")).publicText).toContain("Guard is up");
    expect((await table.play(":as Bob", "/status")).text).toContain("Away Ann");
  });

  test("undoing a default ends it, and the question waits afresh with its dice", async () => {
    const table = await fight();
    await table.play(
      ":wait 24h",
      `:dice ${hits(2, 4)} / ${hits(6, 6)}`,
      `/attack as:Guard target:Razor ${SHOT.sr3}`,
    );
    const undone = await table.play(":wait 1h", "/undo");
    expect(undone.text).toContain(`due <t:${START + 2 * DAY + HOUR}:R>`);
    expect(annIsAway(table)).toBe(false);
    expect(table.game().questions.where()[0].tape.rolls[0].dice).toEqual([11, 11, 1, 1]);
    expect((await table.say(":wait 23h")).rolls).toEqual([]);
    expect((await table.say(":wait 1h")).roll("Dodge")).toBeDefined();
  });

  test("is exported with the pace, and what waits in the file waits afresh", async () => {
    const table = await fight();
    await table.play("/campaign away member:Bob", ":wait 23h");
    const other = scenario();
    await other.play(importOf(await exported(table)), ":wait 23h");
    expect(isAway(other.game(), idOf("Bob"))).toBe(true);
    expect(defaultsIn(other)).toEqual([]);
    await other.play(":wait 1h");
    expect(defaultsIn(other)).toHaveLength(1);
  });

  test("is erased with its member, as are their clocks", async () => {
    const table = await fight();
    await table.play(
      ":as Ann",
      "/privacy delete confirm:true",
      ":as GM",
      "/campaign away member:Bob",
    );
    await table.table.unattended("1", idOf("Bob"), {
      name: "privacy delete",
      options: { confirm: true },
    });
    await table.play("/privacy delete confirm:true");
    for (const name of ["absences", "deadlines", "known_gms"])
      expect(
        table.store.sql(`SELECT member_id FROM ${name} WHERE member_id IS NOT NULL`).all(),
      ).toEqual([]);
  });
});

describe("one inbox", () => {
  test.each(["/status", "/campaign pending"])(
    "%s says where else the reader is awaited, and tells nobody else",
    async (line) => {
      const table = await fight();
      await table.play(":in annex", "/campaign create name:Other");
      const { text, private: isPrivate } = await table.play(":as Ann", line);
      expect(text).toContain(
        `Main waits on you for 1 answer in <#${idOf("table")}> · due <t:${START + DAY}:R>`,
      );
      expect(text).not.toContain("Razor");
      expect(isPrivate).toBe(true);
      for (const other of ["Bob", "GM"])
        expect((await table.play(`:as ${other}`, line)).text).not.toContain("Main");
    },
  );

  test("it names no channel that the reader cannot view", async () => {
    const table = await alone(
      ":as GM",
      ":in lair",
      ":private",
      "/roll as:Abby pool:pistols tn:4",
      ":in annex",
      "/campaign create name:Other",
    );
    const { text } = await table.play(":as Ann", "/status");
    expect(text).toContain("Main waits on you");
    expect(text).not.toContain(idOf("lair"));
  });
});
