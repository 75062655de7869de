/** Runs tasks in the order given, at most `width` at a time. */
export function createQueue(width: number) {
  const waiting: (() => void)[] = [];
  let free = width;
  return async <T>(task: () => Promise<T>): Promise<T> => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
