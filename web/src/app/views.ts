import { type ComponentType, lazy } from "react";
import ExplainView from "../explain/ExplainView";

export type ViewName = "explain" | "play" | "learn" | "algorithms" | "print" | "enter";

interface View {
  Component: ComponentType;
  /** Where the link has no puzzle, the shell makes one before it shows the view. */
  needsPuzzle?: boolean;
  isClassicOnly?: boolean;
}

/** All views but the first are loaded when they are opened. */
export const VIEWS: Partial<Record<ViewName, View>> = {
  explain: { Component: ExplainView, needsPuzzle: true },
  play: { Component: lazy(() => import("../play/PlayView")), needsPuzzle: true },
  learn: { Component: lazy(() => import("../course/LearnView")) },
  enter: { Component: lazy(() => import("../entry/EntryView")) },
  print: { Component: lazy(() => import("../print/PrintView")) },
  algorithms: {
    Component: lazy(() => import("../algorithms/AlgorithmsView")),
    needsPuzzle: true,
    isClassicOnly: true,
  },
};

export const TABS = ["explain", "play", "learn", "algorithms"] as const satisfies ViewName[];

export const isView = (name: string): name is ViewName => Object.hasOwn(VIEWS, name);
