import { DiscordAPIError, DiscordjsErrorCodes, RESTJSONErrorCodes } from "discord.js";

export const WRONG_TOKEN =
  "Discord does not accept that token (DISCORD_TOKEN). Reset it on your application's Bot page at " +
  "https://discord.com/developers/applications, then run `npx spiritbinder setup`.";

/** Why a request to Discord failed, for whoever is starting the bot. */
export function explain(error: unknown): string {
  const { name, code, status, message } = error as Error & { code?: unknown; status?: number };
  if (status === 401 || code === DiscordjsErrorCodes.TokenInvalid) return WRONG_TOKEN;
  if (status) return `Discord answered ${status}: ${message}.`;
  const cause = name === "AbortError" ? "no answer came" : message || code;
  return `Discord could not be reached (${cause}). Check the network, and DISCORD_API_URL if it is set.`;
}

/** Discord's 3 seconds had run out, as they have for what a restart is sent again. */
export function isTooLate(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownInteraction;
}

/** An error as the log may have it. The error itself holds the request's URL, and so a token. */
export function loggable(error: unknown): { code: unknown; message: string } {
  const { code, status, message } = error as Partial<DiscordAPIError>;
  return { code: code ?? status, message: String(message) };
}
