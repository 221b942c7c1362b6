import {
  type APIInteraction,
  type Client,
  InteractionResponseType,
  InteractionType,
} from "discord.js";
import type { Table } from "../table/table";
import type { Courier } from "./courier";
import { inputOf, leafOf, visitOf } from "./interaction";

/** Takes one interaction to the table, and its reply back. */
export async function answer(
  interaction: APIInteraction,
  { table, client, courier }: { table: Table; client: Client; courier: Courier },
): Promise<unknown> {
  const visit = visitOf(interaction, (id) =>
    client.guilds.cache.get(interaction.guild_id ?? "")?.channels.cache.get(id),
  );

  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const { name, options } = leafOf(interaction.data);
    const focused = options.find((option) => "focused" in option && option.focused);
    const names =
      focused && "value" in focused
        ? table.suggest(visit, name, focused.name, String(focused.value))
        : [];
    const choices = names.map((value) => ({ name: value, value }));
    return courier.respond(
      interaction,
      InteractionResponseType.ApplicationCommandAutocompleteResult,
      { choices },
    );
  }

  const input = inputOf(interaction);
  if (!input) return undefined;
  const deferred = table.isSlow(input);
  if (deferred) await courier.defer(interaction);

  const reply = await table.handle({
    ...visit,
    id: interaction.id,
    token: interaction.token,
    input,
  });
  if (reply.kind === "form")
    return courier.acknowledge(interaction, InteractionResponseType.Modal, reply.modal);
  return courier.deliver(reply.messages, { deferred });
}
