import {
  type ApplicationCommandOptionBase,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
  SlashCommandSubcommandGroupBuilder,
} from "@discordjs/builders";
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { type Command, type Group, isGroup, namedOptions } from "./command";

/** The commands as Discord's bulk registration takes them. */
export function registration(commands: (Command | Group)[]): RESTPutAPIApplicationCommandsJSONBody {
  return commands.map((entry) => {
    const builder = named(new SlashCommandBuilder(), entry)
      .setContexts(InteractionContextType.Guild)
      .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
    if (!isGroup(entry)) return withOptions(builder, entry).toJSON();
    for (const child of entry.subcommands) {
      if (isGroup(child)) builder.addSubcommandGroup(subgroup(child));
      else builder.addSubcommand(subcommand(child));
    }
    return builder.toJSON();
  });
}

function named<
  Builder extends { setName(name: string): Builder; setDescription(text: string): Builder },
>(builder: Builder, entry: Command | Group): Builder {
  const gmOnly = !isGroup(entry) && entry.gmOnly;
  return builder.setName(entry.name).setDescription(`${gmOnly ? "GM: " : ""}${entry.description}`);
}

function subgroup(group: Group): SlashCommandSubcommandGroupBuilder {
  const builder = named(new SlashCommandSubcommandGroupBuilder(), group);
  for (const child of group.subcommands) {
    if (isGroup(child)) throw new Error(`Discord allows no group inside the group “${group.name}”`);
    builder.addSubcommand(subcommand(child));
  }
  return builder;
}

function subcommand(command: Command): SlashCommandSubcommandBuilder {
  return withOptions(named(new SlashCommandSubcommandBuilder(), command), command);
}

function withOptions<Builder extends SlashCommandBuilder | SlashCommandSubcommandBuilder>(
  builder: Builder,
  command: Command,
): Builder {
  for (const [
    name,
    { type, description, required, choices, range, longest, suggest },
  ] of namedOptions(command)) {
    const describe = <Option extends ApplicationCommandOptionBase>(option: Option) =>
      option.setName(name).setDescription(description).setRequired(required);
    if (type === "boolean") builder.addBooleanOption(describe);
    if (type === "user") builder.addUserOption(describe);
    if (type === "role") builder.addRoleOption(describe);
    if (type === "channel") builder.addChannelOption(describe);
    if (type === "attachment") builder.addAttachmentOption(describe);
    if (type === "integer" && range) {
      builder.addIntegerOption((option) =>
        describe(option).setMinValue(range[0]).setMaxValue(range[1]),
      );
    }
    if (type === "string") {
      builder.addStringOption((option) => {
        if (choices) option.addChoices(choices.map((value) => ({ name: value, value })));
        if (suggest) option.setAutocomplete(true);
        if (longest) option.setMaxLength(longest);
        return describe(option);
      });
    }
  }
  return builder;
}
