import { StrictMode, startTransition } from "react";
import { createRoot } from "react-dom/client";
import "./ui/font.css";
import "./ui/tokens.css";
import "./ui/controls.css";
import "./ui/screen.css";
import { App } from "./app/App";
import { Appearance, chosenLanguage } from "./app/Appearance";
import { RefusedRules } from "./engine/puzzle";
import { loadLanguage } from "./i18n";
import { keepKeysFromClickedControls } from "./keys/afterClick";
import { BrokenLink } from "./puzzle/link";
import { closeDialogsOnBack } from "./route/dialogs";
import { ignoreStraySecondTaps } from "./ui/secondTap";

async function start(root: HTMLElement) {
  ignoreStraySecondTaps();
  closeDialogsOnBack();
  keepKeysFromClickedControls();
  // A broken link is the reader's news, not a fault of the page.
  const onCaughtError = (error: unknown) =>
    error instanceof BrokenLink || error instanceof RefusedRules || console.error(error);
  const language = await loadLanguage(chosenLanguage());
  // A transition is rendered in slices, so a 16x16 does not arrive as one long task.
  startTransition(() =>
    createRoot(root, { onCaughtError }).render(
      <StrictMode>
        <Appearance first={language}>
          <App />
        </Appearance>
      </StrictMode>,
    ),
  );
}

const root = document.getElementById("root");
// In a browser that is too old, index.html has put a notice there.
if (root && !root.hasChildNodes()) void start(root);
