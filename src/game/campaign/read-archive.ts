import { setImmediate as breathe } from "node:timers/promises";
import { JSONParser, TokenType } from "@streamparser/json";
import { getBOMEncoding } from "whatwg-encoding";
import { z } from "zod";
import { campaignSchema } from "../../rules/records/campaign";
import { discordId } from "../../rules/records/fields";
import { clickable, Refusal, refuse } from "../../rules/refusal";
import type { AnyRow } from "../../store/db/rows";
import { ARCHIVED_TABLES } from "../../store/history/archive";
import { LOG_TABLES } from "../../store/tables";
import { clean, clip, isLegible } from "../../text/words";
import type { Archive } from "./archive";
import { ARCHIVE_FORMAT, ARCHIVE_VERSION } from "./archive";
import { excessIn, requireModest } from "./bounds";
import { upgrade, withNewColumns } from "./upgrade";

/** Reads a campaign's file a row at a time, so that a bad one is refused before it has cost much. */

const CHUNK_BYTES = 32_768;
/** The most that may lie between one row and the next. A question's tape is by far the largest row. */
const LARGEST_ROW = { bytes: 8_000_000, tokens: 20_000, tokensOfAQuestion: 500_000 };
/** Outside the log, where a row may hold JSON of any shape. */
const MOST_TOKENS_OF_THE_GAME = 6_000_000;
const DEEPEST = 20;

const NOT_A_CAMPAIGN = `That is not a campaign. Attach a file made by ${clickable("/campaign export")}.`;

/** In place of the schema's own words for these values. */
const PLAINER = new Map<unknown, string>([
  [undefined, "it is missing"],
  [Infinity, "it is too large"],
  [-Infinity, "it is too small"],
]);

function damaged(place: PropertyKey[], why: string): never {
  return refuse(
    `That file is damaged at ${clip(z.core.toDotPath(place), 100)}: ${clip(why, 200)}.`,
  );
}

function checked<T>(schema: z.ZodType<T>, value: unknown, place: PropertyKey[] = []): T {
  const quick = schema.safeParse(value);
  if (quick.success) return quick.data;
  const [issue] =
    schema.safeParse(value, { error: ({ input }) => PLAINER.get(input) }).error?.issues ?? [];
  return damaged([...place, ...(issue?.path ?? [])], issue?.message ?? "");
}

function requireKnownVersion(version: unknown): void {
  if (Number.isInteger(version) && Number(version) >= 1 && Number(version) <= ARCHIVE_VERSION)
    return;
  if (typeof version !== "number") refuse(NOT_A_CAMPAIGN);
  refuse(
    `That file is of version ${version}, and this Spiritbinder reads up to version ${ARCHIVE_VERSION}. A newer one may be needed.`,
  );
}

function named<Row extends object>(row: Row): Row {
  if (!("name" in row) || typeof row.name !== "string") return row;
  const name = clean(row.name).replace(/\s+/g, " ") || refuse("That file has a blank name in it.");
  return Object.assign(row, { name: isLegible(name) ? name : "Unnamed" });
}

const TABLES = new Map(ARCHIVED_TABLES.map((table) => [table.name, table]));

function readRow(name: string, at: number, value: unknown): AnyRow {
  const place = ["tables", name, at];
  const table = TABLES.get(name) ?? damaged(["tables", name], "there is no such table");
  const row = named(checked(table.schema, withNewColumns(name, value), place));
  const excess = excessIn(name, at, row);
  return excess ? damaged([...place, ...excess.path], excess.why) : row;
}

/** `harmless` is given each value before it is checked. */
async function parse(bytes: Buffer, harmless: (value: unknown) => unknown): Promise<unknown> {
  const parser = new JSONParser({ paths: ["$", "$.format", "$.version", "$.tables.*.*"] });
  const since = { bytes: 0, tokens: 0 };
  let [root, isOurs, depth, gameTokens]: [unknown, boolean, number, number] = [
    undefined,
    false,
    0,
    0,
  ];
  const tooLarge = () =>
    refuse(isOurs ? "That file is damaged: one of its rows is too large." : NOT_A_CAMPAIGN);

  parser.onToken = ({ token }) => {
    if (depth === 0 && token !== TokenType.LEFT_BRACE) refuse(NOT_A_CAMPAIGN);
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (++since.tokens > LARGEST_ROW.tokensOfAQuestion || depth > DEEPEST) tooLarge();
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) root = value;
    else if (stack.length === 1 && key === "format")
      isOurs = value === ARCHIVE_FORMAT || refuse(NOT_A_CAMPAIGN);
    else if (stack.length === 1) requireKnownVersion(value);
    else if (Array.isArray(parent)) {
      const name = String(stack[2]?.key);
      if (!LOG_TABLES.some((table) => table.name === name)) gameTokens += since.tokens;
      if (
        (since.tokens > LARGEST_ROW.tokens && name !== "questions") ||
        gameTokens > MOST_TOKENS_OF_THE_GAME
      )
        tooLarge();
      (parent as unknown[])[Number(key)] = readRow(name, Number(key), harmless(value));
      Object.assign(since, { bytes: 0, tokens: 0 });
    }
  };

  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? "UTF-8");
  try {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      since.bytes += CHUNK_BYTES;
      if (since.bytes > LARGEST_ROW.bytes) tooLarge();
      parser.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }));
      await breathe();
    }
    if (root === undefined) throw new Error("it ends too soon");
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse(
      `That file is not whole JSON (${clip(clean((error as Error).message), 150)}). Attach a file made by ${clickable("/campaign export")}.`,
    );
  }
  if (!isOurs) refuse(NOT_A_CAMPAIGN);
  return root;
}

const headSchema = z.object({
  version: z.int(),
  campaign: z.preprocess(
    (campaign) => withNewColumns("campaigns", campaign),
    campaignSchema.omit({ id: true }),
  ),
  links: z.array(discordId).max(5_000),
  tables: z.record(z.string(), z.custom<AnyRow[]>(Array.isArray, "it is not a list")),
});

/** Checks all that can be checked without the database, letting other requests run meanwhile. */
export async function readArchive(
  bytes: Buffer,
  harmless: (value: unknown) => unknown,
): Promise<Archive> {
  const { version, campaign, links, tables } = checked(headSchema, await parse(bytes, harmless));
  await upgrade(tables, version);
  for (const { name } of ARCHIVED_TABLES)
    if (!tables[name]) damaged(["tables", name], "it is missing");
  requireModest(campaign, tables);
  return { campaign: named(campaign), links, tables };
}
