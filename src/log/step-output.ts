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

type Passage = readonly OutputLine[];

export interface StepOutput {
  add(line: string): void;
  /** What was kept, in order: the end, and the passages around earlier lines that look like errors. */
  lines(): OutputLine[];
  isEmpty(): boolean;
}

/** Keeps the parts of a step's output that may say why it failed, in bounded memory. */
export function createStepOutput(): StepOutput {
  const passagesByMark = new Map<number, Passage[]>();
  let recent: string[] = [];
  let firstNumber = 1;
  let searched = 0;
  let characters = 0;

  function keepPassages(end: number): void {
    const found = new Map<number, number[]>();
    for (let index = searched; index < end; index++) {
      const match = MARKS.exec(recent[index] ?? "");
      if (!match) continue;
      const mark = match.indexOf(match[0], 1);
      const indexes = found.get(mark) ?? [];
      if (index - (indexes.at(-1) ?? -LINES_BEFORE) >= LINES_BEFORE) indexes.push(index);
      found.set(mark, indexes);
    }
    for (const [mark, indexes] of found) {
      const all = ends([...(passagesByMark.get(mark) ?? []), ...indexes]);
      passagesByMark.set(
        mark,
        all.map((entry) => (typeof entry === "number" ? passageAround(entry) : entry)),
      );
    }
  }

  function passageAround(index: number): Passage {
    const from = Math.max(0, index - LINES_BEFORE);
    return numbered(recent.slice(from, index + LINES_AFTER + 1), firstNumber + from).filter(
      ({ number, text }) => text.length <= LONGEST_CONTEXT_LINE || number === firstNumber + index,
    );
  }

  function forgetOlderHalf(): void {
    const half = recent.length >> 1;
    keepPassages(half + LINES_BEFORE);
    recent = recent.slice(half);
    firstNumber += half;
    searched = LINES_BEFORE;
    characters = recent.reduce((sum, line) => sum + line.length, 0);
  }

  return {
    add(line) {
      recent.push(line);
      characters += line.length;
      const full = recent.length >= 2 * TAIL_LINES || characters >= 2 * TAIL_CHARACTERS;
      if (full && recent.length >= 2 * (LINES_BEFORE + LINES_AFTER)) forgetOlderHalf();
    },
    lines() {
      const earlier = [...passagesByMark.values()].flat(2).filter(({ number }) => number < firstNumber);
      const once = [...new Map(earlier.map((line) => [line.number, line])).values()];
      return [...once.sort((a, b) => a.number - b.number), ...numbered(recent, firstNumber)];
    },
    isEmpty: () => recent.length === 0,
  };
}

export function numbered(texts: readonly string[], first = 1): OutputLine[] {
  return texts.map((text, index) => ({ number: first + index, text }));
}

function ends<T>(all: T[]): T[] {
  return [...all.slice(0, FIRST_PASSAGES), ...all.slice(FIRST_PASSAGES).slice(-LAST_PASSAGES)];
}
