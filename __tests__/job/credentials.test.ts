import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitPair } from "../../src/core/attributes.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { redactMetadata, redactMetadataFile } from "../../src/core/redaction/redact-metadata.ts";
import { withCredentialsInVariables } from "../../src/request/hand-over.ts";
import { secretsInOptions, secretsOf } from "../../src/request/secrets.ts";

const pairs = (texts) => texts.map(splitPair).map(([name, value]) => ({ name, value }));
const requestOf = (flags, env = {}) => ({ context: ".", flags: pairs(flags), env, stdinFile: null });
const hiddenBy = (...flags) => createRedactor(secretsOf(requestOf(flags)));

test.each([
  ["build-arg=NPM_TOKEN=swordfish", "swordfish"],
  ["build-arg=PGPASSWORD=123456", "123456"],
  ["build-arg=npmAuthToken=swordfish", "swordfish"],
  ["build-arg=SECRET_KEY_BASE=swordfish", "swordfish"],
  ["build-arg=MYSQL_PWD=swordfish", "swordfish"],
  ["build-arg=STRIPE_KEY=a1b2c3d4e5", "a1b2c3d4e5"],
  ["build-arg=AUTH=Bearer a1b2c3d4e5", "a1b2c3d4e5"],
  ["build-arg=A=x ghp_abcdef y", "ghp_abcdef"],
  ["build-arg=GPG_KEY=-----BEGIN PGP PRIVATE KEY BLOCK-----\nlQOYBF", "lQOYBF"],
  ["build-arg=INDEX=https://me:s3cr3t-pw@host/simple", "s3cr3t-pw"],
  ["build-arg=DB=Server=db;Password=swordfish;", "swordfish"],
  ["build-arg=OPTS=-Xmx1g -Drepo.password=swordfish", "swordfish"],
  ["build-context=src=https://host/a.tar?v=1&sig=a1b2c3d4e5", "a1b2c3d4e5"],
  ["cache-to=type=gha,token=swordfish,mode=max", "swordfish"],
  ["cache-from=type=s3,secret_access_key=wJalr/K7MDENG", "wJalr/K7MDENG"],
])("of %j, %j is hidden", (flag, value) => {
  expect(hiddenBy(flag)(`<${value}>`)).toBe("<***>");
});

test.each([
  "GPG_KEY=A035C8C19219BA821ECEA86B64E628F8D684696D",
  "CACHE_KEY=main",
  "CACHE_KEY=3f2a1c9d0e",
  "SORT_KEY=created-at",
  "AUTH=true",
  "AUTH=keycloak",
  "AUTH_URL=https://login.example.com/oauth2",
  "USE_TOKEN=disabled",
  "TOKENIZERS_VERSION=0.19.1",
  "TOKENIZER=sentencepiece",
  "MAX_TOKENS=100000",
  "PASSENGER=enterprise",
  "SECRET_NAME=production",
  "GOOGLE_APPLICATION_CREDENTIALS=/run/secrets/gcp.json",
  "POSTGRES_PASSWORD=postgres",
  "DB_PASSWORD=secret",
  "NPM_TOKEN=abc",
  "REPO=ssh://git@host/a.git",
  "BASE=docker-image://alpine:3.19@sha256:0123456789abcdef",
])("the build argument %j hides nothing", (arg) => {
  expect(hiddenBy(`build-arg=${arg}`).needles).toEqual([]);
});

test("nor does one whose value is in a tag, or an option of a target that is named like a credential", () => {
  expect(hiddenBy("build-arg=BUILD_TOKEN=3f2a1c9d", "tag=app:3f2a1c9d").needles).toEqual([]);
  const options = ["set=token.target=release", "set=a.secrets=id=b,env=NPM_TOKEN", "set=*.args.TOKEN=swordfish"];
  expect(secretsInOptions(pairs(options))).toEqual(["swordfish"]);
});

test("the login in a URL is hidden, whoever printed it", () => {
  const kept = 'ssh://git@host docker-image://a:1@sha256:00 https://me:$TOKEN@host ["https://host","me@host"]';
  expect(createRedactor([])(`http://me:pw@proxy:3128 redis://:pw@db ${kept}`)).toBe(
    `http://***@proxy:3128 redis://***@db ${kept}`,
  );
});

