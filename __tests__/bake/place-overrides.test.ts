import { expect, test } from "vitest";
import { placeOverrides } from "../../src/bake/place-overrides.ts";

test("when one target's folder moves, another's address with a login stays off the command line", () => {
  const builds = (folder) =>
    new Map(
      Object.entries({ app: folder, docs: "https://bot:hunter22@git.example/docs.git" }).map(([name, context]) => [
        name,
        { context, flags: [], env: {}, stdinFile: null },
      ]),
    );
  const values = placeOverrides({ remotes: [] }, builds("/src/app"), builds("/links/app")).map(({ value }) => value);
  expect(values).toContain("app.context=/links/app");
  expect(values.join()).not.toContain("hunter22");
});
