import { type RefObject, useEffect } from "react";

/**
 * Keeps from the browser one finger's drags that start `within` a selector. `touch-action` stops the
 * scroll, but Chromium still takes a quick stroke for a fling, and spends the next tap on ending it.
 */
export function useFingerDrags(element: RefObject<HTMLElement | null>, within: string | false) {
  useEffect(() => {
    const host = element.current;
    if (!host || !within) return;
    const keep = (event: TouchEvent) => {
      const isOurs = event.target instanceof Element && event.target.closest(within);
      if (isOurs && event.touches.length === 1 && event.cancelable) event.preventDefault();
    };
    // React's own touch listeners are passive.
    host.addEventListener("touchmove", keep, { passive: false });
    return () => host.removeEventListener("touchmove", keep);
  }, [element, within]);
}
