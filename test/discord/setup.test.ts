import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../../scripts/standin/bot";
import { APPLICATION_ID, TOKEN } from "../../scripts/standin/gateway";
import { server } from "../support/standin";

async function setUp(pasted, env?, application = {}) {
  const running = await server();
  Object.assign(running.discord.rest.application, application);
  const file = join(running.folder, ".env");
  if (env) writeFileSync(file, env, { mode: 0o644 });
  const bot = running.launch({
    command: [process.execPath, CLI, "setup"],
    env: { DISCORD_TOKEN: "" },
  });
  bot.process.stdin.end(pasted);
  return { ...running, file, status: await bot.exited, output: bot.output };
}

test("setup checks the token, saves it for its owner alone, and prints an invite with the least permissions", async () => {
  const { status, output, file, serve } = await setUp(` "Bot ${TOKEN}" \r\n`);
  expect(status).toBe(0);
  expect(output).toContain(
    `client_id=${APPLICATION_ID}&scope=bot+applications.commands&permissions=274877959168`,
  );
  expect(output).not.toContain(TOKEN);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await serve({ env: { DISCORD_TOKEN: "" } })).output).toContain("Serving as");
});

test.each(["utf8", "utf16le"])(
  "setup replaces an old token in a %s file, and keeps the other settings",
  async (encoding) => {
    const saved = "\uFEFFDISCORD_TOKEN=old\r\n# café\r\nLOG_LEVEL=warn\r\n";
    const { file } = await setUp(TOKEN, Buffer.from(saved, encoding));
    expect(readFileSync(file, "utf8")).toBe(`# café\nLOG_LEVEL=warn\nDISCORD_TOKEN=${TOKEN}\n`);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  },
);

test.each([
  ["a wrong token", "wrong.token\n", "does not accept that token"],
  ["no token", "", "No token was given"],
])("setup with %s says so and writes nothing", async (_, pasted, reason) => {
  const { status, output, file } = await setUp(pasted);
  expect([status, existsSync(file)]).toEqual([1, false]);
  expect(output).toContain(reason);
});

test("setup gives both steps to turn Public Bot off, in the order that the portal allows", async () => {
  const { output } = await setUp(TOKEN, "", { bot_public: true });
  expect(output).toMatch(/Install Link to None.*then turn Public Bot off/);
});

test("setup ends by pointing to /campaign check", async () => {
  const { output } = await setUp(TOKEN);
  expect(output.trim().split("\n").at(-1)).toContain("/campaign check");
});
