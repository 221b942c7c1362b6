import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fives } from "../sr5/table";
import { scenario, snapshot } from "../support/scenario";
import { logged } from "../support/state";
import { arena, sheet } from "./table";

const STATE = ["characters", "spirits", "effects", "timers", "offers", "combats", "fighters"];

/** Who is up from now to the end of the turn, with their scores. */
async function phases(table) {
  const seen = [];
  for (
    const { turn } = table.combat();
    table.combat().turn === turn;
    await table.play("/combat next")
  )
    seen.push(`${table.up()} ${table.scores()[table.up()]}`);
  return seen;
}

const sr3 = () =>
  arena(
    ":as Ann",
    sheet("Sam", "sr3", "reaction 9, initiative dice 3"),
    ":as Bob",
    sheet("Mage", "sr3", "magic 6"),
    "/character damage track:stun boxes:1",
    ":as GM",
    "/spirit add kind:elemental type:fire force:4 name:Ash",
    ":dice 4,4,5 / 3 / 5",
    '/combat start who:"Sam, Ash, Mage"',
  );

const sr5 = () =>
  arena(
    ":as Ann",
    sheet("Sam", "sr5", "reaction 6, initiative dice 3, edge 2"),
    "/character edit rerolls:never",
    ":as Bob",
    sheet("Mage", "sr5", "reaction 3, magic 6, edge 2, gymnastics 2"),
    "/character edit rerolls:never",
    ":as GM",
    "/spirit add kind:spirit type:fire force:4 name:Ash",
    "/combat form to:astral as:Ash",
    ":dice 4,4,5 / 2,3,5 / 5",
    '/combat start who:"Sam, Ash, Mage"',
  );

