import { refuse } from "../rules/refusal";

export const WRONG_TOKEN =
  "Discord does not accept that token (DISCORD_TOKEN). Reset it on your application's Bot page at " +
  "https://discord.com/developers/applications, then run `npx spiritbinder setup`.";

/** A token with other characters cannot even be sent, which would look like a fault of the network. */
export function requireTokenShape(token: string): void {
  if (!/^[\w.-]+$/.test(token)) refuse(WRONG_TOKEN);
}

/** Why a request to Discord failed, for whoever is starting the bot. */
export function explain(error: unknown): string {
  const { name, code, status, message } = error as Error & { code?: unknown; status?: number };
  if (code === "TokenInvalid" || status === 401) return WRONG_TOKEN;
  if (status) return `Discord answered ${status}: ${message}.`;
  const cause = name === "AbortError" ? "no answer came" : message || code;
  return `Discord could not be reached (${cause}). Check the network, and DISCORD_API_URL if it is set.`;
}
