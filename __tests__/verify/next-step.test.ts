import { expect, test } from "vitest";
import { nextStep } from "../../src/push/next-step.ts";

const live = (digest) => [
  { state: "verified", digest },
  { is: "live", image: { digest } },
];
const dropped = (digest) => [{ state: "failed", digest }, { is: "missing" }];
const unsent = [{}, { is: "missing" }];
const moved = [{ movedTo: "theirs" }, { is: "moved", digest: "theirs" }];
const unseen = (push) => [push, { is: "unknown" }];
const first = { digests: ["d1"] };
const both = { digests: ["d1", "d2"] };

/** Each tag is what is known of its push, and the registry's answer. They are named 0, 1 and so on. */
function decide(tags, pushing, flags = []) {
  const answers = new Map(
    tags.map(([push, answer], index) => [
      { kind: "push", name: `app:${index}`, state: "pending", digest: null, ...push },
      answer,
    ]),
  );
  const step = nextStep({ request: { flags }, status: "pending", deliveries: [...answers.keys()], pushing }, answers);
  return step.is === "copy" ? `copy ${step.image.digest} to ${step.to.map(({ name }) => name)}` : step.is;
}

test.each([
  ["every tag has arrived", [live("d1"), live("d1")], first, "done"],
  ["the rest is another job's", [live("d1"), moved], first, "done"],
  ["the push stopped halfway", [live("d1"), unsent, moved, dropped("d1")], first, "copy d1 to app:1,app:3"],
  ["the tags differ", [live("d1"), live("d2")], both, "copy d2 to app:0"],
  ["a later build's push never arrived", [live("d1"), unsent], both, "copy d1 to app:1"],
  ["a later build's push may yet show", [live("d1"), dropped("d2")], both, "build"],
  ["nothing has arrived", [unsent, unsent], first, "build"],
  ["a damaged engine pushed it", [live("d1"), unsent], { ...first, metDamage: true }, "build"],
  ["a pushed tag cannot be seen", [unseen({ state: "unverified", digest: "d1" }), unsent], first, "hold"],
  ["a refused tag cannot be seen", [unseen({})], first, "hold"],
  ["a tag that was seen before the build cannot be seen now", [unseen({ before: "old" })], undefined, "hold"],
  ["a first push goes where nothing was ever seen", [unseen({})], undefined, "build"],
  ["a push by digest moves no tag", [unseen({ byDigest: true })], first, "build"],
])("%s", (_, tags, pushing, expected) => {
  expect(decide(tags, pushing)).toBe(expected);
});

test("without the cache, an image that is also written to a file is built again for both", () => {
  const flags = [{ name: "no-cache" }, { name: "output", value: "type=oci,dest=app.tar" }];
  expect(decide([live("d1"), unsent], first, flags)).toBe("build");
});