describe("the order", () => {
  test("everyone above 0 acts, and then all lose 10: SR3's worked example", async () => {
    expect(await phases(await sr3())).toEqual([
      "Sam 22",
      "Ash 18",
      "Mage 8",
      "Sam 12",
      "Ash 8",
      "Sam 2",
    ]);
  });

  test("Full Defense costs 10: SR5's worked example", async () => {
    const table = await sr5();
    await table.play(":as Bob", ":click Full Defense", ":as GM");
    expect(await phases(table)).toEqual(["Sam 23", "Ash 18", "Mage 2", "Sam 13", "Ash 8", "Sam 3"]);
  });

  test("wounds move the order at once, and nobody acts twice in a pass", async () => {
    const table = await sr3();
    await table.play(
      "/combat move who:Ash by:3",
      "/character damage track:physical boxes:3 as:Sam",
    );
    expect((await phases(table)).slice(0, 5)).toEqual([
      "Sam 20",
      "Ash 21",
      "Mage 8",
      "Ash 11",
      "Sam 10",
    ]);
  });

  test("those who are down are passed over, and roll no initiative", async () => {
    const table = await sr3();
    await table.play("/character damage track:stun boxes:9 as:Mage");
    expect((await phases(table)).join()).not.toContain("Mage");
    expect(table.fighter("Mage").dice).toBe(0);
  });

  test("projecting is Intelligence + 20, and an SR3 astral spirit Force + 20", async () => {
    const table = await sr3();
    await table.play("/combat form to:astral as:Mage", "/combat form to:astral as:Ash");
    expect(table.scores()).toEqual({ Mage: 4 + 20 + 5 - 1, Ash: 4 + 20 + 3, Sam: 22 });
  });

  test("an SR5 spirit that materializes rolls the die that it loses", async () => {
    const table = await sr5();
    await table.play(":dice 4", "/combat form to:materialized as:Ash");
    expect(table.scores().Ash).toBe(11 + 10 - 4);
  });

  test("a tie goes to Reaction in SR3, to Edge in SR5, and last to a die", async () => {
    const first = async (edition, ann, bob, dice) =>
      (
        await arena(
          ":as Ann",
          sheet("A", edition, ann),
          ":as Bob",
          sheet("B", edition, bob),
          ":as GM",
          `:dice ${dice}`,
          '/combat start who:"A, B"',
        )
      ).up();
    expect(await first("sr3", "reaction 4", "reaction 5", "3 / 2")).toBe("B");
    expect(await first("sr5", "reaction 5, edge 1", "edge 2", "2 / 3")).toBe("B");
    expect(await first("sr3", "", "", "3 / 3 / 2 / 2 / 1 / 4")).toBe("B");
  });

  test("a latecomer loses 10 for each finished pass", async () => {
    const table = await sr5();
    await table.play(
      "/combat next\n/combat next\n/combat next",
      sheet("Late", "sr5"),
      ":dice 6",
      "/combat join who:Late",
    );
    expect(table.scores().Late).toBe(4);
  });

  test("a delay keeps the score and cuts in; used in the next pass, it replaces that pass's phase", async () => {
    const table = await sr3();
    await table.play(":as Ann", ":click Delay", ":click Act now");
    expect(table.up()).toBe("Sam");
    await table.play(":as GM", "/combat next", "/combat next delay:true", "/combat next");
    expect([table.combat().pass, table.up()]).toEqual([2, "Sam"]);
    await table.play("/combat act as:Ash");
    expect(await phases(table)).toEqual(["Ash 8", "Sam 12", "Sam 2"]);
  });

  test("acting after an SR5 delay costs a die, for that phase only", async () => {
    const table = await sr5();
    const dice = async () =>
      (await table.play("/attack target:Mage pool:6 damage:1S as:Sam")).roll("Attack").dice.length;
    await table.play("/combat next delay:true", "/combat act as:Sam");
    expect(await dice()).toBe(5);
    await table.play("/combat next");
    expect(await dice()).toBe(6);
  });

  test("for a point of Edge, Blitz rolls five dice, and Seize goes first in each of one's passes", async () => {
    const table = await sr5();
    await table.play(
      ":as Bob",
      "/combat edge use:seize",
      ":as Ann",
      ":dice 1,2",
      "/combat edge use:blitz",
      ":as GM",
    );
    expect(await phases(table)).toEqual([
      "Mage 12",
      "Sam 26",
      "Ash 18",
      "Mage 2",
      "Sam 16",
      "Ash 8",
      "Sam 6",
    ]);
    expect(["Sam", "Mage"].map((name) => table.character(name).luckSpent)).toEqual([1, 1]);
  });

  test("only the player who is up, or the GM, moves on, and a second click does nothing", async () => {
    const table = await sr3();
    expect(await table.refusal(":as Bob", "/combat next")).toMatch(/Sam is up/);
    const { messages } = await table.play(":as Ann", "/combat show");
    const id = messages[0].message.components
      .flatMap((row) => row.components)
      .find(({ label }) => label === "Next").custom_id;
    const press = `:press ${JSON.stringify({ id, label: "Next", picked: [] })}`;
    await table.play(":as GM", press);
    await table.refusal(press);
    expect(table.up()).toBe("Ash");
  });

  test("the card calls on the player who is up", async () => {
    const table = await sr3();
    const { title, messages } = await table.play("/combat next", "/combat next");
    expect([title, messages[0].message.allowed_mentions.users]).toEqual([
      "Mage is up",
      [table.character("Mage").ownerId],
    ]);
  });

  test("each channel has one combat, and it goes on when whoever is up leaves the roster", async () => {
    const table = await sr3();
    expect(await table.refusal("/combat start")).toMatch(/already/);
    expect(await table.refusal(":in elsewhere", "/combat next")).toMatch(/no combat/);
    await table.play(":in table", "/combat next", "/spirit release spirit:Ash");
    expect(table.up()).toBe("Mage");
  });
});

