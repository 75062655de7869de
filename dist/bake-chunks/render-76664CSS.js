import {
  codeOf,
  formatSourceLine
} from "./chunk-2RBHOGYB.js";

// src/diagnose/render.ts
var MAX_TOTAL = 3900;
var MAX_MESSAGE = 900;
var MAX_HINT = 900;
var MAX_LINE = 200;
var MAX_OUTPUT_LINE = 400;
var MIN_OUTPUT_LINE = 40;
var MAX_SOURCE_LINES = 6;
var MAX_OUTPUT_LINES = 20;
function renderDiagnosis({ failure, source, output, onbuild }) {
  const why = failure.cause ? `cause: ${cut(failure.cause, MAX_OUTPUT_LINE)}
` : "";
  const whose = failure.target ? `target ${cut(failure.target, MAX_LINE)}: ` : "";
  const title = `${why}${whose}${cut(failure.message, MAX_MESSAGE)} (${codeOf(failure)})`;
  const help = `help: ${cut(failure.hint, MAX_HINT)}`;
  if (failure.line === null && output.length === 0) return `${title}; ${help}`;
  const head = [title];
  if (failure.line !== null) head.push(`  --> ${cut(failure.file ?? "Dockerfile", MAX_LINE)}:${failure.line}`);
  const shown = source.length > MAX_SOURCE_LINES ? [...source.slice(0, MAX_SOURCE_LINES - 1), "..."] : [...source];
  if (failure.step && (onbuild || source.length === 0)) shown.push(onbuild ? `trigger: ${failure.step}` : failure.step);
  head.push(...shown.map((line) => `  ${cut(line, MAX_LINE)}`.trimEnd()));
  const places = failure.sources.map(formatSourceLine).join(", ");
  const foot = places ? [`source: ${cut(places, MAX_OUTPUT_LINE)}`, help] : [help];
  const room = MAX_TOTAL - [...head, ...foot].join("\n").length;
  const rows = failure.cause ? excerptRows(output, room) : lastRows(output.slice(-MAX_OUTPUT_LINES), room);
  return [...head, ...rows, ...foot].join("\n");
}
function excerptRows(excerpt, room) {
  let width = MAX_OUTPUT_LINE;
  while (width > MIN_OUTPUT_LINE && lastRows(excerpt, room, width).length < excerpt.length) width -= MIN_OUTPUT_LINE;
  return lastRows(excerpt, room, width);
}
function lastRows(output, room, width = MAX_OUTPUT_LINE) {
  let left = room;
  const rows = [];
  for (const line of output.toReversed()) {
    const row = `  | ${cut(line, width)}`.trimEnd();
    left -= row.length + 1;
    if (left < 0) break;
    rows.unshift(row);
  }
  return rows;
}
function helpInFull({ failure: { hint } }) {
  return hint.length > MAX_HINT ? `help, in full: ${hint}` : null;
}
function cut(text, limit) {
  const line = text.replace(/[^\t -~\u00a0-\uffff]/g, " ");
  if (line.length <= limit) return line;
  const half = Math.floor((limit - 5) / 2);
  return `${line.slice(0, half).replace(/[\ud800-\udbff]$/, "")} ... ${line.slice(-half).replace(/^[\udc00-\udfff]/, "")}`;
}
export {
  helpInFull,
  renderDiagnosis
};
