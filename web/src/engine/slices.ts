/** Work of the engine's that reports all that it knows after each slice. */
interface Sliced<Report> {
  advance(): Report;
  free(): void;
}

/** Each report that differs from the one before, and between them chances to pause. */
export function* reportsOf<Report extends { done: boolean }, Item>(
  stream: Sliced<Report>,
  itemOf: (report: Report) => Item,
): Generator<Item | undefined> {
  try {
    for (let [known, isDone] = ["", false]; !isDone; ) {
      const report = stream.advance();
      const item = itemOf(report);
      const text = JSON.stringify(item);
      yield text === known ? undefined : item;
      [known, isDone] = [text, report.done];
    }
  } finally {
    stream.free();
  }
}
