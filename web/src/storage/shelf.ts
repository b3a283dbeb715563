import * as v from "valibot";

/** The version of the records that this page writes, and the newest that it reads. */
const VERSION = 4;
const PREFIX = "whydoku.";

export type Reading<T> =
  { state: "read"; value: T } | { state: "absent" } | { state: "damaged" | "newer"; text: string };

/** The part of `localStorage` that a shelf uses. */
export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

const Envelope = v.object({ version: v.pipe(v.number(), v.integer()), value: v.unknown() });

export function encode(value: unknown): string {
  return JSON.stringify({ version: VERSION, value });
}

function decode<T>(text: string, schema: v.GenericSchema<unknown, T>): Reading<T> {
  try {
    const { version, value } = v.parse(Envelope, JSON.parse(text));
    if (version > VERSION) return { state: "newer", text };
    return { state: "read", value: v.parse(schema, value) };
  } catch {
    return { state: "damaged", text };
  }
}

/**
 * Versioned records, one to a key, so that a fault in one cannot reach another.
 * What the browser refuses to store is held in memory, and offered again after each change.
 */
export class Shelf {
  private readonly unsaved = new Map<string, string>();
  private readonly listeners = new Set<(key: string | null) => void>();
  /** A key has one schema, so its text need be decoded only once. */
  private readonly readings = new Map<string, { text: string; reading: Reading<unknown> }>();
  private readonly written = new Map<string, string>();
  private refusal: "blocked" | "full" | undefined;

  /** `backing` may throw: a browser that blocks storage throws as soon as it is named. */
  constructor(private readonly backing: () => Backing) {}

  /** Why some records are only in memory, if any are. */
  get trouble(): "blocked" | "full" | undefined {
    return this.unsaved.size > 0 ? this.refusal : undefined;
  }

  /** The record as this tab has it, whether or not it could be stored. */
  text(key: string): string | null {
    return this.unsaved.get(key) ?? this.stored(key);
  }

  read<T>(key: string, schema: v.GenericSchema<unknown, T>): Reading<T> {
    const text = this.text(key);
    if (text === null) return { state: "absent" };
    const known = this.readings.get(key);
    if (known?.text === text) return known.reading as Reading<T>;
    const reading = decode(text, schema);
    this.readings.set(key, { text, reading });
    return reading;
  }

  write(key: string, value: unknown): void {
    const text = encode(value);
    this.written.set(key, text);
    this.unsaved.set(key, text);
    this.flush();
    this.announce(key);
  }

  /** Whether the record is as this tab last wrote it. */
  isOwn(key: string): boolean {
    return this.written.get(key) === this.text(key);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((backing) => backing.removeItem(PREFIX + key));
    this.flush();
    this.announce(key);
  }

  keys(prefix: string): string[] {
    const stored = this.attempt((backing) =>
      Array.from({ length: backing.length }, (_, at) => backing.key(at) ?? ""),
    );
    const ours = (stored ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...this.unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  /** Calls `listener` with the key that changed, here or in another tab; `null` means any. */
  subscribe = (listener: (key: string | null) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes the key of a `storage` event. */
  changedElsewhere(storageKey: string | null): void {
    if (storageKey !== null && !storageKey.startsWith(PREFIX)) return;
    const key = storageKey?.slice(PREFIX.length) ?? null;
    const held = key === null ? undefined : this.unsaved.get(key);
    if (key !== null && held !== undefined) {
      // Stored later, this tab's version would replace the other's: keep it beside it instead.
      this.unsaved.delete(key);
      this.unsaved.set(`${key}-${uniqueName()}`, held);
    }
    this.announce(key);
  }

  private stored(key: string): string | null {
    return this.attempt((backing) => backing.getItem(PREFIX + key)) ?? null;
  }

  private attempt<T>(action: (backing: Backing) => T): T | undefined {
    try {
      return action(this.backing());
    } catch {
      return undefined;
    }
  }

  private flush(): void {
    for (const [key, text] of this.unsaved) {
      try {
        this.backing().setItem(PREFIX + key, text);
        this.unsaved.delete(key);
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.refusal = isFull ? "full" : "blocked";
      }
    }
  }

  announce(key: string | null): void {
    for (const listener of [...this.listeners]) listener(key);
  }
}

/** A name that no other tab will choose. */
export function uniqueName(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** The page's shelf, on `localStorage`. */
export const shelf = new Shelf(() => localStorage);

/** What belongs to this tab alone. It outlasts a reload, but not the tab. */
export const tabShelf = new Shelf(() => sessionStorage);

globalThis.addEventListener?.("storage", (event) => shelf.changedElsewhere(event.key));
