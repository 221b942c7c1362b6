import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Attachment } from "../../src/cards/card";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { fold } from "../../src/text/words";

/** The files that a campaign's data goes out and comes in as. */

const LARGEST_PLAIN = 4_000_000;
/** What Discord takes in any server. */
const LARGEST_ATTACHMENT = 10 * 2 ** 20;
const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);

/** A large one is compressed, and one that is still too large is refused with `tooLarge`. */
export async function fileOf(
  title: string,
  extension: "json" | "md",
  parts: AsyncIterable<string | Buffer>,
  tooLarge: string,
): Promise<Attachment> {
  const name = `${
    fold(title)
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "campaign"
  }.${extension}`;
  const buffers: Buffer[] = [];
  let size = 0;
  for await (const part of parts) {
    buffers.push(typeof part === "string" ? Buffer.from(part) : part);
    size += buffers.at(-1)?.length ?? 0;
    if (size > LIMITS.unpackedBytes) refuse(tooLarge);
  }
  const data = Buffer.concat(buffers);
  if (data.length <= LARGEST_PLAIN) return { name, data };
  const packed = await promisify(gzip)(data);
  return packed.length <= LARGEST_ATTACHMENT
    ? { name: `${name}.gz`, data: packed }
    : refuse(tooLarge);
}

/** A file's bytes, whether it came compressed or not. */
export async function unpacked({ data }: Attachment): Promise<Buffer> {
  if (!data.subarray(0, 2).equals(GZIP_SIGNATURE)) return data;
  return promisify(gunzip)(data, { maxOutputLength: LIMITS.unpackedBytes }).catch((error) =>
    refuse(
      error.code === "ERR_BUFFER_TOO_LARGE"
        ? `That file is too large: the limit is ${LIMITS.unpackedBytes / 1e6} MB unpacked.`
        : "That file is damaged, and cannot be unpacked. Download it again.",
    ),
  );
}
