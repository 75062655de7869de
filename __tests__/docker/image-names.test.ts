import { expect, test } from "vitest";
import { isNamed } from "../../src/docker/images.ts";
import { otherPlatforms } from "../../src/doctor/store-findings.ts";

const pulled = { id: "sha256:a", tags: ["node:22", "node:latest"], repoDigests: ["node@sha256:1"] };
const local = { id: "sha256:b", tags: ["node:22", "node:latest"], repoDigests: ["mirror.example/node@sha256:1"] };

test.each([
  [pulled, "docker.io/library/node:22", true],
  [pulled, "docker.io/library/node:20@sha256:1", true],
  [pulled, "sha256:a", true],
  [pulled, "docker.io/library/node:22@sha256:2", false],
  [local, "docker.io/library/node:22@sha256:2", true],
  [local, "docker.io/library/node@sha256:2", false],
])("%#: a tag never stands for a base with another digest", (image, base, expected) => {
  expect(isNamed(image, base)).toBe(expected);
});

test("a base that the cache holds for two platforms is not wholly checked", () => {
  const layer = (id, parents, name) => ({ id, parents, description: `pulled from ${name}` });
  const [go, node] = ["go:1@sha256:1", "node:22@sha256:2"];
  const records = [layer("a", [], go), layer("b", ["a"], go), layer("amd", [], node), layer("arm", [], node)];
  expect(otherPlatforms({ records }).map(({ id }) => id)).toEqual([node]);
});
