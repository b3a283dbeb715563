import type { Role } from "#wasm";
import type { CellView } from "./cells";
import type { Point } from "./look";
import { Piece } from "./Piece";

interface DigitProps extends Omit<CellView, "marks"> {
  at?: Point;
  /** The role that lights its cell. */
  lit?: Role;
  /** Whether it is the digit that is lit wherever it stands. */
  isEqual?: boolean;
}

/** The digit that fills a cell. */
export function Digit({ digit, origin, at, lit, isEqual }: DigitProps) {
  const ink = isEqual ? "ink" : lit && "role-ink";
  return (
    <>
      {isEqual && <Piece name="equal-digit" at={at} />}
      <Piece name={origin} at={at} part={lit} says={digit} ink={ink} />
    </>
  );
}