describe("what a turn refreshes", () => {
  const SHOT = "/attack target:Sam as:Mage pool:4 damage:9L";

  test("a player is asked about Combat Pool, which is counted down until the next turn", async () => {
    const table = await sr3();
    const asked = await table.play(`:dice ${fives(1, 4)}`, SHOT);
    expect(asked.buttons).toContain("Dodge with 6");
    await table.play(":as Ann", ":dice 5,5", ":click 2 dice to dodge");
    expect(await table.refusal("/attack target:Mage pool:6 damage:9L combat-pool:5")).toMatch(
      /4 dice left/,
    );
    await table.play(":as GM");
    await phases(table);
    expect(table.fighter("Sam").spent).toEqual({});
  });

  test.each([
    ["dodge", [4, 6, 4]],
    ["resist", [4, 10]],
    ["none", [4, 4]],
  ])("the standing answer %s spares the question", async (how, pools) => {
    const table = await sr3();
    const { rolls } = await table.play(
      `/combat defend how:${how} as:Sam`,
      `:dice 5,5,5,5 ${how === "dodge" ? `/ ${fives(0, 6)}` : ""}`,
      SHOT,
    );
    expect(rolls.map(({ dice }) => dice.length)).toEqual(pools);
  });

  const defense = async (table, more = "") =>
    (await table.play(`:dice 2,2`, `/attack target:Mage as:Sam pool:2 damage:1S ${more}`)).roll(
      "Defense",
    ).dice.length;

  test("each SR5 defense costs the next a die, until the defender's phase", async () => {
    const table = await sr5();
    expect([await defense(table), await defense(table)]).toEqual([7, 6]);
    await table.play("/combat next", "/combat next");
    expect(await defense(table)).toBe(7);
  });

  test("Full Defense adds Willpower until the turn ends, and the score must cover it", async () => {
    const table = await sr5();
    await table.play('/combat defend how:"full defense" as:Mage');
    expect(await defense(table)).toBe(11);
    expect(await table.refusal("/combat defend how:dodge as:Mage")).toMatch(/costs 5/);
    await phases(table);
    expect(table.game().effects.count()).toBe(0);
  });

  test("Dodge costs 5, and adds Gymnastics against one melee attack, within the Physical limit", async () => {
    const table = await sr5();
    await table.play("/combat defend how:dodge as:Mage");
    expect([await defense(table), await defense(table, "melee:true")]).toEqual([7, 6 + 2]);
    expect([logged(table, "Defense").limit, table.scores().Mage]).toEqual([{ Physical: 5 }, 7]);
    expect(await defense(table, "melee:true")).toBe(5);
  });

  test("an SR5 player who wants to is asked about interrupts", async () => {
    const table = await sr5();
    await table.play(
      "/combat defend how:ask as:Mage",
      "/attack target:Mage as:Sam pool:2 damage:1S",
    );
    expect((await table.play(":as Bob", ":click Full Defense")).roll("Defense").dice).toHaveLength(
      11,
    );
  });

  test("electrical damage costs 5 initiative and a die, and turns do not move the clock", async () => {
    const table = await sr5();
    const { now } = table.game();
    await table.play(
      `:dice 5,2 / ${fives(0, 7)} / ${fives(0, 4)}`,
      "/attack target:Mage as:Sam pool:2 damage:1S(e)",
    );
    expect(table.scores().Mage).toBe(7);
    expect((await table.play("/roll pool:6 as:Mage")).rolls[0].dice).toHaveLength(5);
    await phases(table);
    expect([table.game().effects.count(), table.game().now]).toEqual([0, now]);
  });

  test("the card's form adds Combat Pool to an attack", async () => {
    const table = await sr3();
    await table.play("/combat defend how:none as:Mage", ":as Ann", ":click Modified attack");
    const { rolls } = await table.play(":form target:Mage with:unarmed combat-pool:2");
    expect([rolls[0].dice.length, table.fighter("Sam").spent["Combat Pool"]]).toEqual([5, 2]);
  });

  test("a Parasite's fight has its next turn on the host's card", async () => {
    const table = await sr3();
    await table.play(
      '/character set ratings:"conjuring 4" as:Mage',
      "/character edit tradition:hermetic as:Mage",
    );
    await table.play(
      ":as Bob",
      ":dice 11,2,2,2 / 11,11,11,11",
      "/summon parasite force:2 target:Sam",
    );
    expect((await table.play("/combat show")).buttons).toContain("Next turn");
  });

  test("a banishing's next round is on the banisher's card", async () => {
    const table = await sr3();
    await table.play(
      '/character set ratings:"conjuring 4" as:Mage',
      `:dice ${fives(1, 4)} / 2,2,2,2`,
      "/banish spirit:Ash as:Mage",
    );
    expect((await table.play("/combat act as:Mage")).buttons).toContain("Continue");
  });
});

describe("secrets", () => {
  test("NPCs join as seen, and one who is kept hidden changes nothing that the players are shown", async () => {
    const shown = async (...sniper) => {
      const table = await sr3();
      await table.play(
        sheet("Sniper", "sr3", "reaction 20", "npc:true"),
        sheet("Guard", "sr3", "", "npc:true"),
        ":dice 2",
        "/combat join who:Guard",
      );
      expect(table.character("Guard")).toMatchObject({ hidden: true, seen: true });
      const texts = [(await table.play(...sniper)).publicText];
      for (let phase = 0; phase < 6; phase++)
        texts.push((await table.play("/combat next")).publicText);
      return [...texts, (await table.play(":as Ann", "/combat show")).text];
    };
    expect(await shown("/combat join who:Sniper hidden:true")).toEqual(await shown());
  });

  test("the GM is told when someone hidden acts", async () => {
    const table = await sr3();
    await table.play(
      sheet("Sniper", "sr3", "reaction 19", "npc:true"),
      ":dice 1",
      "/combat join who:Sniper hidden:true",
    );
    expect((await table.play("/combat next")).text).toContain("Sniper acts now");
  });
});

