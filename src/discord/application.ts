import type { APIApplication } from "discord.js";

/** What in the application's own settings would break the bot, or surprise its host. */
export function problemsOf(application: APIApplication): string[] {
  return [
    application.interactions_endpoint_url &&
      "The application has an Interactions Endpoint URL, so Discord sends every command there and none to this bot. Clear it under General Information.",
    application.bot_require_code_grant &&
      "Requires OAuth2 Code Grant is on, so the invite link will not add the bot. Turn it off on the Bot page.",
  ].filter((problem) => typeof problem === "string" && problem !== "") as string[];
}
