/** lz-string has no limit, and a text can grow with the square of its packed length. */
import lz from "lz-string";

/** As in the engine's reader, whose `lz_string.rs` tells how lengths alone give the size. */
const MOST_UNPACKED = 1 << 20;
const FIGURES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

function fits(packed: string): boolean {
  let at = 0;
  const read = (width: number) => {
    let code = 0;
    for (let bit = 0; bit < width; bit++, at++) {
      const figure = FIGURES.indexOf(packed[Math.floor(at / 6)] ?? "A");
      code |= ((Math.max(figure, 0) >> (5 - (at % 6))) & 1) << bit;
    }
    return code;
  };
  // The first three codes announce a short character, a long one, and the end.
  const phrases = [0, 0, 0];
  for (let [last, total] = [0, 0]; total <= MOST_UNPACKED && at < 6 * packed.length; ) {
    const code = read(32 - Math.clz32(phrases.length));
    if (code === 2) return true;
    if (code < 2) {
      read(8 << code);
      phrases.push(1);
    }
    const length = code < 2 ? 1 : (phrases[code] ?? last + 1);
    if (last) phrases.push(last + 1);
    [last, total] = [length, total + length];
  }
  return false;
}

/** Nothing, if it is cut short or would unpack to too much. */
export function unpacked(field: string): string | undefined {
  const packed = field.replaceAll(" ", "+");
  return fits(packed) ? lz.decompressFromEncodedURIComponent(packed) : undefined;
}
