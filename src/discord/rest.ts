import { REST } from "@discordjs/rest";
import { refuse } from "../rules/refusal";
import type { Settings } from "../settings";
import { WRONG_TOKEN } from "./errors";

export function restFor(token: string, { DISCORD_API_URL: api }: Settings): REST {
  // A token with other characters cannot even be sent, which would look like a fault of the network.
  if (!/^[\w.-]+$/.test(token)) refuse(WRONG_TOKEN);
  return new REST(api ? { api } : {}).setToken(token);
}
