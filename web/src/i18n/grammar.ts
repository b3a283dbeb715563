/** Names cells, digits and houses and joins lists by a language's `grammar.ftl`, as the engine does. */
import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  type FluentValue,
  type FluentVariable,
} from "@fluent/bundle";
import type { Span } from "#wasm";
import { type Part, plain, type Words } from "./words";

type Item = string | number | Part;
export type Argument = Item | boolean | readonly Item[];
type Variables = Record<string, FluentVariable>;

/** Fluent writes only text, so a span travels in it as JSON, between two of this non-character. */
const MARK = "\uffff";

export const wordsIn = (marked: string): Words =>
  marked
    .split(MARK)
    .flatMap((text, at): Words => (at % 2 ? [JSON.parse(text)] : text ? [{ text }] : []));

/** A list, or one part. A selector sees its length. */
class Items extends FluentNumber {
  constructor(
    readonly items: readonly Item[],
    private readonly write: () => string,
  ) {
    super(items.length);
  }

  override toString() {
    return this.write();
  }
}

function itemsOf(value: FluentValue | undefined): readonly Item[] {
  if (value instanceof Items) return value.items;
  return [value instanceof FluentNumber ? value.value : String(value)];
}

/** The term that names a part, what it is given, and what its span points at. */
function naming(part: Part): [string, Variables, Omit<Span, "text">] {
  const { role } = part;
  if ("cell" in part) {
    const { cell, size } = part;
    return [
      "cell",
      { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 },
      { cell, role },
    ];
  }
  if ("digit" in part) return ["digit", { symbol: part.symbol }, { digit: part.digit, role }];
  return [part.house, { number: part.index + 1 }, { house: part.house, index: part.index, role }];
}

export class Grammar {
  readonly #functions: Record<string, FluentFunction> = {
    VERBATIM: ([text = ""]) => text,
    TERM: ([id], named) => this.term(String(id), { ...this.#callers, ...named }),
    FORM: ([value, form]) => this.#list(itemsOf(value), "and", String(form)),
    ASK: ([value, form]) => plain(wordsIn(this.#list(itemsOf(value).slice(-1), "", String(form)))),
    COUNT: ([value, form]) => {
      const { length } = itemsOf(value);
      return form ? this.#name(length, String(form), "only") : new FluentNumber(length);
    },
    // From a million up, in words.
    LARGE: ([value]) => {
      const number = Number(value?.valueOf());
      const inWords = { notation: "compact", compactDisplay: "long" } as const;
      return new FluentNumber(number, number < 1e6 ? {} : inWords);
    },
  };
  readonly #terms: FluentBundle;
  /** The arguments of the term that is being written. */
  #callers: Variables = {};

  constructor(
    private readonly language: string,
    fluent: string,
  ) {
    const resource = new FluentResource(fluent);
    for (const { id } of resource.body) {
      const [, join] = /^join-(.+)/.exec(id) ?? [];
      if (!join) continue;
      this.#functions[join.toUpperCase()] = ([value, form = ""]) =>
        this.#list(itemsOf(value), join, String(form));
    }
    this.#terms = this.bundleOf(resource);
  }

  /** Messages that can call this language's functions. */
  bundleOf(resource: FluentResource): FluentBundle {
    const options = { useIsolating: false, functions: this.#functions };
    const bundle = new FluentBundle(this.language, options);
    bundle.addResource(resource);
    return bundle;
  }

  /** An argument as Fluent takes it. */
  variableOf(given: Argument): FluentVariable {
    if (typeof given === "number") return given;
    if (typeof given !== "object") return this.#name(String(given), "", "only");
    const items = [given].flat();
    return new Items(items, () => this.#list(items, "and", ""));
  }

  term(id: string, args: Variables = {}): string {
    const outer = this.#callers;
    this.#callers = args;
    try {
      return this.#terms.formatPattern(this.#terms.getMessage(id)?.value ?? "", args);
    } finally {
      this.#callers = outer;
    }
  }

  #list(items: readonly Item[], join: string, form: string): string {
    const count = items.length;
    const pieces = items.map((item, at) => {
      const isLast = at === count - 1;
      const order = at === 0 ? (isLast ? "only" : "first") : isLast ? "last" : "middle";
      const args = { count, next: this.variableOf(item), form, order };
      return (at > 0 ? this.term(`join-${join}`, args) : "") + this.#name(item, form, order);
    });
    return pieces.join("");
  }

  #name(item: Item, form: string, order: string): string {
    if (typeof item === "string") return item.replaceAll(MARK, "\ufffd");
    if (typeof item === "number") return this.term("number", { number: item, form, order });
    const [id, args, pointed] = naming(item);
    const name = this.term(id, { ...args, form, order });
    const [, before = "", text = name, after = ""] = /(.*)<span>(.*)<\/span>(.*)/s.exec(name) ?? [];
    return before + MARK + JSON.stringify({ text, ...pointed }) + MARK + after;
  }
}
