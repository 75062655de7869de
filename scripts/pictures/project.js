// A small Node project, and a base image for it. The lab can pull none, so the base gets the running Node.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";

export const files = {
  Dockerfile: `FROM node-base AS test
WORKDIR /app
COPY package.json .
COPY src src
RUN node --test --test-reporter=spec src

FROM node-base
COPY --from=test /app /app
CMD ["node", "/app/src/price.js"]
`,
  "package.json": '{ "name": "shop", "type": "module" }\n',
  "src/price.js": "export const total = (cents, tax) => Math.round(cents * (1 + tax));\n",
  "src/price.test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "./price.js";

test("adds tax", () => assert.equal(total(1000, 0.2), 1200));
test("rounds to a cent", () => assert.equal(total(999, 0.2), 1199));
`,
};

export const breakTest = "sed -i s/round/floor/ src/price.js";

export async function buildBase(lab) {
  const base = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY root /\n` });
  const libraries = execFileSync("ldd", [process.execPath], { encoding: "utf8" }).match(/\/\S+/g);
  for (const path of libraries) cpSync(path, join(base, "root", path), { dereference: true });
  cpSync(process.execPath, join(base, "root/bin/node"));
  await lab.docker("build", "-t", "node-base", base);
}
