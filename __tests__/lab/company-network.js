// A registry with TLS and a token server, under a private authority, and proxies before them. All are inside the lab.
import { randomUUID, sign, X509Certificate } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { enginesFolder } from "./install.js";
import { until } from "./program.js";
import { serveRegistry } from "./registry.js";

/** The lab's bridge. Docker checks no certificate on a loopback address. */
export const ADDRESS = "172.30.1.1";
export const TOKEN_SERVER = "auth.corp.test:8443";
export const LOGIN = { username: "builder", password: "registry-password" };

/**
 * Serves the registry on port 443 as each of `names` and as `ADDRESS`. Its authority is in Docker's `certs.d` for those,
 * and nowhere for the token server, which gives everything to `LOGIN` and nothing to others.
 */
export async function serveSecureRegistry(lab, names) {
  const [tokenHost, tokenPort] = TOKEN_SERVER.split(":");
  const subjects = [...names, tokenHost].map((name) => `DNS:${name}`).join();
  const cwd = lab.project({ hosts: `127.0.0.1 localhost ${tokenHost}\n${ADDRESS} ${names.join(" ")}\n` });
  const newKey = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";
  await lab.sh(
    `${newKey} -subj /CN=authority -keyout ca.key -out ca.crt
    ${newKey} -subj /CN=server -keyout server.key -out server.crt -CA ca.crt -CAkey ca.key \\
      -addext basicConstraints=CA:FALSE -addext subjectAltName=${subjects},IP:${ADDRESS}
    # What follows changes /etc only inside the lab.
    changes=${lab.dir}/disk/etc
    mkdir -p $changes/upper $changes/work
    mount -t overlay -o lowerdir=/etc,upperdir=$changes/upper,workdir=$changes/work overlay /etc
    mkdir -p /etc/docker && mount -t tmpfs tmpfs /etc/docker
    cp --remove-destination hosts /etc/hosts
    for name in ${names.join(" ")} ${ADDRESS}; do install -D ca.crt /etc/docker/certs.d/$name/ca.crt; done`,
    { cwd },
  );
  const [certificate, key] = [join(cwd, "server.crt"), join(cwd, "server.key")];
  const token = { realm: `https://${TOKEN_SERVER}/token`, service: "lab", issuer: "lab" };
  const auth = { token: { ...token, rootcertbundle: join(cwd, "ca.crt") } };
  await Promise.all([
    lab.listen(tokenServer(readFileSync(certificate), readFileSync(key)), Number(tokenPort)),
    serveRegistry(lab, { net: "tcp", addr: `${ADDRESS}:443`, tls: { certificate, key } }, lab.project(), { auth }),
  ]);
}

function tokenServer(cert, key) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const header = encode({ typ: "JWT", alg: "ES256", x5c: [new X509Certificate(cert).raw.toString("base64")] });
  return createServer({ cert, key }, async (request, response) => {
    const query = new URLSearchParams((await text(request)) || request.url.split("?")[1]);
    const login =
      request.headers.authorization?.split(" ")[1] ?? btoa(`${query.get("username")}:${query.get("password")}`);
    if (login !== btoa(`${LOGIN.username}:${LOGIN.password}`)) return response.writeHead(401).end();
    const scopes = query.getAll("scope").flatMap((scope) => scope.split(" "));
    const access = scopes
      .map((scope) => scope.split(":"))
      .map(([type, name, actions = ""]) => ({ type, name, actions: actions.split(",") }));
    const now = Math.floor(Date.now() / 1000);
    const claims = { iss: "lab", aud: "lab", sub: LOGIN.username, nbf: now, exp: now + 300, jti: randomUUID(), access };
    const signed = `${header}.${encode(claims)}`;
    const token = `${signed}.${sign("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }).toString("base64url")}`;
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ token, access_token: token }));
  });
}

/** Tinyproxy, which opens tunnels only to the two ports with TLS. `takeRequests` gives the lines since its last call. */
export async function serveProxy(lab, port, login) {
  const settings = [`Port ${port}`, "Listen 127.0.0.1", "ConnectPort 443", "ConnectPort 8443", 'LogFile "log"'];
  const cwd = lab.project({ settings: `${[...settings, login ? `BasicAuth ${login}` : ""].join("\n")}\n` });
  lab.spawn([join(enginesFolder, "proxy/usr/bin/tinyproxy"), "-d", "-c", "settings"], { cwd });
  const log = () => (existsSync(join(cwd, "log")) ? readFileSync(join(cwd, "log"), "utf8") : "");
  await until(() => log().includes("Accepting connections"), "the proxy");
  let taken = 0;
  return {
    takeRequests() {
      const all = Array.from(log().matchAll(/Request \(file descriptor \d+\): (\S+ \S+)/g), ([, line]) => line);
      const fresh = all.slice(taken);
      taken = all.length;
      return fresh;
    },
  };
}
