/** Holds one picture, and answers questions about it. */
import init, { type Corners, checkLength, inspect, type Language, Photo } from "#wasm/scan.js";
import wasmUrl from "#wasm/scan_bg.wasm?url";
import { onFirstUse } from "../engine/modules";

const load = onFirstUse(init, wasmUrl);
// A failure is reported by the first call.
load().catch(() => {});

let photo: Photo | undefined;

const calls = {
  async inspect(file: Blob, language: Language) {
    checkLength(file.size, language);
    return inspect(new Uint8Array(await file.arrayBuffer()), language);
  },
  scan({ width, height, data }: ImageData) {
    photo?.free();
    photo = undefined;
    photo = new Photo(width, height, new Uint8Array(data.buffer));
    return photo.scanLargest();
  },
  scanOthers: () => photo?.scan().slice(1) ?? [],
  scanWithin: (corners: Corners, size: number | undefined, language: Language) =>
    photo?.scanWithin(corners, size, language),
};

export type Calls = typeof calls;
export type ScanReply = { value: unknown } | { error: string };

addEventListener("message", async ({ data, ports }: MessageEvent<[keyof Calls, unknown[]]>) => {
  const reply = (message: ScanReply) => ports[0]?.postMessage(message);
  try {
    await load();
    reply({ value: await Reflect.apply(calls[data[0]], undefined, data[1]) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
