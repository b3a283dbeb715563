/** `<whydoku-replay>`: the page's board and replay, in anyone's page. */
import { createRoot, type Root } from "react-dom/client";
import type { Language } from "#wasm";
import board from "../board/board.css?inline";
import picture from "../board/picture.css?inline";
import { LanguageContext, loadLanguage, preferredLanguage } from "../i18n";
import replay from "../replay/replay.css?inline";
import { LAST, type Place } from "../replay/timeline";
import step from "../step/step.css?inline";
import controls from "../ui/controls.css?inline";
import tokens from "../ui/tokens.css?inline";
import own from "./element.css?inline";
import { type Loaded, load } from "./load";
import { Player, type Shown } from "./Player";

const NAME = "whydoku-replay";
const PLACE = ["step", "frame"];

let styles: CSSStyleSheet | undefined;

function newStyles() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([tokens, controls, board, picture, step, replay, own].join("\n"));
  return sheet;
}

const count = (text: string | null) =>
  text === "last" ? LAST : Math.max(0, Math.floor(Number(text)) || 0);

// A server that renders the host's page imports this too, and has no elements to define.
class ReplayElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ["puzzle", "trace", "src", "path", "lang", "theme", ...PLACE];

  #root: Root | undefined;
  #trace: unknown;
  #loaded: Loaded | undefined;
  #fault: string | undefined;
  /** The language of what is shown. */
  #language: Language | undefined;
  /** Counts the loads, so that one that was overtaken stops. */
  #loads = 0;

  constructor() {
    super();
    styles ??= newStyles();
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [styles];
    // A host may set the property before this module has run.
    if (Object.hasOwn(this, "trace")) {
      this.#trace = this.trace;
      Reflect.deleteProperty(this, "trace");
    }
  }

  get trace(): unknown {
    return this.#trace;
  }

  set trace(trace: unknown) {
    this.#trace = trace;
    void this.#load();
  }

  connectedCallback() {
    if (this.shadowRoot) this.#root = createRoot(this.shadowRoot);
    void this.#load();
  }

  disconnectedCallback() {
    this.#loads++;
    this.#root?.unmount();
    this.#root = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null) {
    if (before === after) return;
    if (PLACE.includes(name) || name === "theme") this.#render();
    else void this.#load();
  }

  async #load() {
    const mine = ++this.#loads;
    // Attributes that are set together are read together.
    await Promise.resolve();
    const around = this.closest("[lang]")?.getAttribute("lang") ?? "";
    const lang = await loadLanguage(preferredLanguage([around]));
    if (mine !== this.#loads || !this.#root) return;
    this.#language = lang;
    this.#show(undefined, undefined);
    try {
      for await (const loaded of load({
        puzzle: this.getAttribute("puzzle"),
        trace: this.#trace ?? this.getAttribute("trace") ?? this.querySelector("script")?.text,
        src: this.getAttribute("src"),
        path: this.getAttribute("path") === "short" ? "short" : "simplest",
        lang,
      })) {
        if (mine !== this.#loads) return;
        this.#show(loaded, undefined);
      }
    } catch (error) {
      if (mine !== this.#loads) return;
      const message = error instanceof Error ? error.message : String(error);
      this.#show(undefined, message);
      this.dispatchEvent(new ErrorEvent("error", { message, error }));
    }
  }

  #show(loaded: Loaded | undefined, fault: string | undefined) {
    [this.#loaded, this.#fault] = [loaded, fault];
    this.#render();
  }

  #moveTo = ({ step, frame }: Place) => {
    this.setAttribute("step", step === LAST ? "last" : String(step));
    if (frame > 0) this.setAttribute("frame", String(frame));
    else this.removeAttribute("frame");
  };

  #announce = (detail: Shown) =>
    this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true, composed: true }));

  #render() {
    if (!this.#language) return;
    const [step = 0, frame = 0] = PLACE.map((name) => count(this.getAttribute(name)));
    this.#root?.render(
      <LanguageContext value={this.#language}>
        <div className="whydoku" data-theme={this.getAttribute("theme")}>
          {this.#fault && <p role="alert">{this.#fault}</p>}
          {this.#loaded && (
            <Player
              {...this.#loaded}
              place={{ step, frame }}
              onPlace={this.#moveTo}
              onShown={this.#announce}
            />
          )}
        </div>
      </LanguageContext>,
    );
  }
}

if (globalThis.customElements && !customElements.get(NAME))
  customElements.define(NAME, ReplayElement);
