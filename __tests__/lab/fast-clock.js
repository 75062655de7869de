// Loaded with `node --import` before the action or the CLI, whose pauses then take a fiftieth of their time.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

const sleep = timers.setTimeout;
timers.setTimeout = (ms, ...rest) => sleep(ms / 50, ...rest);
syncBuiltinESMExports();