describe("a whole fight", () => {
  const WEAPONS = { sr3: "damage:6L skill:pistols", sr5: "damage:2S skill:pistols accuracy:2" };
  const PLAYERS = { Razor: "Ann", Hex: "Bob", Doc: "Cy", Wire: "Di", Ash: "Bob" };

  test.each(["sr3", "sr5"])(
    "one %s turn of nine fighters and nine attacks takes one typed command, and at most 26 actions",
    async (edition) => {
      const armed = (name, more) => [
        sheet(name, edition, "pistols 3, magic 4, armor 9", more),
        `/character weapon name:Gun ${WEAPONS[edition]} as:"${name}"`,
      ];
      const foes = ["Guard 1", "Guard 2", "Guard 3", "Warlock"];
      const table = await arena(
        ...["Razor", "Hex", "Doc", "Wire"].flatMap((name) => [
          `:as ${PLAYERS[name]}`,
          ...armed(name),
        ]),
        ":as GM",
        `/spirit add kind:${edition === "sr5" ? "spirit" : "elemental"} type:fire force:3 name:Ash master:Hex services:3`,
        ...foes.flatMap((name) => armed(name, "npc:true")),
        `:dice ${edition === "sr5" ? "2 / 1 / 2 / 1 / 1,1 / 1 / 1 / 1 / 2" : "6 / 5 / 4 / 3 / 1 / 2 / 2 / 2 / 1"}`,
      );
      await table.play('/combat start who:"Razor, Hex, Doc, Wire, Ash, guards and Warlock"');
      const attackers = new Set();
      let actions = 1;
      const act = (player, label) => {
        actions++;
        return table.play(`:as ${player ?? "GM"}`, `:click ${label}`);
      };
      while (table.combat().turn === 1) {
        const up = table.up();
        if (!attackers.has(up)) {
          const target = PLAYERS[up]
            ? foes[attackers.size % 4]
            : Object.keys(PLAYERS)[foes.indexOf(up)];
          const { buttons } = await act(PLAYERS[up], `Attack ${target}`);
          if (buttons.includes("Use no pool")) await act(PLAYERS[target], "Always");
          attackers.add(up);
        }
        await act(PLAYERS[up], "Next");
      }
      expect(attackers.size).toBe(9);
      expect(
        table.store
          .sql("SELECT count(*) FROM rolls WHERE roll ->> 'label' = 'Attack'")
          .pluck()
          .get(),
      ).toBe(9);
      expect(actions).toBeLessThanOrEqual(26);
    },
  );

  test("thirty fighters fit the card", async () => {
    const table = await arena(
      ...["Lone Star Patrolman", "Halloweener Ganger"].map((name) =>
        sheet(name, "sr3", "", "npc:true count:15"),
      ),
    );
    const { messages, publicText } = await table.play(
      '/combat start who:"Lone Star Patrolman, halloweener gangers"',
    );
    expect(messages.flatMap(({ files }) => files)).toEqual([]);
    expect(publicText.match(/^[▶▫]/gm)).toHaveLength(30);
  });

  test("undo takes back a phase, an attack and the end", async () => {
    const table = await sr5();
    for (const line of [
      "/attack target:Mage as:Sam pool:20 damage:4S(e)",
      "/combat next",
      "/combat end",
    ]) {
      const before = snapshot(table.store, STATE);
      await table.play(line, "/undo");
      expect(snapshot(table.store, STATE)).toEqual(before);
    }
  });

  test("a restart in the middle loses nothing", async () => {
    const folder = mkdtempSync(join(tmpdir(), "combat-"));
    const path = join(folder, "game.db");
    const first = scenario({ path });
    await first.play(
      sheet("A", "sr3"),
      sheet("B", "sr3"),
      ":dice 5 / 2",
      '/combat start who:"A, B"',
    );
    first.store.close();
    const second = scenario({ path });
    expect((await second.play(":click Next")).title).toBe("B is up");
    second.store.close();
    rmSync(folder, { recursive: true });
  });
});

test.each(["party, Guard", "the players vs Guard"])(
  "who:%s brings in the players' characters here",
  async (who) => {
    const table = await arena(
      ":as Ann",
      sheet("Razor", "sr3"),
      ":as Ben",
      sheet("Hex", "sr3"),
      ":in elsewhere",
      ":as Cy",
      sheet("Far", "sr3"),
      ":in table",
      ":as GM",
      sheet("Guard", "sr3", "", "npc:true"),
      sheet("Boss", "sr3", "", "npc:true"),
      `/combat start who:"${who}"`,
    );
    expect(Object.keys(table.scores()).sort()).toEqual(["Guard", "Hex", "Razor"]);
  },
);
