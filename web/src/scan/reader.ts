/** The browser decodes a picture, and a worker reads it. */
import type { Language, Sighting } from "#wasm/scan.js";
import { pageText } from "../engine/pageText";
import type { Calls, ScanReply } from "./worker";

export class Reader {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly failure = new Promise<ScanReply>((resolve) => {
    this.worker.onerror = (event) => {
      event.preventDefault();
      resolve({ error: event.message ?? pageText("scan").readerNotLoaded });
    };
  });

  async call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>) {
    const { port1, port2 } = new MessageChannel();
    const pixels = args.flatMap((it) => (it instanceof ImageData ? [it.data.buffer] : []));
    this.worker.postMessage([name, args], [port2, ...pixels]);
    const answer = new Promise<ScanReply>((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<ScanReply>) => resolve(data);
    });
    const reply = await Promise.race([answer, this.failure]);
    port1.close();
    if ("error" in reply) throw new Error(reply.error);
    return reply.value as Awaited<ReturnType<Calls[Name]>>;
  }

  /** Ends any work, and gives its memory back. */
  close() {
    this.worker.terminate();
  }
}

let spare: Reader | undefined;

export function prepareReader() {
  spare ??= new Reader();
}

/** A reader of its own for each picture. */
export function takeReader(): Reader {
  const reader = spare ?? new Reader();
  spare = undefined;
  return reader;
}

export interface Read {
  /** The picture, upright and no larger than the reader needs. Corners are in its pixels. */
  canvas: HTMLCanvasElement;
  /** Equal when the same picture is given again. A pasted one has no name or date of its own. */
  picture: string;
  /** The largest grid, if any was found. */
  sightings: Sighting[];
}

export async function readPicture(reader: Reader, file: File, language: Language): Promise<Read> {
  const { workingSide, ifUndecodable } = await reader.call("inspect", file, language);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(ifUndecodable);
  });
  const shrink = Math.ceil(Math.max(bitmap.width, bitmap.height) / workingSide);
  const [width, height] = [Math.ceil(bitmap.width / shrink), Math.ceil(bitmap.height / shrink)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(ifUndecodable);
  // Halving is exact at the lowest quality; any more would skip pixels, and thin lines with them.
  context.imageSmoothingQuality = shrink > 2 ? "medium" : "low";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const sightings = await reader.call("scan", context.getImageData(0, 0, width, height));
  const picture = JSON.stringify([file.size, sightings[0]?.scan ?? file.name]);
  return { canvas, picture, sightings };
}
