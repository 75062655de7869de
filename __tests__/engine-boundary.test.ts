import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { parseBuilder } from "../src/docker/builder/builder.ts";
import { featuresOf } from "../src/docker/builder/drivers.ts";
import { classic } from "../src/docker/store/classic.ts";
import { containerd } from "../src/docker/store/containerd.ts";
import { podman } from "../src/docker/store/podman.ts";
import { storeShownBy } from "../src/docker/store/stores.ts";

const source = join(import.meta.dirname, "../src");
const lines = readdirSync(source, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    readFileSync(join(source, file), "utf8")
      .split("\n")
      .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line))
      .map((line) => ({ file: file.replaceAll(sep, "/"), line })),
  );
const filesWith = (pattern: RegExp) => [
  ...new Set(lines.flatMap(({ file, line }) => (pattern.test(line) ? file : []))),
];

test.each([
  [
    "compares a driver's name",
    /[dD]river\b[^;&|]{0,14}([!=]==|\.(startsWith|includes|match)\()|[!=]== [\w.?]*[dD]river\b/,
  ],
  ["names a driver or a store", /"(docker-container|kubernetes|overlay2|containerd|podman)"|usesContainerd|isPodman/],
  ["reads the signs of a store", /\bDriverStatus\b/],
  ["imports one driver or store", /docker\/(builder\/drivers\/|store\/(?!stores|image-store))/],
])("nothing outside docker/ %s", (_, pattern) => {
  expect(filesWith(pattern).filter((file) => !file.startsWith("docker/"))).toEqual([]);
});

test("only repair applies a plan", () => {
  expect(filesWith(/^import \{.*\/apply\.ts"/)).toEqual(["health/repair.ts"]);
});

test("apply neither scans nor plans", () => {
  const users = filesWith(/\/(plan\/(?!actions)|scan\/|probe\/|record-tree)/);
  expect(users.filter((file) => file.startsWith("health/apply/"))).toEqual([]);
});

test.each([
  ["docker", true, true, false],
  ["docker-container", false, true, false],
  ["remote", false, false, true],
  ["kubernetes", false, false, true],
  ["cloud", false, false, true],
  ["constructor", false, false, true],
])("the name %s alone gives a driver's features", (driver, buildsInDaemon, needsDaemon, isShared) => {
  expect(featuresOf({ driver })).toMatchObject({ buildsInDaemon, needsDaemon, isShared });
  expect(parseBuilder(`Name: b\nDriver: ${driver}\n\nNodes:\nName: b0\n`)).toMatchObject(featuresOf({ driver }));
});

test("a builder with several nodes is shared", () => {
  const builder = parseBuilder("Name: b\nDriver: docker-container\n\nNodes:\nName: b0\n\nName: b1\n");
  expect(builder).toMatchObject({ isShared: true, containerNames: ["buildx_buildkit_b0", "buildx_buildkit_b1"] });
});

test("only the daemon's own builder keeps its cache in the image store", () => {
  const label = " org.mobyproject.buildkit.worker.containerd.namespace: moby\n";
  expect(parseBuilder("Driver: docker\n").cacheStore).toBe(classic);
  expect(parseBuilder(`Driver: docker\n${label}`).cacheStore).toBe(containerd);
  expect(parseBuilder(`Driver: remote\n${label}`).cacheStore).toBeNull();
});

test.each([
  [{ info: { DriverStatus: [["Backing Filesystem", "extfs"]] }, versions: "Docker version 28.5.2" }, classic],
  [{ info: { DriverStatus: [["driver-type", "io.containerd.snapshotter.v1"]] } }, containerd],
  [{ versions: "podman version 5.4.2" }, podman],
  [{ info: { DriverStatus: null }, versions: "Docker version 28.5.2\nServer: linux\n Podman Engine:\n" }, podman],
])("the store that %j shows", (signs, store) => {
  expect(storeShownBy(signs)).toBe(store);
});
