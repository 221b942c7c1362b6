declare module "lzma-purejs" {
  /** Throws a string if the stream is damaged. */
  export function decompressFile(
    input: { readByte(): number },
    output: { writeByte(byte: number): void },
  ): void;
}
