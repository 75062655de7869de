// Loaded with `node --import` before the action or the CLI. Each look at a disk adds a byte to the file LAB_SAMPLES.
// With LAB_UNWATCHED the first look fails, which is the watch's, so that the build runs as if that had not begun yet.
import { appendFileSync } from "node:fs";
import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";

const { statfs } = files;
let fails = Boolean(process.env.LAB_UNWATCHED);

files.statfs = async (path) => {
  if (fails) {
    fails = false;
    throw new Error("not watched");
  }
  if (process.env.LAB_SAMPLES) appendFileSync(process.env.LAB_SAMPLES, ".");
  return statfs(path);
};
syncBuiltinESMExports();
