// Bytes to text, for every tool that opens a file.

/** How many bytes `decoderFor` needs to see. */
export const MARK_LENGTH = 2;

/** UTF-8, unless the file's own byte-order mark says UTF-16. */
export const decoderFor = ([first, second]: Uint8Array): TextDecoder =>
  new TextDecoder(
    first === 0xff && second === 0xfe ? 'utf-16le' : first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8',
  );

/** A whole file's text. Anything but bytes is returned as it is. */
export function decoded<Other>(input: Other | Uint8Array | ArrayBuffer): Other | string {
  if (!(input instanceof Uint8Array || input instanceof ArrayBuffer)) return input;
  const bytes = new Uint8Array(input);
  return decoderFor(bytes).decode(bytes);
}
