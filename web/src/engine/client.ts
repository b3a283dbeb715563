import init from "#wasm";
import engineUrl from "#wasm/whydoku_bg.wasm?url";
import { type Job, Lane, type Port } from "./lane";
import { pageText } from "./pageText";
import type { Reply, Request } from "./protocol";
import { whileEngineIsAbsent } from "./puzzle";

type Args<Call> = Call extends (...args: infer List) => unknown ? List : never;
type Returned<Call> = Call extends (...args: never[]) => infer Value ? Awaited<Value> : never;
type Result<Call> =
  Returned<Call> extends Generator<unknown, infer Value, never> ? Value : Returned<Call>;
type Item<Call> =
  Returned<Call> extends Generator<infer Value, unknown, never> ? Exclude<Value, undefined> : never;

export interface CallOptions<Yielded> {
  /** Each lane has its own worker. The default, `quick`, is for calls of a few milliseconds. */
  lane?: string;
  signal?: AbortSignal;
  /** Receives, in batches, what a generator yields. */
  onItems?: (items: Yielded[]) => void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Fetched and compiled once for all workers; from bytes, as some hosts mislabel wasm files. */
function compile(): Promise<WebAssembly.Module> {
  compiled ??= fetch(engineUrl)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}

/** A variant's layout is needed as it is drawn, so this thread gets an engine of its own for that. */
let ownEngine: Promise<unknown> | undefined;
whileEngineIsAbsent(() => {
  ownEngine ??= compile()
    .then((module) => init({ module_or_path: module }))
    .then(
      () => whileEngineIsAbsent(() => {}),
      (error: unknown) =>
        whileEngineIsAbsent(() => {
          throw error;
        }),
    );
  throw ownEngine;
});

function spawn(): Port {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const fail = (message: string) => port.onerror?.(new ErrorEvent("error", { message }));
  const lock = `whydoku.worker.${crypto.getRandomValues(new Uint32Array(2))}`;
  const started = compile().then(
    (module) => worker.postMessage({ kind: "start", module, lock } satisfies Request),
    (error: unknown) => fail(String(error)),
  );
  const port: Port = {
    postMessage: (request) => void started.then(() => worker.postMessage(request)),
    terminate: () => worker.terminate(),
    onmessage: null,
    onerror: null,
  };
  worker.onmessage = (event: MessageEvent<Reply>) => {
    // A worker can die without a word. It holds a lock for life, so getting the lock is the news.
    if (event.data.kind === "started") {
      void navigator.locks?.request(lock, () => fail(pageText("engine").stopped));
    }
    port.onmessage?.(event);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || pageText("engine").notStarted);
  };
  return port;
}

const lanes = new Map<string, Lane>();

/**
 * The typed way to the functions in `src/<feature>/calls.ts`, which run in a worker:
 *
 * ```ts
 * import type * as calls from "./calls";
 * const call = connect<typeof calls>("play");
 * const hint = await call("hint", [position], { signal });
 * ```
 *
 * A call may be run again after a crash, so it must depend on its arguments alone.
 */
export function connect<Calls>(feature: string) {
  return <Name extends keyof Calls & string>(
    name: Name,
    args: Args<Calls[Name]>,
    { lane = "quick", ...options }: CallOptions<Item<Calls[Name]>> = {},
  ) => {
    const runner = lanes.get(lane) ?? new Lane(spawn);
    lanes.set(lane, runner);
    return runner.run({ feature, name, args, ...options } as Job) as Promise<Result<Calls[Name]>>;
  };
}
