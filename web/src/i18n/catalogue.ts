import { FluentResource } from "@fluent/bundle";
import { type Argument, Grammar, wordsIn } from "./grammar";
import type { Messages } from "./messages";

interface AreaSource {
  fluent: string;
  /** What each message that takes arguments gives, by `id` or `id.attribute`. */
  kinds: Record<string, "text" | "words">;
}

/** A language's `grammar.ftl`, and the files of its `page` folder. */
export interface CatalogueSource {
  grammar: string;
  areas: Partial<Record<keyof Messages, AreaSource>>;
}

const camelCase = (id: string) => id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** One language's messages. A file is parsed when it is first asked for. */
export class Catalogue {
  readonly grammar: Grammar;
  readonly #tables = new Map<keyof Messages, unknown>();

  constructor(
    language: string,
    private readonly source: CatalogueSource,
  ) {
    this.grammar = new Grammar(language, source.grammar);
  }

  text<Area extends keyof Messages>(area: Area): Messages[Area] {
    if (!this.#tables.has(area)) this.#tables.set(area, this.#tableOf(area));
    return this.#tables.get(area) as Messages[Area];
  }

  #tableOf(area: keyof Messages) {
    const source = this.source.areas[area];
    if (!source) throw new Error(`this build leaves out ${area}.ftl`);
    const resource = new FluentResource(source.fluent);
    const bundle = this.grammar.bundleOf(resource);
    const entryOf = (path: string, pattern: Parameters<typeof bundle.formatPattern>[0]) => {
      const kind = source.kinds[path];
      if (!kind) return bundle.formatPattern(pattern);
      return (args: Record<string, Argument>) => {
        const given = Object.entries(args).map(([name, it]) => [name, this.grammar.variableOf(it)]);
        const text = bundle.formatPattern(pattern, Object.fromEntries(given));
        return kind === "words" ? wordsIn(text) : text;
      };
    };
    const messages = resource.body.filter(({ id }) => bundle.hasMessage(id));
    const entries = messages.map(({ id, value, attributes }) => {
      const group = Object.entries(attributes).map(([it, its]) => [
        it,
        entryOf(`${id}.${it}`, its),
      ]);
      return [camelCase(id), value === null ? Object.fromEntries(group) : entryOf(id, value)];
    });
    return Object.fromEntries(entries);
  }
}
