import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { decode } from "whatwg-encoding";
import { z } from "zod";
import { refuse } from "./rules/refusal";
import { keepPrivate } from "./store/db/copy";

export const ENV_FILE = ".env";
export const PLAY_DATABASE = "data/play.db";

const whole = z.string().regex(/^\d+$/, "must be a whole number");

/** A token as it is pasted, perhaps in quotes or with the "Bot " that requests put before it. */
export function bareToken(pasted: string): string {
  return pasted
    .trim()
    .replace(/^["']|["']$/g, "")
    .replace(/^Bot\s+/i, "");
}

const schema = z.object({
  DISCORD_TOKEN: z.string().transform(bareToken).optional(),
  DATABASE_PATH: z.string().default("data/spiritbinder.db"),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d+$/, "must be a server's id, which is all digits")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ""))
    .optional(),
  SHARDS: z
    .string()
    .regex(/^\[?\d+([\s,;]+\d+)*\]?$/, "must list shard numbers, such as 0,1")
    .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))])
    .optional(),
  SHARD_COUNT: whole.transform(Number).pipe(z.number().min(1, "must be at least 1")).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ["trace", "debug", "info", "warn", "error", "fatal", "silent"],
        "must be trace, debug, info, warn, error, fatal or silent",
      ),
    )
    .default("info"),
});

export type Settings = z.infer<typeof schema>;

/** Empty if there is no such file. Windows PowerShell saves it as UTF-16. */
export function envText(path: string): string {
  return existsSync(path) ? decode(readFileSync(path), "UTF-8") : "";
}

/** The environment, over the `.env` file of the working folder. A setting left empty is not set. */
export function readSettings(
  environment: NodeJS.ProcessEnv = process.env,
  path = ENV_FILE,
): Settings {
  const saved = parse(envText(path));
  if (saved.DISCORD_TOKEN) keepPrivate(path);
  const given = [...Object.entries(saved), ...Object.entries(environment)]
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  if (!result.success)
    refuse(
      result.error.issues
        .map(({ path: [name], message }) => `${String(name)} ${message}.`)
        .join("\n"),
    );
  const { SHARDS, SHARD_COUNT } = result.data;
  if (SHARDS?.some((shard) => shard >= (SHARD_COUNT ?? 0)))
    refuse("SHARD_COUNT must be set, and above every number in SHARDS.");
  return result.data;
}
