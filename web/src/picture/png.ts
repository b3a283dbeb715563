import type { Setup } from "#wasm";
import { connect } from "../engine/client";
import type * as calls from "./calls";

const call = connect<typeof calls>("picture");

/** To stay sharp on a dense screen. */
const PNG_SCALE = 2;

function isDark() {
  const { theme } = document.documentElement.dataset;
  return (
    theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches)
  );
}

/** The picture that `whydoku draw --format png` gives, in the page's theme. */
export async function pngOf(puzzle: Setup, scene: calls.Scene): Promise<Blob> {
  const svg = await call("svgOf", [puzzle, scene, isDark() ? "dark" : "light"], {
    lane: "picture",
  });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const side = image.naturalWidth * PNG_SCALE;
  const canvas = new OffscreenCanvas(side, side);
  canvas.getContext("2d")?.drawImage(image, 0, 0, side, side);
  return canvas.convertToBlob();
}
