import { inputOf } from "../../src/discord/interaction";
import { command } from "../../src/table/define/command";
import { flag } from "../../src/table/define/option";
import { scenario } from "../support/scenario";

const view = command({
  name: "view",
  description: "A card that takes the place of the last",
  options: { secret: flag("In private") },
  run: (_, { secret }) => ({
    title: "A view",
    tone: "plain",
    private: secret,
    replaces: true,
    shortcuts: [false, true].map((secret) => ({
      label: secret ? "Secret" : "Open",
      command: "view",
      options: { secret },
    })),
  }),
});

test.each([
  ["/view", "Open", "update"],
  ["/view", "Secret", "reply"],
  ["/view secret:true", "Secret", "update"],
  ["/view secret:true", "Open", "reply"],
])("a card redraws only a message with its own readers: %s, %s", async (line, label, route) => {
  const table = scenario({ commands: { commands: [view], offers: [] } });
  expect((await table.play(line, `:click ${label}`)).messages[0].route).toBe(route);
});

test("Discord's own flag says whether a pressed message was private", () => {
  const pressed = (message) => inputOf({ type: 3, data: { custom_id: "x" }, message }).onPrivate;
  expect([{ flags: 64 + 4 }, { flags: 4 }, undefined].map(pressed)).toEqual([true, false, false]);
});
