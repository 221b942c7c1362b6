import { decompressFile } from "lzma-purejs";
import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";

/** The legacy format has no signature, but its encoders all open with the same settings byte. */
const USUAL_SETTINGS = 0x5d;
const WINDOW_SIZE_AT = 1;
const HEADER_BYTES = 13;

export function isPacked(data: Uint8Array): boolean {
  return data[0] === USUAL_SETTINGS;
}

/** Unpacks a legacy LZMA stream. Its size is not declared, so the limit is kept as the bytes come. */
export function unpack(data: Uint8Array): Uint8Array {
  const cutShort = () =>
    refuse("That file is cut short or damaged: it ends before it is unpacked.");
  if (data.length < HEADER_BYTES) cutShort();
  // The decoder holds back a window's worth of bytes, and a header may ask for 4 GB of them.
  const input = Buffer.from(data);
  const window = Math.min(input.readUInt32LE(WINDOW_SIZE_AT), LIMITS.unpackedBytes + 1);
  input.writeUInt32LE(window, WINDOW_SIZE_AT);

  const output = new Uint8Array(LIMITS.unpackedBytes);
  let [read, written] = [0, 0];
  try {
    decompressFile(
      { readByte: () => input[read++] ?? cutShort() },
      {
        writeByte(byte) {
          if (written === output.length)
            refuse(`That file unpacks past the limit of ${LIMITS.unpackedBytes / 1e6} MB.`);
          output[written++] = byte;
        },
      },
    );
  } catch (error) {
    if (typeof error === "string") refuse("That file is damaged, and cannot be unpacked.");
    throw error;
  }
  return output.subarray(0, written);
}
