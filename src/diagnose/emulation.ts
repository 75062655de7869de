import type { Diagnosis } from "./diagnosis.ts";

/** BuildKit starts the command with its own QEMU when the host has none. */
const BUILT_IN = "/dev/.buildkit_qemu_emulator";
const FROM_QEMU = /^(?:qemu(?:-\w{1,20}(?:-static)?)?: |\S{0,100}QEMU internal SIG)/;
/** What a program rarely does on its own CPU. */
const CRASH =
  /uncaught target signal|QEMU internal SIG|Segmentation fault|Illegal instruction|\bSIG(?:SEGV|ILL)\b|execve: No such file|^Error while loading \//i;
/** 128 + SIGILL, and 128 + SIGSEGV. */
const CRASH_CODES = [132, 139];

const FAMILIES = [/\/(?:amd64|x86_64|i?386)/i, /\/(?:arm|aarch64)/i];
const HINT =
  "the emulator may be at fault: install a current QEMU (docker/setup-qemu-action, or tonistiigi/binfmt), build on a runner with that CPU, or cross-compile with FROM --platform=$BUILDPLATFORM";

/** The host's QEMU leaves no trace in the log until it fails, so a live build also compares platforms. */
export function showsQemu({ command, step, output }: Diagnosis): boolean {
  return (
    command?.startsWith(BUILT_IN) === true || [...output, ...(step?.output ?? [])].some((line) => FROM_QEMU.test(line))
  );
}

/** Says that a failed RUN was emulated. The emulator is suspected only of a crash that has no known fix. */
export function asEmulated(diagnosis: Diagnosis, emulator: string): Diagnosis {
  const { failure, output } = diagnosis;
  // That reason means that nothing emulated the program.
  if (failure.kind !== "run" || failure.reason === "exec-format") return diagnosis;
  const hasCrashed = CRASH_CODES.includes(failure.runExitCode ?? 0) || output.some((line) => CRASH.test(line));
  const emulated = { ...failure, message: `${failure.message} under ${emulator}` };
  if (!hasCrashed || !diagnosis.lacksAdvice) return { ...diagnosis, failure: emulated };
  return { ...diagnosis, lacksAdvice: false, failure: { ...emulated, hint: HINT, transient: null } };
}

/** A 64-bit CPU mostly runs the 32-bit programs of its family by itself. */
export function needsEmulator(platform: string, native: string): boolean {
  const familyOf = (name: string) => FAMILIES.find((family) => family.test(name)) ?? name.split("/")[1];
  return platform.includes("/") && familyOf(native) !== familyOf(platform);
}
