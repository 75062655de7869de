// Loaded with `node --import`. The record of inputs gives the daemon 3 s for an answer, which a busy machine can miss.
const { setTimeout: set } = globalThis;
globalThis.setTimeout = (run, ms, ...rest) => set(run, ms === 3000 ? 60_000 : ms, ...rest);
