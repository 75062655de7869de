import { createServer, ServerResponse, request as send } from "node:http";
import { connect } from "node:net";

const LIFETIME = { times: Number.POSITIVE_INFINITY, seconds: Number.POSITIVE_INFINITY, skip: 0 };

function forward(request, response, socketPath) {
  const { method, url: path } = request;
  // Told to close, the daemon can do so while we still write, and the error would take its answer along.
  const headers = { ...request.headers, connection: "keep-alive" };
  const upstream = send({ socketPath, method, path, headers, agent: false }, (answer) => {
    response.writeHead(answer.statusCode, answer.headers).flushHeaders();
    answer.on("error", () => response.destroy()).pipe(response);
  });
  upstream.on("error", () => response.destroy());
  response.on("close", () => upstream.destroy());
  request.pipe(upstream);
}

/** BuildKit sessions and `docker exec` take the connection over, and may close one direction first. */
function tunnel(request, socket, head, socketPath) {
  const upstream = connect({ path: socketPath, allowHalfOpen: true });
  const headers = request.rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `)).join("");
  upstream.write(`${request.method} ${request.url} HTTP/1.1\r\n${headers}\r\n`);
  upstream.write(head);
  upstream.on("error", () => socket.destroy());
  socket.on("close", () => upstream.destroy());
  socket.pipe(upstream).pipe(socket);
}

/**
 * An HTTP proxy to a Unix socket. A rule applies to requests whose "METHOD /path" matches, after letting `skip` pass,
 * `times` times or for `seconds` from the first one. Its `answer(request, response, pass)` stands in for the upstream.
 */
export function createProxy(lab, socketPath) {
  const requests = [];
  const rules = new Set();
  const sockets = new Set();

  function ruleFor(request) {
    const line = `${request.method} ${request.url.replace(/^\/v1\.\d+/, "")}`;
    const rule = [...rules].find((rule) => {
      if (!rule.match.test(line) || rule.unless?.(request) || rule.skip-- > 0) return false;
      rule.ends ??= Date.now() + rule.seconds * 1000;
      return Date.now() < rule.ends && rule.times-- > 0;
    });
    requests.push({ line, faulted: rule !== undefined, time: Date.now() });
    return rule;
  }

  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
    const rule = ruleFor(request);
    if (rule) rule.answer(request, response, () => forward(request, response, socketPath));
    else forward(request, response, socketPath);
  });
  server.on("upgrade", (request, socket, head) => {
    const rule = ruleFor(request);
    if (!rule) return tunnel(request, socket, head, socketPath);
    const response = new ServerResponse(request);
    response.assignSocket(socket);
    rule.answer(
      request,
      response.on("finish", () => socket.end()),
    );
  });
  server.on("connection", (socket) => {
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
  });
  lab.onStop(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });

  const heal = () => rules.clear();
  lab.proxies.push({ heal });

  return {
    server,
    requests,
    addRule: (match, answer, lifetime) => void rules.add({ ...LIFETIME, ...lifetime, match, answer }),
    heal,
  };
}

/** Reads the whole request, then answers with JSON. */
export function answerWith(status, body, headers) {
  return (request, response) => {
    const answer = () =>
      response.writeHead(status, { "Content-Type": "application/json", ...headers }).end(body && JSON.stringify(body));
    if (request.upgrade) answer();
    else request.on("end", answer).resume();
  };
}
