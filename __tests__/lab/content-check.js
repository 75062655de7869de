import { beforeAll } from "vitest";

/** For a `describeLab` block about something else: the check of the layers behind a failed RUN costs one or two more builds. */
export function skipContentCheck(lab) {
  beforeAll(() => {
    lab.env.BUILDMEDIC_VERIFY_CONTENTS = "never";
  });
}

/** The same, and no record of inputs, which asks the builder and lists the context in every run. */
export function skipExtras(lab) {
  skipContentCheck(lab);
  beforeAll(() => {
    lab.env.BUILDMEDIC_EXPLAIN_CHANGES = "false";
  });
}

/** Inputs that turn both on again, for a build whose point is what happens with the default settings. */
export const byDefault = { "verify-contents": "auto", "explain-changes": true };
