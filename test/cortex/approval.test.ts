import { initiate, mages, scoreOf } from "./table";

const STEP = "/cortex initiate metamagic:Masking";
const ORDEAL = "/cortex ordeal kind:limit name:Silence";

test("the GM can approve while the player has dice waiting, and those dice still count", async () => {
  const table = await mages();
  await table.play(ORDEAL, STEP, ":dice 7,5,4", '/cortex roll pool:"d10 2d6"');
  await table.play(":as GM", ":click Approve");
  expect(table.sheet().metamagics).toEqual(["Masking"]);
  expect(scoreOf(await table.play(":as Ann", ":click Best total")).total).toBe(12);
});

test("an approval adds to the sheet as it stands, and loses nothing done meanwhile", async () => {
  const table = await mages();
  await table.play("/cortex mentor name:Raven", "/cortex mentor action:behave");
  await table.play("/cortex points set:1", ":as GM", ":click Approve");
  expect(table.sheet().points).toBe(2);
});

test("one Ordeal does not pay for two waiting steps", async () => {
  const table = await mages();
  await table.play(ORDEAL, STEP, ":as GM", "/cortex initiate metamagic:Sensing as:Wren");
  expect(await table.refusal(":click Approve")).toContain("takes a new Ordeal");
  expect(table.sheet().steps).toBe(1);
});

test("a request that was made twice lapses once it is granted", async () => {
  const table = await mages();
  await table.play(ORDEAL, STEP, STEP, ":as GM", ":click Approve");
  expect(table.game().offers.where()).toEqual([]);
});

test("a rule that the GM set aside for a request is not raised again on approval", async () => {
  const table = await initiate("Sensing");
  await table.refusal(STEP);
  await table.play(":click Ask the GM", ":as GM", ":click Allow", ":click Approve");
  expect(table.sheet().steps).toBe(2);
});

test("the player may cancel a request, and no other player may", async () => {
  const table = await mages();
  await table.play(ORDEAL, STEP);
  expect(await table.refusal(":as Bob", ":click Cancel")).toContain("not yours");
  await table.play(":as Ann", ":click Cancel");
  expect([table.sheet().steps, table.game().offers.where()]).toEqual([0, []]);
});
