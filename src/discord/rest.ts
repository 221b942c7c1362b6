import { REST, type RESTOptions } from "discord.js";
import { Agent } from "undici";
import { refuse } from "../rules/refusal";
import type { Settings } from "../settings";
import { WRONG_TOKEN } from "./errors";

/** By default a connection is closed after 4 idle seconds, and most replies would wait for a TLS handshake. */
const KEPT_OPEN_MS = 5 * 60_000;

/** A token with other characters cannot even be sent, which would look like a fault of the network. */
export function requireTokenShape(token: string): void {
  if (!/^[\w.-]+$/.test(token)) refuse(WRONG_TOKEN);
}

export function restOptions({ DISCORD_API_URL: api }: Settings): Partial<RESTOptions> {
  return { agent: new Agent({ keepAliveTimeout: KEPT_OPEN_MS }), ...(api && { api }) };
}

/** Makes a REST client for a task that needs no gateway. */
export function restFor(token: string, settings: Settings): REST {
  requireTokenShape(token);
  return new REST(restOptions(settings)).setToken(token);
}
