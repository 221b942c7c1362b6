import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../scripts/standin/bot";
import { complete } from "../src/terminal/complete";
import { Painter } from "../src/terminal/draw";
import { scenario } from "./support/scenario";
import { scratchFolder } from "./support/standin";

function run(args, input, { cwd = scratchFolder(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    cwd,
    env,
    encoding: "utf8",
  });
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

describe("piped input", () => {
  test("with --json gives one line a message, with its input line and the tests that it first shows", () => {
    const { status, json } = run(
      ["play", "--json"],
      "\uFEFF# A comment\r\n\r\n:dice 5,1,11\r\n/roll pool:3 tn:4 label:Climb\r\n",
    );
    expect(status).toBe(0);
    expect(json()).toEqual([
      {
        line: 4,
        private: false,
        refused: false,
        message: expect.objectContaining({
          embeds: [expect.objectContaining({ title: "GM gets 2 successes" })],
        }),
        rolls: [{ label: "Climb", dice: [5, 1, 11], target: 4, successes: 2 }],
      },
    ]);
  });

  test("runs to its end, and the exit status is 1 if any line was refused", () => {
    const { status, json } = run(["play", "--json"], "/nonsense\nhello\n/roll pool:1");
    expect(status).toBe(1);
    expect(json().map(({ line, refused }) => [line, refused])).toEqual([
      [1, true],
      [2, true],
      [3, false],
    ]);
  });

  test("with a seed gives the same output every time", () => {
    const rolled = (seed) => run(["play", "--seed", seed], "/roll pool:30 tn:4").stdout;
    expect(rolled("a")).toBe(rolled("a"));
    expect(rolled("a")).not.toBe(rolled("b"));
  });
});

test("play keeps a database of its own, where a button outlives the process", () => {
  const where = { cwd: scratchFolder(), env: { DATABASE_PATH: "live.db" } };
  run(
    ["play"],
    "/character create name:Al conjuring:1 charisma:2 magic:1\n:dice 5 / 5,5 / 1 / 1\n/summon parasite force:1 target:rat",
    where,
  );
  expect(run(["play"], ":click Give up", where).stdout).toContain("Al gives up on the rat");
  expect(existsSync(join(where.cwd, "live.db"))).toBe(false);
});

test("with no command and no token it says that it is not on Discord, and plays", () => {
  const { stdout, stderr } = run([], "/clock show");
  expect(stderr).toMatch(/not on Discord.*setup/);
  expect(stdout).toContain("It is 1 Jan 2050, 12:00");
});

describe(":dice", () => {
  test("refuses a group of the wrong size, naming the test and the size that it needs", async () => {
    expect(await scenario().refusal(":dice 1,2", "/roll pool:3 tn:4 label:Climb")).toContain(
      "Climb needs 3 dice",
    );
  });

  test("that run out partway through a line leave the rest to the bot, which says so outside --json", () => {
    const script = `/character create name:Al conjuring:1 charisma:2 magic:1
      :dice 5
      /summon nature force:1 domain:city
      /roll pool:1`;
    expect(run(["play"], script).stdout.match(/ran out at \w+/g)).toEqual(["ran out at Drain"]);
    const { status, json } = run(["play", "--json"], script);
    expect(status).toBe(0);
    expect(json()[1].rolls).toMatchObject([{ dice: [5] }, { label: "Drain", dice: { length: 2 } }]);
  });

  test("takes a bare 6 as 6, keeps its groups through a refusal, and then leaves the rolling to the bot", async () => {
    const table = scenario();
    await table.refusal(":dice 6,1", "/roll pool:2 tn:400");
    expect((await table.play("/roll pool:2 tn:7")).rolls[0]).toMatchObject({
      dice: [6, 1],
      successes: 0,
    });
    expect((await table.play("/roll pool:5 tn:7")).rolls[0].dice).toHaveLength(5);
  });
});

test("Tab completes commands, options, values and buttons", async () => {
  const table = scenario();
  const completions = (line) => complete(table.session, line)[0];
  expect(completions("/sum")).toEqual(["/summon "]);
  expect(completions("/summon pa")).toEqual(["/summon parasite "]);
  expect(completions("/summon parasite force:2 ta")).toEqual(["target:"]);
  expect(completions("/summon parasite target:rab")).toEqual(["rabbit "]);
  await table.play("/summon parasite force:2 target:rabbit");
  expect(completions(":click cr")).toEqual(["Create my character"]);
});

test("successes are coloured on a terminal, and starred without one", async () => {
  const [{ message }] = (await scenario().play(":dice 5,1", "/roll pool:2 tn:4")).messages;
  expect(new Painter(true).message(message, [])).toContain("\x1b[32m5");
  expect(new Painter(false).message(message, [])).toContain("| Roll: ✓ *5* ✗ 1 → 1 success");
});
