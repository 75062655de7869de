/** A line that a step printed. Numbers count from 1, and jump where lines were forgotten. */
export interface OutputLine {
  number: number;
  text: string;
}

/** Tools stop soon after an error, so the end is kept whole. Shorter output is never searched while it streams. */
const TAIL_LINES = 1000;
const TAIL_CHARACTERS = 400_000;
const LINES_BEFORE = 12;
const LINES_AFTER = 28;
/** Longer lines around a marked one are left out. None is cut, since half a secret would not be redacted. */
const LONGEST_CONTEXT_LINE = 1000;
/** Of each mark, so that a flood of "error" cannot push out the one "FAIL". */
const FIRST_PASSAGES = 4;
const LAST_PASSAGES = 6;

/** Words near which the cause of a failure may stand. One group is one mark. */
const MARKS =
  /(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;

export type StepOutput = ReturnType<typeof createStepOutput>;

/** Keeps the parts of a step's output that may say why it failed, in bounded memory. `wanted` are more marks, in lower case. */
export function createStepOutput(wanted: readonly string[] = []) {
  const passagesByMark = new Map<number, { at: number; lines: OutputLine[] }[]>();
  const recent: OutputLine[] = [];
  let characters = 0;

  function forgetOlderHalf(): void {
    const half = recent.length >> 1;
    for (const [index, { number: at, text }] of recent.slice(0, half + LINES_BEFORE).entries()) {
      const match = MARKS.exec(text);
      const isWanted = wanted.some((each) => text.toLowerCase().includes(each));
      const mark = isWanted ? 0 : match?.indexOf(match[0], 1);
      if (mark === undefined) continue;
      const passages = passagesByMark.get(mark) ?? [];
      if (at - (passages.at(-1)?.at ?? -LINES_BEFORE) < LINES_BEFORE) continue;
      const around = recent.slice(Math.max(0, index - LINES_BEFORE), index + LINES_AFTER + 1);
      passages.push({
        at,
        lines: around.filter((line) => line.text.length <= LONGEST_CONTEXT_LINE || line.number === at),
      });
      if (passages.length > FIRST_PASSAGES + LAST_PASSAGES) passages.splice(FIRST_PASSAGES, 1);
      passagesByMark.set(mark, passages);
    }
    for (const { text } of recent.splice(0, half)) characters -= text.length;
  }

  return {
    add(text: string): void {
      recent.push({ number: (recent.at(-1)?.number ?? 0) + 1, text });
      characters += text.length;
      const full = recent.length >= 2 * TAIL_LINES || characters >= 2 * TAIL_CHARACTERS;
      if (full && recent.length >= 2 * (LINES_BEFORE + LINES_AFTER)) forgetOlderHalf();
    },
    /** What was kept, in order: the end, and the passages around earlier lines that look like errors. */
    lines(): OutputLine[] {
      const earlier = [...passagesByMark.values()].flat().flatMap(({ lines }) => lines);
      return [...new Set([...earlier, ...recent])].sort((a, b) => a.number - b.number);
    },
    isEmpty: () => recent.length === 0,
  };
}

export function numbered(texts: readonly string[], first = 1): OutputLine[] {
  return texts.map((text, index) => ({ number: first + index, text }));
}
