/** `<whydoku-replay>`: the page's board and replay, in anyone's page. */
import { createRoot, type Root } from "react-dom/client";
import type { Language } from "#wasm";
import board from "../board/board.css?inline";
import picture from "../board/picture.css?inline";
import { messageOf } from "../engine/useAnswer";
import { LanguageContext, loadLanguage, preferredLanguage, textIn } from "../i18n";
import replay from "../replay/replay.css?inline";
import { LAST, type Place } from "../replay/timeline";
import step from "../step/step.css?inline";
import controls from "../ui/controls.css?inline";
import tokens from "../ui/tokens.css?inline";
import { readAttributes } from "./attributes";
import own from "./element.css?inline";
import { type Loaded, load } from "./load";
import { Complaint, Message } from "./notes";
import { Player, type Shown } from "./Player";

const NAME = "whydoku-replay";
/** The attributes that say which steps there are, and those that say how they are shown. */
const SOURCE = ["puzzle", "trace", "packed", "src", "path", "lang"];
const SHOWING = ["from", "to", "step", "frame", "theme"];

let styles: CSSStyleSheet | undefined;

function newStyles() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([tokens, controls, board, picture, step, replay, own].join("\n"));
  return sheet;
}

/** Until then, an element may not have its children. */
const documentParsed = () =>
  document.readyState === "loading" &&
  new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));

// A server that renders the host's page imports this too, and has no elements to define.
class ReplayElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...SOURCE, ...SHOWING];

  #root: Root | undefined;
  #trace: unknown;
  #loaded: Loaded | undefined;
  #fault: string | undefined;
  /** The language of what is shown. */
  #language: Language | undefined;
  /** Counts the loads, so that one that was overtaken stops. */
  #loads = 0;
  /** Whether it was given nothing to show. */
  #isEmpty = false;
  /** Whether the reader made the latest move. */
  #isReaders = false;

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
    if (this.shadowRoot)
      this.#root = createRoot(this.shadowRoot, { onUncaughtError: this.#breakDown });
    void this.#load();
  }

  disconnectedCallback() {
    this.#loads++;
    this.#root?.unmount();
    this.#root = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null) {
    if (before === after) return;
    if (name === "step" || name === "frame") this.#isReaders = false;
    if (SHOWING.includes(name)) this.#render();
    else void this.#load();
  }

  async #load() {
    const mine = ++this.#loads;
    // Attributes that are set together are read together.
    await documentParsed();
    const around = this.closest("[lang]")?.getAttribute("lang") ?? "";
    const lang = await loadLanguage(preferredLanguage([around]));
    if (mine !== this.#loads || !this.#root) return;
    this.#language = lang;
    this.#isEmpty = false;
    this.#show(undefined, undefined);
    try {
      for await (const loaded of load({
        puzzle: this.getAttribute("puzzle"),
        trace: this.#trace ?? this.getAttribute("trace") ?? this.querySelector("script")?.text,
        packed: this.getAttribute("packed"),
        src: this.getAttribute("src"),
        path: this.#read(lang).path,
        lang,
      })) {
        if (mine !== this.#loads) return;
        this.#show(loaded, undefined);
      }
      if (mine !== this.#loads) return;
      this.#isEmpty = !this.#loaded;
      this.#render();
    } catch (error) {
      if (mine === this.#loads) this.#fail(messageOf(error), error);
    }
  }

  #read(language: Language) {
    return readAttributes((name) => this.getAttribute(name), textIn(language, "element"));
  }

  #show(loaded: Loaded | undefined, fault: string | undefined) {
    [this.#loaded, this.#fault] = [loaded, fault];
    this.#render();
  }

  #fail(message: string, error: unknown) {
    this.#show(undefined, message);
    this.#report(message, error);
  }

  /** A trace may be broken deeper than it is checked. */
  #breakDown = (error: unknown) => {
    if (!this.#language || !this.#loaded) return reportError(error);
    const { undrawable } = textIn(this.#language, "element").notATrace;
    this.#fail(undrawable({ cause: messageOf(error) }), error);
  };

  #report = (message: string, error: unknown = new Error(message)) =>
    this.dispatchEvent(new ErrorEvent("error", { message, error }));

  #moveTo = ({ step, frame }: Place) => {
    this.setAttribute("step", step === LAST ? "last" : String(step));
    if (frame > 0) this.setAttribute("frame", String(frame));
    else this.removeAttribute("frame");
    this.#isReaders = true;
    this.#render();
  };

  #announce = (detail: Shown) =>
    this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true, composed: true }));

  #render() {
    if (!this.#language) return;
    const { asked, theme, faults } = this.#read(this.#language);
    this.#root?.render(
      <LanguageContext value={this.#language}>
        <div className="whydoku" data-theme={theme}>
          <Complaint faults={faults} onFault={this.#report} />
          {this.#fault && <Message>{this.#fault}</Message>}
          {this.#isEmpty && (
            <p className="message waiting" part="message">
              {textIn(this.#language, "element").empty}
            </p>
          )}
          {this.#loaded && (
            <Player
              {...this.#loaded}
              asked={asked}
              isReaders={this.#isReaders}
              onPlace={this.#moveTo}
              onShown={this.#announce}
              onFault={this.#report}
            />
          )}
        </div>
      </LanguageContext>,
    );
  }
}

if (globalThis.customElements && !customElements.get(NAME))
  customElements.define(NAME, ReplayElement);
