import Database from "better-sqlite3";
import { ButtonStyle, Client, ComponentType, Events, GatewayIntentBits } from "discord.js";

/**
 * The least that a bot can do and still lose nothing: plain discord.js, which commits one row
 * durably and gives every interaction the same answer.
 */

const db = new Database("floor.db");
db.pragma("journal_mode = WAL");
db.pragma("synchronous = FULL");
db.exec("CREATE TABLE requests (id INTEGER PRIMARY KEY, interaction_id TEXT NOT NULL)");
const insert = db.prepare("INSERT INTO requests (interaction_id) VALUES (?)");

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});

const button = {
  type: ComponentType.Button,
  style: ButtonStyle.Primary,
  custom_id: "same",
  label: "1 Parasite",
} as const;
const answer = {
  embeds: [{ title: "Nothing happens", description: "No dice were rolled." }],
  components: [{ type: ComponentType.ActionRow, components: [button] }],
};

client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isAutocomplete()) return void interaction.respond([]);
  // Like ours, it writes nothing for what only looks.
  if (!interaction.isCommand() || interaction.commandName !== "status") insert.run(interaction.id);
  void interaction.reply(answer);
});
client.once(Events.ClientReady, () => console.log("Serving as the floor"));
void client.login(process.env.DISCORD_TOKEN);
