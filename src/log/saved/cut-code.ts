const CODE = /code: (-?\d+)$/;
const WINDOWS_STATUS = /^[2-4]\d{9}$/;

/**
 * Whether an exit code was cut in two. It must not be read as its first digits, nor an exit status that a shell echoed
 * as its last, and where either may be so there is no telling.
 */
export function cutInNumber(pieces: readonly string[], evident: boolean): "yes" | "no" | "perhaps" {
  const index = pieces.findIndex((piece) => CODE.test(piece));
  const code = CODE.exec(pieces[index] ?? "")?.[1];
  const rest = pieces[index + 1] ?? "";
  // The words of whatever ran Docker can run on after the code, unless every line starts with its number.
  const next = /^\d/.test(pieces[0] ?? "") ? rest : rest.replace(/^(\d{1,2}) ?(?:Error|ERROR|make)\b.*/, "$1");
  if (!code || !/^\d+$/.test(next)) return "no";
  if (evident || Number(code) > 255 || WINDOWS_STATUS.test(code + next)) return "yes";
  if (Number(code + next) > 255) return "no";
  return next === "1" || next === code ? "perhaps" : "yes";
}

/** The error up to its last exit code. */
export function withoutCode(error: string): string {
  return error.replace(/^(.*code:) -?\d.*/, "$1");
}
