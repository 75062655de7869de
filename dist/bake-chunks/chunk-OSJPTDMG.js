// src/docker/queue.ts
function createQueue(width) {
  const waiting = [];
  let free = width;
  return async (task) => {
    if (free > 0) free--;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}

export {
  createQueue
};
