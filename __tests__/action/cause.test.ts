import { expect } from "vitest";
import { inFullRun, labTest } from "../lab/vitest.js";

const SECRET = "s3cr3t-value-that-must-not-leak";
const CAUSE = "src/a.c:7:2: error: bad token *** in <b>a.c</b>";
// The cause is far from the end, and the secret is where a long line would be cut.
const script = `#!/bin/sh
echo "warning: retrying after ECONNRESET"
printf 'note: %0995d%s%01100d\\n' 0 ${SECRET} 0
printf '\\033[31msrc/a.c:7:2: error:\\033[0m bad token %s in <b>a.c</b>\\n' ${SECRET}
seq 2500 | sed 's/^/compiled file /'
echo 'make: *** [Makefile:3: all] Error 1'
exit 2
`;

for (const engine of ["28", ...inFullRun("20-legacy")]) {
  labTest(`the cause of a failed RUN leads every report on ${engine}`, engine, async (lab) => {
    const legacy = engine === "20-legacy";
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY step /\nRUN /step\n`, step: script });
    // The legacy builder takes no secrets.
    const result = await lab.action(
      { context: ".", network: "none", "verify-contents": "never", ...(legacy ? {} : { secrets: `token=${SECRET}` }) },
      { cwd },
    );
    const cause = legacy ? CAUSE.replace("***", SECRET) : CAUSE;

    expect(result.outputs).toMatchObject({
      "failure-reason": "exit",
      "failure-message": "RUN failed with exit code 2",
      "failure-cause": cause,
    });
    expect(result.report.failure.cause).toBe(cause);
    const [{ message }] = result.errors;
    expect(message.split("\n", 2)).toEqual([`cause: ${cause}`, "RUN failed with exit code 2 (run/exit)"]);
    expect(message).toMatch(/\| \[24\d\d lines skipped\]\n {2}\| make: \*\*\*/);
    expect(result.summary).toMatch(/^<h3>.*\n<p><b><code>src\/a\.c:7:2: error: bad token .* in &lt;b&gt;a\.c/);
    if (!legacy) expect(JSON.stringify([result.outputs, message, result.summary])).not.toContain(SECRET.slice(0, 5));
  });
}
