/** Where Why? was asked. The position goes with the step's number, as the path may change meanwhile. */
import type { Place } from "../replay/timeline";
import type { Fields } from "../route/route";

const KEPT = ["solver", "filled", "gone"];

/** The fields that lead back to `place` in the steps of `route`. */
export function wayBackTo(route: Fields, { step, frame }: Place): Fields {
  const kept = KEPT.map((field) => [`from-${field}`, route[field]]);
  return { from: step > 0 ? `${step}.${frame}` : undefined, ...Object.fromEntries(kept) };
}

export const NO_WAY_BACK = wayBackTo({}, { step: 0, frame: 0 });

/** The way back that a link holds, to carry into another. */
export function wayBackIn(route: Fields): Fields {
  const fields = ["first", ...Object.keys(NO_WAY_BACK)];
  return Object.fromEntries(fields.map((field) => [field, route[field]]));
}

/** The fields of the link that it leads to, but for the place. */
export function fieldsBack(route: Fields): Fields {
  const kept = KEPT.map((field) => [field, route[`from-${field}`]]);
  return { first: route.first, ...Object.fromEntries(kept) };
}
