import { escape as escapeXml } from "html-escaper";

const [CELL, ROW, MARGIN] = [8.4, 19, 16];
const PALETTE = ["#484f58", "#ff7b72", "#3fb950", "#d29922", "#58a6ff", "#bc8cff", "#39c5cf", "#b1bac4"];

function attributesOf(cell) {
  const fill = cell.isFgPalette() ? ` fill="${PALETTE[cell.getFgColor() % 8]}"` : "";
  return `${fill}${cell.isBold() ? ' font-weight="bold"' : ""}${cell.isDim() ? ' fill-opacity=".6"' : ""}`;
}

/** Each word has its own place, so that the columns line up in any font. */
function wordsOf(line) {
  const words = [];
  for (let column = 0; column < line.length; column++) {
    const cell = line.getCell(column);
    const [text, attributes, last] = [cell.getChars().trim(), attributesOf(cell), words.at(-1)];
    if (text && last?.end === column && last.attributes === attributes) {
      Object.assign(last, { text: last.text + text, end: column + 1 });
    } else if (text) words.push({ text, attributes, column, end: column + 1 });
  }
  return words;
}

/** What an emulator has on its screen, as rows of words. */
export function rowsOf({ buffer: { active } }) {
  const rows = Array.from({ length: active.length }, (_, row) => wordsOf(active.getLine(row)));
  return rows.slice(0, rows.findLastIndex((words) => words.length > 0) + 1);
}

export function terminalSvg(rows, columns) {
  const [width, height] = [Math.ceil(columns * CELL + 2 * MARGIN), rows.length * ROW + 2 * MARGIN];
  const span = ({ text, attributes, column }) =>
    `<tspan x="${(MARGIN + column * CELL).toFixed(1)}"${attributes}>${escapeXml(text)}</tspan>`;
  const lines = rows.map(
    (words, row) => `<text y="${MARGIN + (row + 0.75) * ROW}">${words.map(span).join(" ")}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>buildmedic at a terminal</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g fill="#e6edf3" font-family="Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="13.9">
${lines.join("\n")}
</g>
</svg>
`;
}
