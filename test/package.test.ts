import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { TOKEN } from "../scripts/standin/gateway";
import { server } from "./support/standin";

const ROOT = join(__dirname, "..");

/** The tarball, unpacked beside its declared dependencies and no others. */
function install(folder) {
  const packed = execFileSync(
    "npm",
    ["pack", "--ignore-scripts", "--json", "--pack-destination", folder],
    { cwd: ROOT, stdio: "pipe" },
  );
  execFileSync("tar", ["-xzf", JSON.parse(String(packed))[0].filename], { cwd: folder });
  const { bin, dependencies } = JSON.parse(
    readFileSync(join(folder, "package", "package.json"), "utf8"),
  );
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name));
  }
  return join(folder, "package", bin.spiritbinder);
}

test("the tarball holds all that setup, serve and play need, outside the checkout", async () => {
  const { discord, folder, launch, serve } = await server();
  const cli = install(folder);
  const unset = { DISCORD_TOKEN: "" };

  const setup = launch({ command: [process.execPath, cli, "setup"], env: unset });
  setup.process.stdin.end(TOKEN);
  expect(await setup.exited).toBe(0);

  await serve({ command: [process.execPath, cli, "serve"], env: unset });
  expect(
    (await discord.command(discord.speaker("Ann"), "roll", { pool: "3", tn: 4 })).message.flags,
  ).toBe(0);

  const input = [
    `/character import file:"${join(ROOT, "docs", "samples", "wren.chum5")}"`,
    "/character create name:Al conjuring:4 charisma:4 magic:4",
    "/odds summon parasite force:2 target:rat",
  ].join("\n");
  const played = execFileSync(process.execPath, [cli, "play"], {
    cwd: folder,
    input,
    env: { TMPDIR: folder },
  });
  expect(String(played)).toMatch(/attached: .*\.png/);
});
