import { redactMetadata } from "../../core/redaction/redact-metadata.ts";
import { digestOf } from "../../job/result.ts";
import { element } from "../html.ts";
import { describeDeliveries } from "./deliveries.ts";
import type { Results } from "./results.ts";

const TAGS_SHOWN = 10;

/** The outputs are those of docker/build-push-action. */
export const buildResults: Results = {
  outputs({ targets: [target] }, redact) {
    const metadata = target?.metadata && redactMetadata(JSON.parse(target.metadata), redact);
    return {
      imageid: target?.imageId,
      digest: target && digestOf(target),
      metadata: metadata ? JSON.stringify(metadata, null, 2) : null,
    };
  },
  summary({ targets: [target] }, redact) {
    const lines = target ? describeDeliveries(target, redact, TAGS_SHOWN) : [];
    return lines.length > 0 ? element("p", lines.join("<br>")) : "";
  },
};
