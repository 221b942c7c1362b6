declare module "lzma-purejs" {
  /** Throws a string if the stream is damaged. */
  export function decompressFile(
    input: { readByte(): number },
    output: { writeByte(byte: number): void },
  ): void;

  export function compressFile(
    input: { readByte(): number; read(into: Uint8Array, offset: number, length: number): number },
    output: { writeByte(byte: number): void; flush(): void },
    settings: { d: number; fb: number },
  ): void;
}
