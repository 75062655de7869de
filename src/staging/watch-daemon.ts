// A test that loses its daemon fails through no fault of the image.
import { Refusal } from "../core/failure.ts";
import { type Connection, daemonMessage, statusOf } from "../docker/api-call.ts";
import { EVENTS_KEPT, eventsSince, showsTagging } from "../docker/events.ts";
import { type Image, inspectImage, tagImage } from "../docker/images.ts";

const HINT = "read the daemon's log for why it stopped";

/** Names the image for its test. The returned function gives what has that name afterwards, and throws if the daemon was lost. */
export async function nameForTest(connection: Connection, id: string, alias: string) {
  const taggedAt = Date.now();
  await tagImage(connection, id, alias);
  const events = () => eventsSince(connection, taggedAt).catch(() => null);
  const isRemembered = showsTagging((await events()) ?? [], alias);

  return async (hasFailed: boolean): Promise<Image | null> => {
    const image = await inspectImage(connection, alias).catch((error) => {
      connection.signal.throwIfAborted();
      if (statusOf(error) !== null) return hasFailed ? null : Promise.reject(error);
      throw new Refusal(
        "engine/unavailable",
        `the daemon stopped answering during the test: ${daemonMessage(error)}`,
        HINT,
      );
    });
    // systemd starts a daemon again at once. Only its lost events then show that it had died.
    const later = hasFailed && isRemembered ? await events() : null;
    if (later && later.length < EVENTS_KEPT && !showsTagging(later, alias))
      throw new Refusal("engine/unavailable", "the daemon restarted during the test, which then failed", HINT);
    return image;
  };
}
