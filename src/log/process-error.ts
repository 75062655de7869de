/** Docker's error about a RUN, with the user's command set apart from Docker's own words. */
export interface ProcessError {
  command: string | null;
  /** The error without the command. */
  cause: string;
  /** The log breaks off inside the command. */
  cut?: true;
  /** Set when the process started and ended. */
  ended: { exitCode: number | null; outOfMemory: boolean } | null;
}

const WORDINGS = [
  { open: 'process "', close: '" did not complete successfully:', goQuoted: true },
  { open: "executor failed running [", close: "]: ", goQuoted: false },
  { open: "The command '", close: "' returned a non-zero code: ", goQuoted: false },
  { open: "The command [", close: "] returned a non-zero code: ", goQuoted: false },
] as const;

/** Other output can run on after a labelled code, as in `exit code: 2make: ***`. */
const EXIT_CODE = /^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/;
/** How BuildKit before 0.8 said that a process failed, and how later ones say that it was killed. */
const NO_EXIT_CODE = /^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/;
/** For a log that lost the start of the error. */
const ENDING =
  /(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;

/** How Podman and Buildah, and then Kaniko, say that a RUN ended. Kaniko does not quote the command. */
const OTHER_ENDINGS = [
  /building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
  /failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/,
];

/** The command runs from the first opening to the last close, so nothing inside it can pass for Docker's. */
export function parseProcessError(error: string): ProcessError | null {
  const [first] = WORDINGS.map((wording) => ({ ...wording, start: error.indexOf(wording.open) }))
    .filter(({ start, goQuoted }) => start !== -1 && (!goQuoted || opensCommand(error, start)))
    .sort((a, b) => a.start - b.start);
  const other = OTHER_ENDINGS.map((ending) => ending.exec(error)).find(Boolean);
  if (other && !(first && first.start < other.index)) {
    const { command = null, end = "" } = other.groups ?? {};
    return { command, cause: `process did not complete successfully: ${end}`, ended: endOf(end) };
  }
  if (!first) {
    const [, modern, legacy] = ENDING.exec(error) ?? [];
    const ending = modern ?? legacy;
    return ending ? { command: null, cause: error, ended: endOf(ending) } : null;
  }
  const before = error.slice(0, first.start);
  const end = error.lastIndexOf(first.close);
  if (end < first.start) return { command: null, cause: before, ended: null, cut: true };
  const quoted = error.slice(first.start + first.open.length, end);
  const after = error.slice(end + first.close.length).trim();
  const cause = `${before}process did not complete successfully: ${/^-?\d/.test(after) ? "exit code: " : ""}${after}`;
  return { command: first.goQuoted ? unquote(quoted) : quoted, cause, ended: endOf(after) };
}

/** runc's errors and the Dockerfile parser's also say `process "`. */
function opensCommand(error: string, start: number): boolean {
  return !/(?:container|failed to) $/.test(error.slice(0, start));
}

function endOf(text: string): ProcessError["ended"] {
  const code = EXIT_CODE.exec(text)?.[1];
  if (code) return { exitCode: Number(code), outOfMemory: false };
  if (text.startsWith("cannot allocate memory")) return { exitCode: null, outOfMemory: true };
  return NO_EXIT_CODE.test(text) ? { exitCode: null, outOfMemory: false } : null;
}

function unquote(text: string): string {
  const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
  return text.replace(/\\(["\\ntr])/g, (_, letter: string) => escapes[letter] ?? letter);
}

/** Whether `RUN ...`, as written, is what Docker ran as `command`. */
export function runsCommand(instruction: string, command: string): boolean {
  const [, written] = /^RUN\s+(?:--\S+\s+)*(.+)$/is.exec(instruction) ?? [];
  if (!written) return false;
  // Only the end is compared: the shell comes first, and the middle of a long command is clipped.
  const tail = squeeze(execForm(written) ?? written).slice(-1000);
  return squeeze(command).endsWith(tail);
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, "");
}

function execForm(text: string): string | null {
  try {
    const parsed: unknown = JSON.parse(text);
    return Array.isArray(parsed) ? parsed.join(" ") : null;
  } catch {
    return null;
  }
}
