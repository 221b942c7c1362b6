import { hits, snapshot } from "../support/scenario";
import { attacksIn, callsOn, fighter, POST, skirmish } from "./table";

const HEX_SHOOTS = ':as Bob\n/attack target:"Guard 1" when:phase';

describe("when", () => {
  test("a plan rolls nothing until its fighter's phase, and then ends that phase", async () => {
    const table = await skirmish();
    const planned = await table.play(HEX_SHOOTS);
    expect([planned.rolls, planned.private, planned.buttons]).toEqual([
      [],
      false,
      ["Cancel the plan"],
    ]);
    const run = await table.play(":as Ann\n:click Next");
    expect(run.roll("Attack").dice).toHaveLength(4);
    expect([table.up(), table.plans(), run.text.includes("Hex is up")]).toEqual([
      "Guard 1",
      [],
      false,
    ]);
  });

  test("a plan for whoever is up is played at once, and its card is the reply", async () => {
    const table = await skirmish();
    const run = await table.play(':as Ann\n/attack target:"Guard 1" when:phase');
    expect([run.messages[0].route, run.messages[0].rolls[0].label]).toEqual(["reply", "Attack"]);
    expect(table.up()).toBe("Hex");
  });

  test("now leaves the phase going, and says when it is out of turn", async () => {
    const table = await skirmish(POST);
    expect((await table.play(':as Ann\n/attack target:"Guard 1" when:now')).text).not.toMatch(
      /out of turn/,
    );
    expect((await table.play(':as Bob\n/attack target:"Guard 1" when:now')).text).toMatch(
      /Hex acts out of turn/,
    );
    expect(table.up()).toBe("Razor");
  });

  test("by post a command is a plan in a combat, and happens at once outside one", async () => {
    const table = await skirmish(POST);
    expect((await table.play(':as Bob\n/attack target:"Guard 1"')).rolls).toEqual([]);
    expect(
      (await table.play(':as GM\n/combat end\n:as Bob\n/attack target:"Guard 1"')).rolls,
    ).not.toEqual([]);
    expect(await table.refusal('/attack target:"Guard 1" when:phase')).toMatch(/no combat/);
  });

  test("a plan is checked when it is given, and a refused one leaves the old", async () => {
    const table = await skirmish();
    await table.play(HEX_SHOOTS);
    const before = table.plans();
    expect(await table.refusal("/attack target:Nobody when:phase")).toMatch(/Nobody/);
    expect(await table.refusal('/attack target:"Guard 1, Nobody" when:phase')).toMatch(/Nobody/);
    expect(await table.refusal('/attack target:"Guard 1" with:Bazooka when:phase')).toMatch(
      /bazooka/,
    );
    expect(await table.refusal('/attack target:"Guard 1" as:Razor when:phase')).toMatch(/not your/);
    expect(await table.refusal("/combat next as:Razor when:phase")).toMatch(/not your/);
    expect(table.plans()).toEqual(before);
  });

  test("what the GM allowed when a plan was given is not asked again", async () => {
    const table = await skirmish();
    await table.refusal(':as Bob\n/attack target:"Guard 1" combat-pool:5 when:phase');
    await table.play(":click Ask the GM\n:as GM\n:click Allow");
    expect((await table.play("/combat next")).roll("Attack").dice).toHaveLength(9);
  });

  test("a new plan replaces the old, and Cancel the plan is its player's or the GM's", async () => {
    const table = await skirmish();
    await table.play(HEX_SHOOTS, "/combat next when:phase");
    expect(table.plans().map(({ command }) => command)).toEqual(["combat next"]);
    expect(await table.refusal(":as Ann\n:click Cancel the plan")).toMatch(/not yours/);
    await table.play(":as Bob\n:click Cancel the plan\n:as Ann\n:click Next");
    expect(table.up()).toBe("Hex");
  });

  test("a plan follows its target through a change of name", async () => {
    const table = await skirmish();
    await table.play(HEX_SHOOTS, ':as GM\n/character edit as:"Guard 1" name:Boss\n/combat next');
    expect(attacksIn(table)).toEqual(["Hex > Boss"]);
  });

  test("Keep doing this ends the phase, and repeats the action from the next", async () => {
    const table = await skirmish();
    await table.play(":as Ann\n:click Attack Guard 2");
    expect((await table.play(":click Keep doing this")).rolls).toEqual([]);
    expect(table.up()).toBe("Hex");
    await table.play(
      ":as GM\n/combat next\n/combat next\n/combat next\n:dice 6 / 1 / 3 / 2 / 1\n/combat next\n:click Go on",
    );
    expect(attacksIn(table)).toEqual(["Razor > Guard 2"]);
  });

  test("by post, /combat next ends a phase for whoever may, and plans a pass for anyone else", async () => {
    const table = await skirmish(POST);
    await table.play(":as Bob\n/combat next");
    expect(table.up()).toBe("Razor");
    expect((await table.play(":as GM\n/combat next")).text).toMatch(/Hex passes/);
    expect(table.up()).toBe("Guard 1");
  });

  test("someone who has delayed is passed over", async () => {
    const table = await skirmish();
    await table.play(
      ':as Ann\n:click Delay\n/attack target:"Guard 1" when:phase\n:as Bob\n:click Next',
    );
    expect([attacksIn(table), table.up()]).toEqual([[], "Guard 1"]);
  });
});

