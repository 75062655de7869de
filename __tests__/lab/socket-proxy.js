import { once } from "node:events";
import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { engineSocket } from "./daemon.js";
import { answerWith, createProxy } from "./proxy.js";

/** Steps in between the daemon and every client of the lab, until the lab stops. */
export async function proxySocket(lab) {
  const { server, requests, addRule, heal } = createProxy(lab, engineSocket(lab));
  const socket = join(lab.project(), "proxy.sock");
  await once(server.listen(socket), "listening");
  symlinkSync(socket, `${socket}.link`);
  renameSync(`${socket}.link`, join(lab.dir, "docker.sock"));

  return {
    requests,
    heal,
    dropLoads: (lifetime) => addRule(/^POST \/images\/load/, answerWith(200), lifetime),
    refuse: (match, { status = 403, message = "authorization denied by plugin lab", ...lifetime } = {}) =>
      addRule(match, answerWith(status, { message }), lifetime),
    before: (match, act, lifetime) => addRule(match, (_request, _response, pass) => act().then(pass), lifetime),
    hang: (match, lifetime) => addRule(match, () => {}, lifetime),
  };
}
