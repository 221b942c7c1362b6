import { compressFile } from "lzma-purejs";

/** Legacy LZMA with no declared size, as Chummer5a writes it. */
export function packed(content: string | Buffer): Buffer {
  const bytes = Buffer.from(content);
  // What cannot be compressed grows a little.
  const output = Buffer.alloc(2 * bytes.length + 100);
  let [read, written] = [0, 0];
  compressFile(
    {
      readByte: () => bytes[read++] ?? -1,
      read(into, offset, length) {
        const piece = bytes.subarray(read, read + length);
        into.set(piece, offset);
        read += piece.length;
        return piece.length;
      },
    },
    {
      writeByte(byte) {
        output[written++] = byte;
      },
      flush() {},
    },
    // This encoder fails once its window has to slide, so the window holds everything.
    { d: Math.max(16, Math.ceil(Math.log2(bytes.length))), fb: 16 },
  );
  return output.subarray(0, written);
}