describe("targets", () => {
  test("a list is an order of preference, of those who still stand", async () => {
    const table = await skirmish();
    await table.play(
      ":as Bob\n/attack target:Guards when:phase",
      ':as GM\n/character damage as:"Guard 1" track:stun boxes:10\n/combat leave who:"Guard 2"\n/combat next',
    );
    expect(attacksIn(table)).toEqual(["Hex > Guard 3"]);
  });

  test("a group takes its targets in turn, and the GM's plan is secret", async () => {
    const table = await skirmish(POST);
    const planned = await table.play("/attack as:Guards target:party");
    expect([planned.private, planned.publicText]).toEqual([true, ""]);
    expect((await table.play(":as Ann\n/combat show")).text).not.toMatch(/plan/);
    expect((await table.play("/campaign pending")).text).not.toMatch(/plan|will attack/);
    await table.play(":as GM\n/combat next\n/combat next");
    expect(attacksIn(table)).toEqual(["Guard 1 > Razor", "Guard 2 > Hex", "Guard 3 > Razor"]);
  });

  test("an area spell takes all of its list who stand, and any other the first", async () => {
    const resisters = async (spell) => {
      const table = await skirmish();
      await table.play(`:as Bob\n/cast spell:${spell} force:2 level:L target:Guards when:phase`);
      const { rolls } = await table.play(
        `:as GM\n/character damage as:"Guard 2" track:stun boxes:10\n:dice ${hits(1, 6)}\n/combat next`,
      );
      return rolls.filter(({ label }) => /Resist/.test(label)).length;
    };
    expect([await resisters("Stunball"), await resisters("Stunbolt")]).toEqual([2, 1]);
  });

  test("a planned blast keeps each victim's distance, and spares the fallen", async () => {
    const table = await skirmish(
      "/character weapon as:Hex name:Grenade damage:10S skill:pistols blast:1",
    );
    await table.play(
      ':as Bob\n/attack with:Grenade target:"Guard 1 (2 m) and Guard 2 at 3m, Guard 3 4m" when:phase',
    );
    await table.play(':as GM\n/character damage as:"Guard 2" track:stun boxes:10\n/combat next');
    expect(attacksIn(table)).toEqual(["Hex > Guard 1 2m, Guard 3 4m"]);
  });

  test("a planned healing reaches someone who is down", async () => {
    const table = await skirmish();
    await table.play(
      ':as GM\n/character damage as:"Guard 1" track:stun boxes:10\n/character damage as:"Guard 1" track:physical boxes:3',
      ':as Bob\n/cast spell:Heal force:3 target:"Guard 1" when:phase',
    );
    expect((await table.play(":as GM\n/combat next")).roll("Sorcery")).toBeDefined();
  });
});