describe("base64", () => {
  const text = (minLength, maxLength) => fc.string({ minLength, maxLength, size: "max" });
  const secrets = fc
    .uint8Array({ minLength: 9, maxLength: 200, size: "max" })
    .map((bytes) => Array.from(bytes, (byte, at) => String.fromCharCode(63 + ((byte + at) % 64))).join(""));

  test("leaves at most three characters of a secret at each end, at any position and however it is wrapped", () => {
    const shapes = [fc.constantFrom("base64", "base64url"), fc.constantFrom(60, 64, 76, 9999)];
    fc.assert(
      fc.property(secrets, text(0, 90), text(0, 90), ...shapes, (secret, before, after, alphabet, width) => {
        fc.pre(secret === secret.trim());
        const plain = Buffer.from(before + secret + after).toString(alphabet);
        const encoded = plain.padEnd(Math.ceil(plain.length / 4) * 4, "=");
        const redact = createRedactor([secret]);
        const lines = encoded.match(new RegExp(`.{1,${width}}`, "g")).map((line) => redact(`#5 0.1 ${line}`).slice(7));
        const hidden = encoded.length - lines.join("").replaceAll("***", "").length;
        // One more at each end is shared with a neighbour.
        expect(hidden).toBeGreaterThanOrEqual(Math.floor((secret.length * 4) / 3) - 1 - (width > 76 ? 0 : 6));
        expect(lines.join("")).toContain(encoded.slice(0, Math.floor((before.length * 4) / 3)));
      }),
      { seed: 6, numRuns: 400 },
    );
  });

  test("of other texts stays, as do digests", () => {
    const other = Buffer.from("some other text ".repeat(40)).toString("base64").replace(/.{76}/g, "$&\n");
    const log = `${other}\n#7 writing image sha256:${"0123456789abcdef".repeat(4)} done\n`;
    expect(createRedactor(["hunter2-0123456789", "abcde"])(log.replaceAll("abcde", "edcba"))).not.toContain("***");
  });
});

test("a short secret breaks no digest in the metadata, and no name in its file", () => {
  const metadata = { "containerimage.digest": `sha256:${"1234".repeat(16)}`, "image.name": "app:1234", x: "1234" };
  const redact = createRedactor(["1234"]);
  expect(redactMetadata(metadata, redact)).toEqual({ ...metadata, "image.name": "app:***", x: "***" });
  expect(JSON.parse(redactMetadataFile(JSON.stringify(metadata), redact))).toEqual({ ...metadata, x: "***" });
});

describe("on the way to Docker", () => {
  test("credentials move into variables", () => {
    const gha = ["cache-from=type=gha,token=jwt", "cache-to=type=gha,token=jwt,mode=max"];
    const given = requestOf(["build-arg=MY_TOKEN=old", "build-arg=MY_TOKEN=new", "build-arg=A=b", ...gha]);
    const flags = ["build-arg=MY_TOKEN", "build-arg=MY_TOKEN", "build-arg=A=b"];
    expect(withCredentialsInVariables(given)).toEqual(
      requestOf([...flags, "cache-from=type=gha", "cache-to=type=gha,mode=max"], {
        MY_TOKEN: "new",
        ACTIONS_RUNTIME_TOKEN: "jwt",
      }),
    );
  });

  test("so does a secret's value under an ordinary name", () => {
    const moved = withCredentialsInVariables(requestOf(["build-arg=LICENCE=abc", "secret=id=a,env=A"], { A: "abc\n" }));
    expect(moved).toEqual(requestOf(["build-arg=LICENCE", "secret=id=a,env=A"], { A: "abc\n", LICENCE: "abc" }));
  });

  test.each([
    [["build-arg=HTTPS_PROXY=http://me:pw@proxy"]],
    [["build-arg=AWS_SECRET_ACCESS_KEY=swordfish"]],
    [["build-arg=MY_TOKEN=swordfish", "secret=id=a,env=MY_TOKEN"]],
    [["cache-from=type=gha,token=one", "cache-to=type=gha,token=another"]],
  ])("%j stay, since a variable would change the build", (flags) => {
    expect(withCredentialsInVariables(requestOf(flags))).toEqual(requestOf(flags));
  });
});
