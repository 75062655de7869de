import { expect, test } from "vitest";
import { attributesOf } from "../../src/core/attributes.ts";
import { flagValues } from "../../src/request/request.ts";
import { platformToTest } from "../../src/staging/platform.ts";
import { hasImage, refuseUnstageable, stagingRequest } from "../../src/staging/staging-request.ts";

const requestOf = (text) => ({
  context: ".",
  env: {},
  stdinFile: null,
  flags: text
    .split(" ")
    .filter(Boolean)
    .map((flag) => /^([^=]+)(?:=(.*))?/.exec(flag))
    .map(([, name, value]) => ({ name, value })),
});

test.each([
  [["linux/arm64", "linux/amd64"], "linux/amd64", "linux/amd64"],
  [["linux/amd64/v3", "linux/amd64"], "linux/amd64", "linux/amd64"],
  [["linux/amd64/v3", "linux/amd64/v2"], "linux/amd64", "linux/amd64/v2"],
  [["linux/arm/v7", "Linux/arm64/v8"], "linux/arm64", "Linux/arm64/v8"],
  [["local"], "linux/arm64", "local"],
  [["x86_64"], "linux/amd64", "x86_64"],
])("of %j on %s, %s is tested", (built, own, tested) => expect(platformToTest(built, own)).toBe(tested));

test.each([
  [["linux/arm64"], "linux/arm"],
  [["windows/amd64", "linux/386"], "linux/amd64"],
])("none of %j fits %s", (built, own) => expect(() => platformToTest(built, own)).toThrow("test cannot run"));

test.each([
  ["", true],
  ["load", true],
  ["output=type=oci,dest=a.tar", true],
  ["output=out push tag=a", true],
  ["output=out", false],
  ["output=type=cacheonly", false],
  ["call=check load", false],
])("with %j, having an image is %s", (flags, expected) =>
  expect(hasImage({ request: requestOf(flags) })).toBe(expected),
);

test.each([
  ["output=type=registry,name=a output=type=registry,name=b,compression=zstd", "in different forms"],
  ["output=type=docker,context=other", "another Docker context"],
  ["output=type=image,name=a,push=true,push-by-digest=true", "push-by-digest"],
  ["push", "needs a tag"],
])("%s is refused", (flags, message) => expect(() => refuseUnstageable(requestOf(flags), true)).toThrow(message));

test("the export keeps what the image is like, and has nothing that pushes or names it in the daemon", () => {
  const request = requestOf(
    "tag=a tag=b load output=type=image,push=true,compression=zstd output=type=oci,dest=a.tar,push=true output=out sbom=true",
  );
  const outputsWith = (layout) => {
    const staged = { name: "temporary", alias: "", layout };
    const staging = stagingRequest(request, staged, true);
    expect([...new Set(staging.flags.map(({ name }) => name))]).toEqual(["sbom", "output"]);
    return flagValues(staging, "output").map((value) => Object.fromEntries(attributesOf(value)));
  };
  const files = [
    { type: "oci", dest: "a.tar", name: "a,b" },
    { type: "local", dest: "out" },
  ];
  expect(outputsWith(null)).toEqual([...files, { type: "image", name: "temporary", compression: "zstd" }]);
  expect(outputsWith("/layout")).toEqual([
    ...files,
    { type: "oci", dest: "/layout", tar: "false", name: "a,b", "attestation-inline": "true", compression: "zstd" },
  ]);
});
