// Lines of buildx's `rawjson` progress. A step's name stands for its digest.
export const at = (seconds) => new Date(seconds * 1000).toISOString();
export const event = (fields) => `${JSON.stringify(fields)}\n`;
export const vertex = (name, more) => event({ vertexes: [{ digest: name, name, ...more }] });
export const started = (name) => vertex(name, { started: at(0) });
export const ended = (name, more) => vertex(name, { started: at(0), completed: at(1), ...more });
export const printed = (name, text) =>
  event({ logs: [{ vertex: name, stream: 1, data: Buffer.from(text).toString("base64"), timestamp: at(0.5) }] });
