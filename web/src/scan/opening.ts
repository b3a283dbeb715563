/** The way in for pictures. All else in this folder is loaded on first use. */
import { create } from "zustand";

interface Opened {
  file?: File;
  /** Counts the pictures, since one file may be opened twice. */
  count: number;
  /** Whether one has been asked for, so that what reads it can load while the person aims. */
  isExpected?: boolean;
}

export const useOpened = create<Opened>(() => ({ count: 0 }));

export const openPicture = (file: File) =>
  useOpened.setState(({ count }) => ({ file, count: count + 1 }));

export const closePicture = () => useOpened.setState({ file: undefined });

/** Not every system knows the type of a phone's photos, and an SVG is text. */
export const isPicture = (input: unknown): input is File =>
  input instanceof File &&
  (/^image\/(?!svg)/.test(input.type) || /\.(hei[cf]|avif|jxl|webp)$/i.test(input.name));

let picker: HTMLInputElement | undefined;

/** Asks for a picture: from the camera, where there is one, or from the files. */
export function askForPicture(source: "camera" | "files") {
  // Safari forgets an input that is not in the document.
  picker ??= document.body.appendChild(document.createElement("input"));
  const input = Object.assign(picker, { type: "file", accept: "image/*", hidden: true, value: "" });
  if (source === "camera") input.setAttribute("capture", "environment");
  else input.removeAttribute("capture");
  input.onchange = () => input.files?.[0] && openPicture(input.files[0]);
  input.click();
  useOpened.setState({ isExpected: true });
  // If the reader cannot load, that is said when the picture comes.
  import("./reader").then(({ prepareReader }) => prepareReader()).catch(() => {});
}
