import { forget } from "../../commands/forget";
import { idOf } from "../../src/terminal/ids";
import { scenario } from "../support/scenario";
import { everything, exported, fileText, importOf } from "./support";

/** Annika leaves her name or her id in every place that can hold one. */
async function busy() {
  const table = scenario();
  await table.play(
    "/character create name:Keeper",
    "/character give to:Annika",
    "/character give to:Bob as:Keeper",
    "/campaign gm member:GM",
    ":in heist",
    "/campaign create name:Heist",
    "/campaign gm member:Annika",
    ":as Annika",
    "/roll pool:3 label:Diary secret:true",
    ":click Reveal",
    "/character create name:Ghostwriter charisma:4",
    "/spirit add kind:elemental force:2 name:Cinder master:Ghostwriter",
    ":in table",
    '/character create name:Annika conjuring:5 charisma:5 magic:5 ratings:"karma pool 3"',
    "/odds summon parasite force:2 target:rabbit",
    ":as GM",
    "/character damage as:annika track:stun boxes:1",
    "/undo",
    "/spirit add kind:watcher force:1 name:Spy master:Annika hidden:true",
    ":as Bob",
    "/roll pool:2 label:Bobs",
    ":as Annika",
    ":dice 1,2",
    "/roll pool:2 tn:5",
  );
  return table;
}

test("a member's export has their own from every campaign, and nothing secret or of others", async () => {
  const said = await (await busy()).play("/privacy export");
  const { campaigns } = JSON.parse(fileText(said));
  expect(said.private).toBe(true);
  expect(campaigns.map(({ characters }) => characters[0].name)).toEqual(["Annika", "Ghostwriter"]);
  expect(fileText(said)).toMatch(/Cinder.*label:Diary/s);
  expect(fileText(said)).not.toMatch(/Spy|Bobs|Keeper/);
});

test("deleting asks first, then leaves no trace of the member's id, name or words", async () => {
  const table = await busy();
  const traces = new RegExp(`${idOf("Annika")}|annika|Ghostwriter|Diary`, "gi");
  expect((await table.play("/privacy delete")).text).toContain(
    "Annika and Ghostwriter will be deleted",
  );
  expect(table.character("Annika")).toBeDefined();
  await table.play(":click Delete my data");
  table.table.outbox.sweep();
  expect(everything(table).match(new RegExp(`.{0,80}(${traces.source})`, "gi"))).toBeNull();

  const { text } = await table.play(":as GM", "/campaign log");
  expect(text).toMatch(/A former member \/roll\nRoll: ✗ 2 1.*Bob \/roll pool:2 label:Bobs/s);
  expect(table.character("Keeper").ownerId).toBe(idOf("Bob"));
  expect(await table.refusal("/undo")).toContain("nothing to undo");
  await table.play(":in heist");
  expect(table.spirit("Cinder").state).toBe("uncontrolled");
  await scenario().play(importOf(await exported(table)));
});

test("a message that still waits for the GM loses the member's name too", async () => {
  const table = scenario();
  await table.play(":as Annika", ":dice 9,1", "/roll pool:2 tn:4 secret:true");
  await table.play("/privacy delete confirm:true");
  const { text } = await table.play(":as GM", "/clock show");
  expect(text).toContain("9 ✗ 1 → 1 success");
  expect(text).not.toContain("Annika");
});

test("the host can erase a member who was only ever named", async () => {
  const table = scenario();
  await table.play("/character create name:Keeper", "/character give to:Zed");
  await table.play("/character give to:Bob as:Keeper");
  expect(await forget(table.table, idOf("Zed"))).toBe(1);
  table.table.outbox.sweep();
  expect(everything(table)).not.toContain(idOf("Zed"));
});

test("the host can erase a member who has left, and leaves nothing to be sent", async () => {
  const table = await busy();
  const erase = (id) => forget(table.table, id);
  await expect(erase("Annika")).rejects.toThrow("Discord id");
  expect([await erase(idOf("Nobody")), await erase(idOf("Annika"))]).toEqual([0, 1]);
  table.table.outbox.sweep();
  expect(everything(table)).not.toMatch(new RegExp(`${idOf("Annika")}|annika|Ghostwriter`, "i"));
  expect(table.table.outbox.unsent(() => true)).toEqual([]);
  await table.play(":as Bob", ":in heist");
  expect(table.spirit("Cinder").state).toBe("uncontrolled");
});

test("a campaign that never met the member keeps its undo history", async () => {
  const table = scenario();
  await table.play("/character create name:Rook", ":in woods", "/campaign create name:Woods");
  await table.play(":as Eve", "/privacy delete", ":click Delete", ":as GM", ":in table", "/undo");
  expect(table.character("Rook")).toBeUndefined();
});
