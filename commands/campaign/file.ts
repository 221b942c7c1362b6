import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { decode } from "whatwg-encoding";
import type { Attachment } from "../../src/cards/card";
import { withOwnMarksOnly } from "../../src/cards/markup";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { unmarked } from "../../src/rules/secrets";
import { clean, clip, fold } from "../../src/rules/words";

/** The files that a campaign's data goes out and comes in as. */

const LARGEST_PLAIN = 4_000_000;
/** What Discord takes in any server. */
const LARGEST_ATTACHMENT = 10 * 2 ** 20;
const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);
const MARKED = /[\uFDD0-\uFDEF\p{Cs}]/u;

/** A large one is compressed, and one that is still too large is refused with `tooLarge`. */
export async function fileOf(
  title: string,
  extension: "json" | "md",
  text: string,
  tooLarge: string,
): Promise<Attachment> {
  const name = `${
    fold(title)
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "campaign"
  }.${extension}`;
  const data = Buffer.from(text);
  if (data.length <= LARGEST_PLAIN) return { name, data };
  const packed = await promisify(gzip)(data);
  return packed.length <= LARGEST_ATTACHMENT
    ? { name: `${name}.gz`, data: packed }
    : refuse(tooLarge);
}

/** The JSON in a file, compressed or not, with no marks in its text that we would not have made. */
export async function jsonIn({ data }: Attachment): Promise<unknown> {
  const bytes = data.subarray(0, 2).equals(GZIP_SIGNATURE) ? await unpacked(data) : data;
  const text = decode(bytes, "UTF-8");
  try {
    return harmless(JSON.parse(text));
  } catch (error) {
    return refuse(
      `That file is not whole JSON (${clip(clean((error as Error).message), 150)}). Attach a file made by /campaign export.`,
    );
  }
}

function unpacked(data: Buffer): Promise<Buffer> {
  return promisify(gunzip)(data, { maxOutputLength: LIMITS.unpackedBytes }).catch((error) =>
    refuse(
      error.code === "ERR_BUFFER_TOO_LARGE"
        ? `That file is too large: the limit is ${LIMITS.unpackedBytes / 1e6} MB unpacked.`
        : "That file is damaged, and cannot be unpacked. Download it again.",
    ),
  );
}

/** It changes objects in place, since a long log has a million values and few of them a mark. */
function harmless(value: unknown): unknown {
  if (typeof value === "string") return MARKED.test(value) ? withOwnMarksOnly(value) : value;
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(harmless);
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields);
  for (const key of keys) fields[key] = harmless(fields[key]);
  if (!keys.some((key) => MARKED.test(key))) return fields;
  return Object.fromEntries(keys.map((key) => [unmarked(key), fields[key]]));
}
