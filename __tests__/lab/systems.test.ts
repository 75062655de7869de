import { expect, test } from "vitest";
import { filesLeftOutOn } from "./systems.js";

test.each([
  ["diagnose/causes", []],
  ["install", ["win32"]],
  // Only its helper starts a shell.
  ["changes/failures", ["win32"]],
  ["debug/files", ["darwin", "win32"]],
])("%s is left out on %j", (name, platforms) => {
  const isLeftOut = (platform) => filesLeftOutOn(platform).includes(`__tests__/${name}.test.ts`);
  expect(["linux", "darwin", "win32"].filter(isLeftOut)).toEqual(platforms);
});
