import { type RefObject, useLayoutEffect } from "react";

/** Marks each frame whose start is above the box or under a pinned supposition. */
function markCut(box: HTMLElement) {
  const isScrolledBack = box.scrollTop < -1;
  let edge = box.getBoundingClientRect().top;
  for (const frame of box.querySelectorAll<HTMLElement>(".frame")) {
    const { top, bottom } = frame.getBoundingClientRect();
    if (frame.dataset.supposes === "true") edge = Math.max(edge, bottom);
    else frame.toggleAttribute("data-cut", !isScrolledBack && top < edge - 2);
  }
}

/** Until the reader scrolls back, hides the earlier sentences of which only a tail would show. */
export function useWholeFrames(past: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const box = past.current;
    if (!box) return;
    const mark = () => markCut(box);
    const observer = new ResizeObserver(mark);
    observer.observe(box);
    box.addEventListener("scroll", mark);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", mark);
    };
  });
}
