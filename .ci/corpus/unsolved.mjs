// Each link of standard input again, with its stored solution taken out.
import { readFileSync } from "node:fs";
import lz from "lz-string";

const PAYLOAD = /^(.*?\/(?:fpuzzles|fpuz|scl|ctc))(N4.*)$/;

for (const link of readFileSync(0, "utf8").split("\n")) {
  const [, start, packed] = PAYLOAD.exec(decodeURIComponent(link));
  // Under this key or note, it is only a message for whoever finishes.
  const text = lz.decompressFromBase64(packed).replaceAll(/solution("?):/g, "successMessage$1:");
  console.log(start + lz.compressToBase64(text));
}
