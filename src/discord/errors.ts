export const WRONG_TOKEN =
  "Discord does not accept that token (DISCORD_TOKEN). Reset it on your application's Bot page at " +
  "https://discord.com/developers/applications, then run `npx spiritbinder setup`.";

/** Why a request to Discord failed, for whoever is starting the bot. */
export function explain(error: unknown): string {
  const { code, status, message } = error as { code?: unknown; status?: number; message?: string };
  if (code === "TokenInvalid" || status === 401) return WRONG_TOKEN;
  if (status) return `Discord answered ${status}: ${message}.`;
  return `Discord could not be reached (${message || code}). Check the network, and DISCORD_API_URL if it is set.`;
}