describe("lapsing", () => {
  test("with no target left, its giver is called on in their phase and told why", async () => {
    const table = await skirmish();
    await table.play(HEX_SHOOTS, ':as GM\n/character delete name:"Guard 1"\n:click Delete');
    const run = await table.play(":as Ann\n:click Next");
    expect(run.publicText).toMatch(/Hex's plan has lapsed. None of its targets/);
    expect([table.up(), table.plans(), callsOn(run, "Bob"), run.rolls]).toEqual(["Hex", [], 1, []]);
  });

  test("one that a rule would now refuse lapses, and the GM's does so in private", async () => {
    const table = await skirmish();
    await table.play(
      '/attack as:"Guard 1" target:Hex when:phase\n/combat form as:Hex to:astral\n/combat move who:Hex by:-20',
    );
    await table.play(
      '/character weapon as:"Guard 1" name:Gun remove:true\n/attack as:"Guard 2" target:Razor with:Gun when:phase\n/character weapon as:"Guard 2" name:Gun remove:true',
    );
    await table.play('/combat act as:"Guard 3"');
    const run = await table.play('/combat act as:"Guard 2"');
    expect([run.text.includes("lapsed"), run.publicText.includes("plan"), table.up()]).toEqual([
      true,
      false,
      "Guard 2",
    ]);
  });

  test.each([
    [
      "a wound, even one that has healed",
      "/character damage as:Hex track:stun boxes:1\n/character heal as:Hex track:stun boxes:1",
      /wounded/,
    ],
    ["lost Magic", '/character set as:Hex ratings:"magic 5"', /lost Magic/],
  ])(
    "a player's standing plan lapses with %s, and a plan for one phase does not",
    async (_, setback, why) => {
      for (const when of ["always", "phase"]) {
        const table = await skirmish();
        await table.play(`:as Bob\n/attack target:"Guard 1" when:${when}`, `:as GM\n${setback}`);
        expect(why.test((await table.play("/combat next")).text)).toBe(when === "always");
        expect(attacksIn(table)).toHaveLength(when === "always" ? 0 : 1);
      }
    },
  );

  test("a plan that names more pool dice than are left uses those that are", async () => {
    const table = await skirmish();
    await table.play(
      ':as Bob\n/attack target:"Guard 1" combat-pool:4 when:phase\n/attack target:"Guard 1" combat-pool:4 when:now',
    );
    expect((await table.play(":as GM\n/combat next")).roll("Attack").dice).toHaveLength(4 + 2);
  });

  test("by post, an SR3 player dodges unasked with what their plan leaves of the pool", async () => {
    const table = await skirmish(POST);
    await table.play(':as Bob\n/attack target:"Guard 1" combat-pool:4');
    const shot = await table.play(
      `:as GM\n:dice ${hits(4, 4)}\n/attack as:"Guard 1" target:Hex when:now`,
    );
    expect([shot.roll("Dodge").dice.length, table.game().questions.count()]).toEqual([2, 0]);
  });
});

describe("runs", () => {
  const EVERYONE = [
    POST,
    ":as Ann\n/combat next when:always",
    ":as Bob\n/combat next when:always",
    ":as GM\n:dice 6 / 1 / 3 / 2 / 1",
  ];

  test("nothing is played at a new Combat Turn until a player in the fight or the GM presses Go on", async () => {
    const table = await skirmish();
    await table.play(...EVERYONE);
    const run = await table.play("/combat next as:Guards when:always");
    expect([
      run.text.includes("Turn 2, pass 1"),
      table.up(),
      callsOn(run, "Ann"),
      callsOn(run, "Bob"),
    ]).toEqual([true, "Razor", 1, 1]);
    expect(await table.refusal(":as Eve\n:click Go on")).toMatch(/not yours/);
    expect((await table.play(":as Bob\n:click Go on")).text).toMatch(/Turn 3, pass 1/);
  });

  test("at that pause, Next ends the phase, and a plan for whoever is up goes on", async () => {
    const table = await skirmish();
    await table.play(...EVERYONE, "/combat next as:Guards when:phase");
    await table.play(':as Ann\n/attack target:"Guard 1"');
    expect([attacksIn(table), table.up()]).toEqual([["Razor > Guard 1"], "Guard 1"]);
    await table.play(":as GM\n/undo\n/undo\n/undo\n:as Ann\n/combat next");
    expect([attacksIn(table), table.up()]).toEqual([[], "Guard 1"]);
  });

  test("a question stops a run, and its answer sets it going", async () => {
    const table = await skirmish();
    await table.play(
      `/attack as:Guards target:Razor when:phase\n/combat next\n:dice ${hits(4, 4)}`,
    );
    expect(callsOn(await table.play(":as Bob\n:click Next"), "Ann")).toBe(1);
    expect(table.up()).toBe("Guard 1");
    expect((await table.play(":as Ann\n:click Always dodge")).text).toMatch(/Turn 2, pass 1/);
    expect(table.plans()).toEqual([]);
  });

  test.each([
    ["ask", 3, true],
    ["ask", 1, false],
    ["never", 3, false],
  ])(
    "with rerolls %s and %i successes, whether a run asks before a heavy blow is %s",
    async (rerolls, successes, asks) => {
      const table = await skirmish(
        POST,
        '/character set as:Razor ratings:"karma pool 2, armor 0/0"\n/combat defend as:Razor how:none',
        rerolls === "never" ? "/character edit as:Razor rerolls:never" : "",
      );
      await table.play(
        `/attack as:"Guard 1" target:Razor pool:4 damage:9M\n/combat next\n:dice ${hits(successes, 4)} / ${hits(0, 4)}`,
      );
      expect(/about to take 6 boxes/.test((await table.play("/combat next")).text)).toBe(asks);
      expect(table.boxes("Razor") === 0).toBe(asks);
    },
  );

  test("a phase that has ended by itself does not make its reroll too late", async () => {
    const table = await skirmish(POST, '/character set as:Razor ratings:"karma pool 2"');
    await table.play(`:as Ann\n:dice ${hits(0, 4)}\n/attack target:"Guard 1"`);
    await table.play(":click Reroll");
    expect([table.character("Razor").luckSpent, table.up()]).toEqual([1, "Hex"]);
  });

  test("undo takes back one action, restores its plan, and stops the run until the GM's Go on", async () => {
    const table = await skirmish(POST);
    await table.play('/attack as:"Guard 1, Guard 2" target:Razor\n/combat next\n/combat next');
    expect((await table.play("/undo")).buttons).toContain("Go on");
    expect([attacksIn(table), table.up(), table.plans().length]).toEqual([
      ["Guard 1 > Razor"],
      "Guard 2",
      1,
    ]);
    await table.play("/roll pool:3 tn:4");
    expect(await table.refusal(":as Ann\n:click Go on")).toMatch(/Only the GM/);
    expect(table.up()).toBe("Guard 2");
    await table.play(":as GM\n:click Go on");
    expect([attacksIn(table).length, table.up()]).toEqual([2, "Guard 3"]);
  });

  test("results come in order, in few messages, and call on each member once", async () => {
    const table = await skirmish(POST);
    await table.play(
      "/attack as:Guards target:party when:always",
      ':as Bob\n/attack target:"Guard 1"',
    );
    const run = await table.play(":as Ann\n:click Next");
    expect(run.messages.length).toBeLessThanOrEqual(2);
    expect(run.text.match(/Hex · Attack|Guard \d · Attack/g)).toEqual(
      ["Hex", "Guard 1", "Guard 2", "Guard 3"].map((name) => `${name} · Attack`),
    );
    expect([callsOn(run, "Bob"), callsOn(run, "Ann")]).toEqual([1, 0]);
  });

  test("a hidden fighter's plan runs in secret, and players see no sign of one that passes", async () => {
    const told = async (plan) => {
      const table = await skirmish(POST, fighter("Sniper", 7, "", "npc:true"));
      await table.play(`:dice 1\n/combat join who:Sniper hidden:true\n${plan}`);
      const run = await table.play(":as Ann\n:click Next");
      return {
        text: run.text.replace(/<t:.*>/, ""),
        attacks: attacksIn(table),
        forGm: (await table.play(":as GM\n/status")).text,
      };
    };
    const [idle, passing, shooting] = [
      await told(""),
      await told("/combat next as:Sniper when:always"),
      await told("/attack as:Sniper target:Hex"),
    ];
    expect(passing.text).toBe(idle.text);
    expect(idle.forGm).toMatch(/Sniper acts now, unseen/);
    expect([shooting.attacks, shooting.text.includes("Sniper")]).toEqual([["Sniper > Hex"], false]);
    expect(shooting.forGm).toMatch(/Sniper attacks/);
  });

  test("a planned banishing rolls one round a phase, and its winner goes on", async () => {
    const table = await skirmish(POST, "/spirit add kind:elemental type:fire force:4 name:Ash");
    const round = `${hits(1, 6)} / ${hits(0, 4)}`;
    await table.play(
      ":as Bob\n/banish spirit:Ash when:always",
      `:as GM\n:dice ${round}\n/combat next`,
    );
    expect([
      table.spirit("Ash").forceLost,
      table.game().offers.where({ kind: "banishing" })[0].optional,
    ]).toEqual([1, true]);
    await table.play(
      ":dice 1 / 6 / 3 / 2 / 1\n/combat next as:Guards when:phase",
      `:dice ${hits(1, 6)} / ${hits(0, 3)}\n:click Go on`,
    );
    expect([
      table.spirit("Ash").forceLost,
      table.game().offers.count({ kind: "banishing" }),
    ]).toEqual([2, 1]);
  });

  test("a spirit's plan spends a service as its command would", async () => {
    const table = await skirmish(
      POST,
      "/spirit add kind:nature type:city force:4 name:Smog master:Hex services:3",
    );
    await table.play(
      ":dice 1\n/combat join who:Smog\n:as Bob\n/spirit power spirit:Smog power:Accident target:Guards",
    );
    expect(table.spirit("Smog").services).toBe(2);
  });

  test("an Engulf of someone who is down waits on whoever commands the spirit", async () => {
    const table = await skirmish(
      POST,
      "/spirit add kind:elemental type:fire force:4 name:Ash master:Hex services:3",
    );
    await table.play(
      `:dice 1\n/combat join who:Ash\n:as Bob\n:dice ${hits(6, 6)}\n/spirit power spirit:Ash power:Engulf target:"Guard 3" when:now`,
    );
    await table.play(
      ':as GM\n/character damage as:"Guard 3" track:stun boxes:10\n/combat next as:"Razor, Hex, Guards" when:phase',
    );
    const before = snapshot(table.store, ["characters"]);
    const asked = await table.play("/combat next");
    expect([asked.buttons, callsOn(asked, "Bob")]).toEqual([["Let go", "Hurt them"], 1]);
    await table.play(":as Bob\n:click Let go");
    expect(snapshot(table.store, ["characters"]).characters.at(-1)).toEqual(
      before.characters.at(-1),
    );
  });
});
