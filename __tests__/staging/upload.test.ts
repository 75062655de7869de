import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { codeOf } from "../../src/core/failure.ts";
import { uploadImage } from "../../src/docker/registry/upload.ts";
import { refusalOfPush } from "../../src/push/upload.ts";

const folder = mkdtempSync(join(tmpdir(), "layout-"));
afterAll(() => rmSync(folder, { recursive: true }));
const descriptor = { digest: "sha256:m", mediaType: "application/vnd.oci.image.manifest.v1+json" };
const image = {
  descriptor,
  bytes: Buffer.from("{}"),
  blobs: [{ digest: "sha256:b", size: 4 }],
  children: [],
  openBlob: () => Readable.from(["blob"]),
};

/** `answer` gives `[status, headers, body]` for a request's line, or null for silence. */
async function serve(answer) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const line = `${request.method} ${request.url}`;
    seen.push({ line, login: request.headers.authorization, body: String(await buffer(request)) });
    const given = answer(line, request);
    if (given) response.writeHead(given[0], given[1]).end(given[2]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${server.address().port}`, seen };
}

const CHALLENGE = [401, { "www-authenticate": "Basic" }];

/** Pushes to a registry that asks for a login, and that gives the first fitting of these `answers` before its usual ones. */
async function push(answers, stallSeconds = null) {
  const all = Object.entries({ ...answers, "^HEAD": [404], "^POST": [202, { location: "/up?s=1" }], "^PUT": [201] });
  const { host, seen } = await serve((line, { headers }) =>
    headers.authorization ? all.find(([pattern]) => new RegExp(pattern).test(line))[1] : CHALLENGE,
  );
  writeFileSync(join(folder, "config.json"), JSON.stringify({ auths: { [host]: { auth: btoa("user:password") } } }));
  vi.stubEnv("DOCKER_CONFIG", folder);
  const connection = { docker: {}, signal: new AbortController().signal };
  const failure = await uploadImage(connection, image, `${host}/app`, { insecure: true, stallSeconds })
    .then((tag) => tag("1"))
    .then(
      () => null,
      (error) => refusalOfPush("app", error).failure,
    );
  return { failure, seen };
}

test("a registry that refuses to say whether it has a blob still gets it", async () => {
  const { failure, seen } = await push({ "HEAD .*blobs": CHALLENGE });
  expect(failure).toBeNull();
  expect(seen).toContainEqual({ line: "PUT /up?s=1&digest=sha256%3Ab", login: expect.any(String), body: "blob" });
});

test("an upload that goes to another host takes no login there", async () => {
  const storage = await serve(() => [201]);
  expect((await push({ POST: [202, { location: `http://${storage.host}/up` }] })).failure).toBeNull();
  expect(storage.seen).toEqual([{ line: "PUT /up?digest=sha256%3Ab", login: undefined, body: "blob" }]);
});

test("an immutable tag is no failure if it has this very image", async () => {
  const having = (digest) => ({
    "PUT .*manifests/1": [412],
    "HEAD .*manifests/1": [200, { "docker-content-digest": digest }],
  });
  expect((await push(having(descriptor.digest))).failure).toBeNull();
  expect((await push(having("sha256:other"))).failure.hint).toContain("immutable tag");
});

test.each([
  ["POST", 404, "registry/not-found"],
  ["POST", 403, "registry/denied"],
  ["POST", 429, "registry/rate-limited"],
  ["PUT /up", 404, "registry/unavailable"],
  ["PUT /up", 408, "registry/unavailable"],
  ["PUT /up", 502, "registry/unavailable"],
  ["PUT .*manifests", 404, "registry/unavailable"],
  ["PUT .*manifests", 400, "registry/denied"],
])("%s answered with %i is %s", async (request, status, code) =>
  expect(codeOf((await push({ [request]: [status] })).failure)).toBe(code),
);

test("an upload that stands still ends at stall-timeout", async () => {
  const { failure } = await push({ "PUT /up": null }, 0.1);
  expect([codeOf(failure), failure.message]).toEqual(["registry/unavailable", expect.stringContaining("within 0.1 s")]);
});

test.each([
  [403, "DENIED", "permission_denied: write_package", "registry/denied", "packages: write"],
  [403, "DENIED", "You have exceeded a secondary rate limit", "registry/rate-limited", "wait"],
  [400, "MANIFEST_BLOB_UNKNOWN", "blob unknown to registry", "registry/unavailable", "just sent"],
])("a %i that says %s, %s is named by those words", async (status, code, message, expected, hint) => {
  const { failure } = await push({ "PUT .*manifests": [status, {}, JSON.stringify({ errors: [{ code, message }] })] });
  expect([codeOf(failure), failure.message, failure.hint]).toEqual([
    expected,
    ...[message, hint].map((text) => expect.stringContaining(text)),
  ]);
});
