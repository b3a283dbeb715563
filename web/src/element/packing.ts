/**
 * A trace as one attribute: its JSON, through zlib, in base 64. No letter of that means anything
 * to HTML, Markdown or a template, white space in it is passed over, and damage fails its checksum.
 */

const through = (bytes: BlobPart, stream: GenericTransformStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function pack(json: string): Promise<string> {
  const bytes = await through(json, new CompressionStream("deflate")).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

export async function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return through(bytes, new DecompressionStream("deflate")).text();
}
