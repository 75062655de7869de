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

/** The command runs from the opening to the last close, so nothing inside it can pass for Docker's. */
const WORDINGS = [
  // runc's errors and the Dockerfile parser's also say `process "`.
  /(?<!(?:container|failed to) )process "(?:(?<quoted>.*)" did not complete successfully:(?<end>.*))?/s,
  /executor failed running \[(?:(?<command>.*)\]: (?<end>.*))?/s,
  /The command '(?:(?<command>.*)' returned a non-zero code: (?<end>.*))?/s,
  /The command \[(?:(?<command>.*)\] returned a non-zero code: (?<end>.*))?/s,
  // OpenShift's builder.
  /build error: running '(?<command>.*)' failed with (?<end>exit code \d+)/s,
  // Podman and Buildah, and then Kaniko, which does not quote the command.
  /building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
  /failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/,
];

/** Other output can run on after a labelled code, as in `exit code: 2make: ***`. */
const EXIT_CODE = /^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/;
/** How BuildKit before 0.8 said that a process failed, and how later ones say that it was killed. */
const NO_EXIT_CODE = /^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/;
/** For a log that lost the start of the error. */
const ENDING =
  /(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;

export function parseProcessError(error: string): ProcessError | null {
  const [first] = WORDINGS.map((wording) => wording.exec(error))
    .filter((match) => match !== null)
    .sort((a, b) => a.index - b.index);
  if (!first) {
    const [, modern, legacy] = ENDING.exec(error) ?? [];
    const ending = modern ?? legacy;
    return ending ? { command: null, cause: error, ended: endOf(ending) } : null;
  }
  const before = error.slice(0, first.index);
  const { quoted, command = null, end } = first.groups ?? {};
  if (end === undefined) return { command: null, cause: before, ended: null, cut: true };
  const after = end.trim();
  const cause = `${before}process did not complete successfully: ${/^-?\d/.test(after) ? "exit code: " : ""}${after}`;
  return { command: quoted === undefined ? command : unquote(quoted), cause, ended: endOf(after) };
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
  return squeeze(command).endsWith(squeeze(written).slice(-1000));
}

/** Without spacing, and the marks that only the exec form has. */
function squeeze(text: string): string {
  return text.replace(/\\[ntr]|[\s"\\,[\]]/g, "");
}
