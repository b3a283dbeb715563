import type { Reply, Request } from "./protocol";

/** What a lane needs of a `Worker`. */
export interface Port {
  postMessage(request: Request): void;
  terminate(): void;
  onmessage: ((event: MessageEvent<Reply>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
}

export interface Job {
  feature: string;
  name: string;
  args: unknown[];
  signal?: AbortSignal;
  onItems?: (items: unknown[]) => void;
}

interface Pending extends Job {
  delivered: number;
  crashes: number;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** A worker that takes longer than this to heed a cancellation is replaced. */
const PATIENCE_MS = 400;
const MOST_CRASHES = 2;

/**
 * One worker and the calls that it owes. When the worker is lost, another takes the calls up: the
 * engine is deterministic, so it skips the items already delivered and nothing is missed.
 */
export class Lane {
  #port: Port | undefined;
  #hasAnswered = false;
  #nextId = 0;
  readonly #pending = new Map<number, Pending>();
  readonly #cancelling = new Map<number, ReturnType<typeof setTimeout>>();

  constructor(private readonly spawn: () => Port) {}

  run(job: Job): Promise<unknown> {
    const id = this.#nextId++;
    const cancel = () => this.#cancel(id);
    return new Promise((resolve, reject) => {
      job.signal?.throwIfAborted();
      job.signal?.addEventListener("abort", cancel);
      const pending = { ...job, delivered: 0, crashes: 0, resolve, reject };
      this.#pending.set(id, pending);
      this.#send(id, pending);
    }).finally(() => job.signal?.removeEventListener("abort", cancel));
  }

  #send(id: number, { feature, name, args, delivered }: Pending) {
    if (!this.#port) {
      this.#port = this.spawn();
      this.#port.onmessage = ({ data }) => this.#receive(data);
      this.#port.onerror = ({ message }) => this.#crash(message);
    }
    this.#port.postMessage({ kind: "call", id, feature, name, args, skip: delivered });
  }

  #receive(reply: Reply) {
    this.#hasAnswered = true;
    switch (reply.kind) {
      case "started":
        return;
      case "items": {
        const pending = this.#pending.get(reply.id);
        if (pending) pending.delivered += reply.items.length;
        return pending?.onItems?.(reply.items);
      }
      case "done":
        return this.#take(reply.id)?.resolve(reply.value);
      case "failed":
        return this.#take(reply.id)?.reject(new Error(reply.message));
      case "crashed":
        return this.#crash(reply.message, [reply.id]);
      case "cancelled":
        clearTimeout(this.#cancelling.get(reply.id));
        return void this.#cancelling.delete(reply.id);
    }
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }

  #cancel(id: number) {
    const pending = this.#take(id);
    pending?.reject(pending.signal?.reason);
    if (!pending || !this.#port) return;
    this.#port.postMessage({ kind: "cancel", id });
    // A worker that has said nothing yet may only be starting up.
    const patience = this.#hasAnswered ? PATIENCE_MS : 5 * PATIENCE_MS;
    this.#cancelling.set(
      id,
      setTimeout(() => this.#restart(), patience),
    );
  }

  /** A call that keeps crashing fails, so that the others can go on. */
  #crash(message: string, suspects = [...this.#pending.keys()]) {
    for (const id of suspects) {
      const pending = this.#pending.get(id);
      if (pending && ++pending.crashes > MOST_CRASHES) this.#take(id)?.reject(new Error(message));
    }
    this.#restart();
  }

  #restart() {
    for (const timer of this.#cancelling.values()) clearTimeout(timer);
    this.#cancelling.clear();
    if (this.#port) {
      this.#port.onmessage = this.#port.onerror = null;
      this.#port.terminate();
    }
    this.#port = undefined;
    this.#hasAnswered = false;
    for (const [id, pending] of this.#pending) this.#send(id, pending);
  }
}
