import * as v from "valibot";
import { setting, useSetting } from "../storage/setting";

/** It has no value until it is chosen. */
const unchosen = (name: string) => setting(name, v.optional(v.boolean()), undefined);

export const OPTIONS = {
  automatic: setting("automatic-candidates", v.boolean(), false),
  equal: setting("light-equal-digits", v.boolean(), true),
  clashes: setting("light-clashes", v.boolean(), true),
  timer: setting("timer", v.boolean(), false),
  tools: unchosen("pencil-tools"),
  centred: unchosen("centred-marks"),
  sums: unchosen("combinations"),
  digitFirst: setting("digit-first", v.boolean(), false),
  counts: setting("digits-left", v.boolean(), true),
};

export type OptionName = keyof typeof OPTIONS;

/** An option's value. One that was never chosen comes and goes with the pencil tools. */
export function useOption(name: OptionName): boolean {
  const [[own], [tools]] = [
    useSetting<boolean | undefined>(OPTIONS[name]),
    useSetting(OPTIONS.tools),
  ];
  return own ?? tools ?? false;
}
