import { renameSync, rmSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import type { REST } from "discord.js";
import {
  type APIApplication,
  ApplicationIntegrationType,
  PermissionFlagsBits,
  Routes,
} from "discord-api-types/v10";
import { refuse } from "../rules/refusal";
import { bareToken, ENV_FILE, envText, type Settings } from "../settings";
import { problemsOf } from "./application";
import { explain } from "./errors";
import { restFor } from "./rest";

/** What it takes to post news in a channel or thread. Replies need no permission at all. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

const STEPS = `1. Open https://discord.com/developers/applications and choose New Application.
2. On its Bot page, choose Reset Token and copy the token.
3. Paste it here and press Enter. It will not be shown.`;

export async function setup(settings: Settings): Promise<void> {
  console.log(STEPS);
  if (settings.DISCORD_TOKEN) console.log("   Or just press Enter to keep the token that is set.");
  const token =
    bareToken(await readSecret("Token: ")) ||
    settings.DISCORD_TOKEN ||
    refuse("No token was given, so nothing was changed.");
  const rest = restFor(token, settings);
  const application = (await rest
    .get(Routes.currentApplication())
    .catch((error) => refuse(explain(error)))) as APIApplication;
  saveToken(token);
  const notes = [...adviceOn(application), ...(await setInstallDefaults(rest))];
  for (const note of notes) console.log(`Note: ${note}\n`);
  const problems = problemsOf(application);
  if (problems.length > 0)
    refuse(
      `The token is saved in ${ENV_FILE}, but the bot cannot work yet. Mend this in the Developer Portal, then run setup again.\n${problems.map((one) => `- ${one}`).join("\n")}`,
    );
  console.log(`The token of ${application.name} works, and is saved in ${ENV_FILE}.

Invite the bot to your server with this link:
https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${PERMISSIONS}

Then start it with \`npx spiritbinder serve\`.
Once it is serving, type \`/campaign check\` in your server to prove that everything works.`);
}

/** What in the application's own settings could surprise its host. */
function adviceOn(application: APIApplication): string[] {
  return [
    application.bot_public &&
      "Public Bot is on, so anyone can add it to their server. If it is only for yours, first set Install Link to None on the Installation page, and then turn Public Bot off on the Bot page. The link below still works for you.",
    !application.privacy_policy_url &&
      "The application has no Privacy Policy URL for /privacy to link. Publish docs/privacy.md, and give its address under General Information.",
  ].filter((advice) => typeof advice === "string");
}

/** So that Discord's own Add App button brings the bot user, and offers servers only. Gives what went wrong. */
function setInstallDefaults(rest: REST): Promise<string[]> {
  const oauth2_install_params = {
    scopes: ["bot", "applications.commands"],
    permissions: String(PERMISSIONS),
  };
  const integration_types_config = {
    [ApplicationIntegrationType.GuildInstall]: { oauth2_install_params },
  };
  return rest.patch(Routes.currentApplication(), { body: { integration_types_config } }).then(
    () => [],
    (error) => [
      `The install defaults could not be set, so invite the bot by the link below only. ${explain(error)}`,
    ],
  );
}

async function readSecret(prompt: string): Promise<string> {
  process.stdout.write(prompt);
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({
    input: process.stdin,
    output: nowhere,
    terminal: process.stdin.isTTY,
  });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  console.log();
  return value;
}

/** Keeps the file's other settings. It is written anew, so that it is its owner's alone before it holds the token. */
function saveToken(token: string): void {
  const others = envText(ENV_FILE)
    .trim()
    .split(/\r\n?|\n/)
    .filter((line) => !/^\s*(export\s+)?DISCORD_TOKEN\s*[=:]/.test(line));
  const draft = `${ENV_FILE}.new`;
  rmSync(draft, { force: true });
  writeFileSync(draft, `${[...others, `DISCORD_TOKEN=${token}`].join("\n").trim()}\n`, {
    mode: 0o600,
  });
  renameSync(draft, ENV_FILE);
}
