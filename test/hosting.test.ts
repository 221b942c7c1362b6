import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { engines } from "../package.json";
import { CLI } from "../scripts/standin/bot";

const ROOT = join(__dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "hosting-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs `help` as if on another Node, and counts the modules that were loaded by the end. */
function helpOn(version) {
  const pretence = join(folder, "pretence.js");
  writeFileSync(
    pretence,
    `Object.defineProperty(process.versions, "node", { value: "${version}" });
     process.on("exit", () => console.log(Object.keys(require.cache).length, "modules"));`,
  );
  return spawnSync(process.execPath, ["--require", pretence, CLI, "help"], { encoding: "utf8" });
}

test.each(["12.22.9", "18.20.4", "20.9.0", "20.18.3"])(
  "Node %s is told that it is too old, before the program is loaded",
  (version) => {
    const { status, stdout, stderr } = helpOn(version);
    expect([status, stdout]).toEqual([1, "3 modules\n"]);
    expect(stderr).toContain(`needs Node.js ${engines.node.replace(">=", "")} or newer`);
    expect(stderr).toContain(version);
  },
);

test.each(["20.19.0", "22.1.0"])("Node %s is new enough", (version) => {
  expect(helpOn(version)).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage") });
});

test("the systemd unit starts the bot with the Node that the hosting guide has put aside for it", () => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8").replaceAll("/opt/", `${folder}/`);
  const unit = read("deploy/spiritbinder.service");
  const bin = join(/^sudo cp .* (\S+-node)$/m.exec(read("docs/hosting.md"))[1], "bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, "node"), `#!/bin/sh\necho this Node\nexec "${process.execPath}" "$@"\n`, {
    mode: 0o755,
  });
  symlinkSync(ROOT, join(folder, "spiritbinder"));
  const [program, ...words] = /^ExecStart=(.*)$/m.exec(unit)[1].split(" ");
  const { stdout, stderr } = spawnSync(program, words, {
    cwd: folder,
    env: {
      PATH: /^Environment=PATH=(.*)$/m.exec(unit)[1],
      DISCORD_API_URL: "http://127.0.0.1:1/api",
    },
    encoding: "utf8",
  });
  expect([stdout, stderr]).toEqual(["this Node\n", expect.stringContaining("DISCORD_TOKEN")]);
});
