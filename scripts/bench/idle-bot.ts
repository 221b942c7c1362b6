import { ButtonStyle, Client, ComponentType, Events, GatewayIntentBits } from "discord.js";

/** The yardstick: a plain discord.js bot that gives every interaction the same answer. */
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
  void (interaction.isAutocomplete() ? interaction.respond([]) : interaction.reply(answer));
});
client.once(Events.ClientReady, () => console.log("Serving as the yardstick"));
void client.login(process.env.DISCORD_TOKEN);
