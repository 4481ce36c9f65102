/**
 * Starts up to `ahead` pieces of work at once and yields their results in the order of `items`, whichever ends first.
 * That order is what makes output independent of the number of threads, and the cap is what keeps memory flat.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
  ahead: number,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // A failure is thrown when its turn comes; until then, or if the caller stops first, it is not an unhandled one.
    result.catch(() => {});
    started.push(result);
    if (started.length >= ahead) yield await (started.shift() as Promise<Result>);
  }
  for (const result of started) yield await result;
}
