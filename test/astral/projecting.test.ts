import { advance, MARA, PROJECT, seen, tableWith, VOSS } from "./table";

const HOUR = 3600;
const hoursGone = (table) => (table.game().now - Date.UTC(2050, 0, 1, 12) / 1000) / HOUR;
const BACK = ":as Max\n/combat form to:physical";

test("an SR3 body loses a point of Essence each hour, and regains one each minute", async () => {
  const table = await tableWith(VOSS, PROJECT, advance("3h"));
  expect((await table.play("/status")).text).toMatch(
    /Essence 3 \(of 6\).*projecting.*back by 18:00/,
  );
  expect((await table.play("/character show as:Voss")).text).toContain("by 1 Jan 2050, 18:00");
  await table.play(BACK, advance("2m"));
  expect(table.character("Voss").lost).toEqual({ essence: 1 });
  await table.play(advance("1d"));
  expect(table.character("Voss")).toMatchObject({ lost: {}, diedAt: null });
});

test.each([
  ["Voss", VOSS],
  ["Mara", MARA],
])("an advance stops an hour before %s would die, and the next one kills", async (name, sheet) => {
  const table = await tableWith(sheet, PROJECT);
  const { text, buttons } = await table.play(advance("12h"));
  expect([hoursGone(table), table.character(name).diedAt]).toEqual([5, null]);
  expect([text.includes("1 hour left"), buttons.includes("Return to the body")]).toEqual([
    true,
    true,
  ]);
  await table.play(advance("2h"));
  expect(table.character(name).diedAt).not.toBeNull();
  await table.play(
    "/undo",
    ":as Max",
    "/campaign pending",
    ":click Return to the body",
    advance("1d"),
  );
  expect(table.character(name).diedAt).toBeNull();
});

test("a part of a point of Essence lasts a whole hour, and a change to it moves the limit", async () => {
  const table = await tableWith(VOSS, PROJECT, advance("1h"), ":as Max");
  await table.play('/character set ratings:"essence 3.5"', advance("12h"));
  expect(hoursGone(table)).toBe(3);
});

test("a trip of an hour or less still stops the clock first", async () => {
  const table = await tableWith(
    VOSS,
    '/character set ratings:"essence 1"',
    PROJECT,
    advance("12h"),
  );
  expect([hoursGone(table), table.character("Voss").diedAt]).toEqual([0, null]);
});

test.each([
  ["3h", "2 hours"],
  ["4h", "6 hours"],
])("in SR5, after 4 hours out and %s in the body, a trip may last %s", async (rest, left) => {
  const table = await tableWith(MARA, PROJECT, advance("4h"), BACK, advance(rest), ":as Max");
  expect((await table.play(PROJECT)).text).toContain(`can stay out for ${left}`);
});

test("a knock-out ends the trip", async () => {
  const table = await tableWith(
    VOSS,
    PROJECT,
    "/character damage track:stun boxes:10",
    advance("12h"),
  );
  expect([hoursGone(table), table.character("Voss").diedAt]).toEqual([12, null]);
});

test("a seen enemy comes back in time, and the players learn nothing of when", async () => {
  const table = await tableWith(
    seen("Suit", "sr3", "magic 6, essence 4"),
    `:as GM\n${PROJECT} as:Suit`,
  );
  expect((await table.play(":as Max", "/status", "/clock show")).text).not.toContain("16:00");
  for (const line of ["/status", "/character show as:Suit"])
    expect((await table.play(line)).text).not.toContain("16:00");
  const { publicText } = await table.play(advance("12h"));
  expect(publicText).not.toMatch(/Suit|Essence/);
  expect([hoursGone(table), table.character("Suit").diedAt]).toEqual([12, null]);
});

test.each([
  [VOSS, "/summon elemental force:2 element:fire"],
  [VOSS, "/summon watcher force:2"],
  [VOSS, "/banish spirit:Puff"],
  [VOSS, "/ward raise name:Home force:2"],
  [MARA, "/summon spirit force:2 type:air"],
  [MARA, "/banish spirit:Puff"],
])("nobody conjures while projecting: %#", async (sheet, line) => {
  const table = await tableWith(
    "/spirit add kind:elemental type:air force:2 name:Puff",
    sheet,
    PROJECT,
  );
  expect(await table.refusal(line)).toContain("is projecting");
});

test.each([PROJECT, "/summon nature force:2 domain:city"])(
  "in SR3, %s is Exclusive",
  async (line) => {
    const table = await tableWith(
      VOSS.replace("hermetic", "shaman"),
      "/character spell name:Glow category:manipulation drain:+2(L)",
      ":dice 9,9,9,9,9 / 9,9,9,9\n/cast spell:Glow force:2 target:Voss",
    );
    expect(await table.refusal(line)).toContain("Exclusive");
    await table.play(":click Drop the spell");
    expect(table.game().effects.where()).toEqual([]);
  },
);

test.each(["/combat form to:dual", '/character edit powers:"Dual Natured"'])(
  "after %s a critter with no Magic assenses, and fights at no penalty",
  async (line) => {
    const table = await tableWith(
      VOSS,
      '/character create name:Hound ratings:"body 4, quickness 4, strength 4, willpower 3, intelligence 3, unarmed combat 3"',
      line,
    );
    expect((await table.play("/status")).text).toContain("dual-natured");
    expect((await table.play("/assense target:Voss")).roll("Assensing").target).toBe(4);
    expect((await table.play("/attack target:Voss pool:3 damage:4M")).roll("Attack").target).toBe(
      4,
    );
  },
);

test.each([
  ["/attack as:Hex target:Foe"],
  ["/attack as:Cinder target:Foe"],
  ["/cast as:Hex spell:Manabolt force:2 level:L target:Cinder"],
  ['/spirit power spirit:Cinder power:"Innate Spell" target:Foe'],
])("inside a combat, a running banishing bars %s", async (line) => {
  const ratings = "body 4, strength 4, quickness 4, intelligence 4, charisma 4, willpower 4";
  const table = await tableWith(
    `/character create name:Foe ratings:"${ratings}"
    /character create name:Hex ratings:"${ratings}, sorcery 4, conjuring 4, magic 6, unarmed combat 2"
    /spirit add kind:elemental type:fire force:4 name:Cinder
    :dice 5,1,1,1 / 6,1,1,1
    /banish spirit:Cinder
    /combat start who:"Hex, Cinder, Foe"`,
  );
  expect(await table.refusal(line)).toContain("locked in a banishing");
  await table.play("/combat end");
  expect((await table.say(line)).refused).toBe(false);
});
