// BuildKit's plain progress shows one step at a time, and holds the others back for up to 10 s. Its events come at once.
import { StringDecoder } from "node:string_decoder";
import type { ChunkFilter, Redactor } from "../core/redaction/redact.ts";
import { followLines } from "./lines.ts";

interface Vertex {
  digest: string;
  name?: string;
  started?: string;
  completed?: string;
  cached?: boolean;
  error?: string;
  /** The vertices of a group, as of a `COPY --link`, are one step. A weak one alone does not show it. */
  progressGroup?: { id: string; name: string; weak?: boolean };
}

interface Transfer extends Pick<Vertex, "started" | "completed"> {
  vertex: string;
  id: string;
  current: number;
  total?: number;
  timestamp: string;
}

interface Event {
  vertexes?: Vertex[];
  statuses?: Transfer[];
  logs?: { vertex: string; data: string | null; timestamp: string }[];
}

const EVENT = /^\{(?:\}$|\s*"(?:vertexes|statuses|logs|warnings)": ?\[)/;
const UNITS = ["B", "kB", "MB", "GB", "TB"];

/**
 * Turns `rawjson` progress into the lines of plain progress, and leaves all other text as it is. Output comes in whole
 * lines, so that no secret is cut. A line that has not ended is `#N ...SIZE TEXT`, with no text if there are secrets.
 */
export function translateEvents(redact: Redactor): ChunkFilter & { hasEvents(): boolean } {
  /** By the digest of each of their vertices, and by the id of their group. */
  const steps = new Map<string, Step>();
  const numbers = new Map<Step, number>();
  let held = "";
  let isInText = false;
  /** Older versions indent an event, over many lines. */
  const indented: string[] = [];

  function print(step: Step, lines: readonly string[]): string {
    if (lines.length === 0) return "";
    const start = numbers.size === 0 ? "#0 building\n" : "";
    if (!numbers.has(step)) numbers.set(step, numbers.size + 1);
    return start + lines.map((line) => `#${numbers.get(step)} ${line}\n`).join("");
  }

  function translate({ vertexes = [], statuses = [], logs = [] }: Event): string {
    const changed = new Set<Step>();
    const change = (digest: string) => {
      const step = steps.get(digest);
      if (step) changed.add(step);
      return step;
    };
    for (const vertex of vertexes) {
      const key = vertex.progressGroup?.id ?? vertex.digest;
      const step = steps.get(key) ?? createStep(redact);
      steps.set(key, step).set(vertex.digest, step);
      change(key)?.addVertex(vertex);
    }
    for (const transfer of statuses) if (transfer.started) change(transfer.vertex)?.addTransfer(transfer);
    for (const { vertex, data, timestamp } of logs) change(vertex)?.addOutput(data ?? "", timestamp);
    return [...changed].map((step) => print(step, step.takeLines())).join("");
  }

  /** Output can still follow a step's end. So its last line waits until Docker has something else to say. */
  function lastLines(): string {
    return [...numbers.keys()].map((step) => print(step, step.takeLastLine())).join("");
  }

  function readLine(line: string): string {
    const goesOn = indented.length === 1 ? EVENT.test(`{${line}`) : indented.length > 1 && line !== "}";
    indented.push(line);
    if (goesOn || (line === "{" && indented.length === 1)) return "";
    const text = indented.splice(0).join("\n");
    if (!EVENT.test(text)) return `${lastLines()}${text}\n`;
    try {
      return translate(JSON.parse(text));
    } catch {
      // What is left of an event may hold a part of a secret.
      return "";
    }
  }

  return {
    push(text) {
      const pieces = text.split("\n");
      const rest = pieces.pop() ?? "";
      let ready = "";
      for (const piece of pieces) {
        ready += isInText ? `${piece}\n` : readLine(held + piece);
        [held, isInText] = ["", false];
      }
      if (!isInText && (indented.length > 0 || held + rest === "" || (held || rest).startsWith("{"))) {
        held += rest;
        return ready;
      }
      // Before 0.12, buildx prints plain progress instead, whose unfinished lines show that a step is working.
      ready += isInText ? "" : lastLines();
      isInText = true;
      return ready + rest;
    },
    flush: () => (isInText ? "" : lastLines()),
    hasEvents: () => numbers.size > 0,
  };
}

type Step = ReturnType<typeof createStep>;

function createStep(redact: Redactor) {
  const vertices = new Map<string, Vertex>();
  /** A step can start several times. Each start has its end here, once it has one. */
  const runs = new Map<string, string | undefined>();
  const decoder = new StringDecoder();
  const lines: string[] = [];
  const addLine = (line: string) => lines.push(`${stamp.toFixed(3)} ${line}`);
  const output = followLines(addLine, redact);
  let [name, stamp, size, sizeAtLastLine] = ["", 0, 0, 0];
  let isTransferring = false;
  /** The name and the end that were printed last. */
  let shown: { name: string; end: string | null } | null = null;

  function endLine(): string | null {
    if (runs.size === 0 || [...runs.values()].includes(undefined)) return null;
    const error = [...vertices.values()].find((vertex) => vertex.error)?.error;
    if (error) return error.endsWith("context canceled") ? "CANCELED" : `ERROR: ${error}`;
    if (isTransferring) return null;
    return [...vertices.values()].every(({ cached }) => cached) ? "CACHED" : `DONE ${secondsIn(runs).toFixed(1)}s`;
  }

  return {
    addVertex(vertex: Vertex): void {
      // Each target that shares a step announces it anew.
      if (!vertex.started && vertices.get(vertex.digest)?.started) return;
      vertices.set(vertex.digest, vertex);
      name = vertex.progressGroup?.name ?? vertex.name ?? "";
      if (vertex.started) runs.set(vertex.started, vertex.completed);
      if (vertex.completed) isTransferring = false;
    },
    addTransfer(transfer: Transfer): void {
      isTransferring = !transfer.completed;
      lines.push(transferLine(transfer));
    },
    addOutput(base64: string, time: string): void {
      const [start = time] = runs.keys();
      stamp = Math.max(0, secondsBetween(start, time));
      size += base64.length;
      output.write(decoder.write(Buffer.from(base64, "base64")));
      if (output.unfinished()) lines.push(`...${size} ${redact.needles.length === 0 ? output.unfinished() : ""}`);
    },
    takeLines(): string[] {
      const isVisible = ({ started, error, progressGroup }: Vertex) => error || (started && !progressGroup?.weak);
      if (lines.length === 0 && ![...vertices.values()].some(isVisible)) return [];
      const end = endLine();
      if (lines.length === 0 && shown?.name === name && shown.end === end) return [];
      const title = shown?.end === null ? [] : [name];
      shown = { name, end };
      // An error can span lines, and the next numbered line shows where it ends.
      return [...title, ...lines.splice(0), ...(end ? [end] : []), ...(end?.includes("\n") ? ["..."] : [])];
    },
    /** It may have been cut, which the line after it says. If the step goes on, it is printed again once it is whole. */
    takeLastLine(): string[] {
      if (shown?.end) output.end();
      else if (output.unfinished() && size > sizeAtLastLine) addLine(output.unfinished());
      sizeAtLastLine = size;
      return lines.length > 0 ? [...lines.splice(0), "..."] : [];
    },
  };
}

function transferLine({ id, current, total, started, completed, timestamp }: Transfer): string {
  const amounts = (total ? [current, total] : current ? [current] : []).map(formatAmount).join(" / ");
  const seconds = secondsBetween(started ?? timestamp, completed ?? timestamp);
  return [id, amounts, seconds > 0.01 && `${seconds.toFixed(1)}s`, completed && "done"].filter(Boolean).join(" ");
}

function formatAmount(bytes: number): string {
  const power = UNITS.findLastIndex((_, at) => at === 0 || bytes >= 1000 ** at);
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 2)}${UNITS[power]}`;
}

/** Time in which several runs overlap counts once. */
function secondsIn(runs: ReadonlyMap<string, string | undefined>): number {
  const spans = [...runs].map(([start, end = start]) => [Date.parse(start), Date.parse(end)] as const);
  let [total, reached] = [0, -Infinity];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total / 1000;
}

function secondsBetween(start: string, end: string): number {
  return (Date.parse(end) - Date.parse(start)) / 1000;
}
