/** A control that has just appeared under a finger does not take the second half of a double tap. */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;
/** A dialog is among them for its backdrop, which closes it. */
const CONTROLS = "button, a, label, input, select, [role=gridcell], dialog";

interface Tap {
  x: number;
  y: number;
  /** When it ended. */
  time: number;
  /** The controls that were within a second tap's reach, with what they said and where. */
  within: Map<Element, { name: string; box: DOMRect }>;
}

/** A cell's name changes with what it holds, but a press on it means the same. */
const nameOf = (control: Element) =>
  control.matches("[role=gridcell], dialog")
    ? ""
    : `${control.getAttribute("aria-label")} ${control.textContent}`;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

function controlsNear(x: number, y: number): Tap["within"] {
  const near: Tap["within"] = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    // Far enough in to miss a rounded corner.
    const inset = Math.min(box.width, box.height) / 4;
    const nearX = clamp(x, box.left + inset, box.right - inset);
    const nearY = clamp(y, box.top + inset, box.bottom - inset);
    if (Math.hypot(nearX - x, nearY - y) > DOUBLE_TAP_PX + 2 * inset) continue;
    const isUncovered = control.contains(document.elementFromPoint(nearX, nearY));
    if (isUncovered) near.set(control, { name: nameOf(control), box });
  }
  return near;
}

function isStray(first: Tap | undefined, { target, clientX, clientY, timeStamp }: MouseEvent) {
  if (!first || timeStamp - first.time > DOUBLE_TAP_MS) return false;
  if (Math.hypot(clientX - first.x, clientY - first.y) > DOUBLE_TAP_PX) return false;
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  if (!control) return false;
  const then = first.within.get(control);
  if (then?.name !== nameOf(control)) return true;
  // One that has moved is new here, unless the finger is also where it was.
  const { left, right, top, bottom } = then.box;
  const wasHere =
    clamp(clientX, left, right) === clientX && clamp(clientY, top, bottom) === clientY;
  const now = control.getBoundingClientRect();
  return !wasHere && (now.top !== top || now.left !== left);
}

/** Guards the whole page. A control that stays as it was, such as Next, takes every tap. */
export function ignoreStraySecondTaps() {
  let first: Tap | undefined;
  let [isMouse, isIgnored] = [true, false];
  const begin = (event: MouseEvent, mayBeSecond: boolean) => {
    isIgnored = mayBeSecond && isStray(first, event);
    const { clientX: x, clientY: y, timeStamp: time } = event;
    if (!isIgnored) first = { x, y, time, within: controlsNear(x, y) };
  };
  const stop = (event: Event) => {
    if (!isIgnored) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });

  listen("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    if (isMouse) return;
    begin(event, true);
    stop(event);
  });
  listen("mousedown", (event) => {
    // The system counts a mouse's clicks, at the pace that its user has set.
    if (isMouse) begin(event, event.detail > 1);
    stop(event);
  });
  listen("pointerup", ({ timeStamp }) => {
    if (first && !isIgnored) first.time = timeStamp;
  });
  // A click with no count comes from a key or a screen reader.
  listen("click", (event) => event.detail > 0 && stop(event));
}
