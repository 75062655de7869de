/**
 * How one tool reports a failure. Patterns see the start of a line, without its indentation and margin.
 * The groups `path`, `line` and `column` name a place in a source file.
 */
export interface Tool {
  /** Also the name of its fixture. */
  name: string;
  /** The entry applies only to output that has such a line. For tools whose errors look like anyone's. */
  when?: RegExp;
  /** What it puts before each line of a failure, which may be another tool's. */
  margin?: RegExp;
  /** Lines that say why. */
  errors?: readonly RegExp[];
  /** Lines after which the next one says why. The group `test` is a name to put before that line. */
  headings?: readonly RegExp[];
  /** Lines that say only that something before them failed. */
  summaries?: readonly RegExp[];
  /** Advice and statistics, which the excerpt drops. */
  epilogues?: readonly RegExp[];
  /** Everything from the first pattern's line to the second's, or to the end, is epilogue. */
  epilogueBlocks?: readonly (readonly [from: RegExp, to: RegExp])[];
  /** An error that matches the first pattern is only a symptom if a line shortly before it matches the second. */
  symptoms?: readonly (readonly [symptom: RegExp, cause: RegExp])[];
  /** Where the place of an error stands, if not in the error's line. */
  placeBefore?: RegExp;
  placeAfter?: RegExp;
  /** Says in which directory it works, in the group `directory`. The group `leaves` ends that. */
  directory?: RegExp;
  /**
   * Which of several errors is the cause. By default it is the first of those that stand together.
   * - `compiler`: the first that names a place, also with other lines between them.
   * - `tests`: the first, however far back. What the tests print themselves does not count.
   * - `exceptions`: the last, which is the one that nobody caught.
   * - `download`: the last, and only if no other complaint follows, since it may have been tried again.
   */
  reports?: "compiler" | "tests" | "exceptions" | "download";
  /** Sees an error and the lines below it as one text. The line in which the match ends says more than the error. */
  detail?: RegExp;
  /** For what no pattern can say: moves from an error to any other line. Null if it is no error after all. */
  refine?: (texts: readonly string[], index: number) => number | null;
  /** For a tool that can be told to print nothing: the command that does so, with the group `flag`, and what its exit codes mean. */
  silent?: { command: RegExp; exitCodes: Readonly<Record<number, string>> };
}
