/** The requests of one batch, each with its target. */
type Batch<Key, Request> = ReadonlyMap<Key, Request>;

/**
 * Lets each target's `work` ask for builds as if it were alone, and answers all that wait with one `runBatch`.
 * An error is thrown once the others have had their answers, which may tell of pushes.
 * Only one piece of work runs at a time, because each may write to the log.
 */
export async function batchBuilds<Key, Request, Answer>(
  keys: readonly Key[],
  work: (key: Key, build: (request: Request) => Promise<Answer>) => Promise<void>,
  runBatch: (batch: Batch<Key, Request>) => Promise<(key: Key) => Answer>,
): Promise<void> {
  let waiting = new Map<Key, { request: Request; resume(answer: Answer): void }>();
  let paused = { resolve: () => {}, reject: (_error: unknown) => {} };
  const untilPaused = (start: () => void) =>
    new Promise<void>((resolve, reject) => {
      paused = { resolve, reject };
      start();
    });

  for (const key of keys) {
    const build = (request: Request) =>
      new Promise<Answer>((resume) => {
        waiting.set(key, { request, resume });
        paused.resolve();
      });
    await untilPaused(() =>
      work(key, build).then(
        () => paused.resolve(),
        (error) => paused.reject(error),
      ),
    );
  }
  while (waiting.size > 0) {
    const batch = waiting;
    waiting = new Map();
    const answerFor = await runBatch(new Map(Array.from(batch, ([key, { request }]) => [key, request])));
    const errors: unknown[] = [];
    for (const [key, { resume }] of batch)
      await untilPaused(() => resume(answerFor(key))).catch((error: unknown) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }
}
