import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { type Command, type Group, isGroup, namedOptions } from "./command";
import type { Option } from "./option";

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  role: ApplicationCommandOptionType.Role,
  channel: ApplicationCommandOptionType.Channel,
  attachment: ApplicationCommandOptionType.Attachment,
} satisfies Record<Option<unknown>["type"], unknown>;

/** The commands as Discord's bulk registration takes them. A test holds them to its limits. */
export function registration(commands: (Command | Group)[]): RESTPutAPIApplicationCommandsJSONBody {
  return commands.map((entry) => ({
    type: ApplicationCommandType.ChatInput,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    ...described(entry),
  })) as RESTPutAPIApplicationCommandsJSONBody;
}

function described(entry: Command | Group): object {
  const { name, description } = entry;
  if (isGroup(entry)) return { name, description, options: entry.subcommands.map(nested) };
  const options = namedOptions(entry).map(describedOption);
  return { name, description: entry.gmOnly ? `GM: ${description}` : description, options };
}

function nested(entry: Command | Group): object {
  const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;
  return { type: isGroup(entry) ? SubcommandGroup : Subcommand, ...described(entry) };
}

function describedOption([name, option]: [string, Option<unknown>]): object {
  const { type, description, required, choices, range, longest, suggest } = option;
  return {
    type: OPTION_TYPES[type],
    name,
    description,
    required,
    choices: choices?.map((value) => ({ name: value, value })),
    autocomplete: suggest && true,
    min_value: range?.[0],
    max_value: range?.[1],
    max_length: longest,
  };
}
