import { useEffect, useEffectEvent, useId, useLayoutEffect } from "react";
import { create } from "zustand";
import { type KeyBinding, nameOf } from "../ui/keyBinding";
import { isPastClick } from "./afterClick";

/** The bindings of all that is on screen, for the list that `?` opens. */
export const useListedKeys = create<Record<string, KeyBinding[]>>(() => ({}));

/** Whether the key is already spoken for by whatever has the focus. */
export function isTaken(event: KeyboardEvent): boolean {
  const { target, key, altKey, defaultPrevented } = event;
  if (altKey || defaultPrevented || document.querySelector("dialog[open], .menu:popover-open")) {
    return true;
  }
  if (!(target instanceof Element)) return false;
  const typing = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  if (target.matches(typing)) return true;
  if (isPastClick(event)) return false;
  if (key === " " || key === "Enter") return target.matches("button, a, input, summary");
  return key.startsWith("Arrow") && target.matches("input");
}

/** Keys that work anywhere on the page while the calling component is shown. */
export function useKeys(bindings: KeyBinding[]) {
  const id = useId();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { run, once } = bindings.find((it) => it.run && it.keys.includes(nameOf(event))) ?? {};
    if (!run || isTaken(event)) return;
    event.preventDefault();
    if (!(once && event.repeat)) run(event);
  });
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const listing = JSON.stringify(bindings);
  useEffect(() => {
    useListedKeys.setState({ [id]: JSON.parse(listing) });
    return () => useListedKeys.setState({ [id]: [] });
  }, [id, listing]);
}
