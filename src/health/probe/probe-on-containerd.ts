import type { Session } from "../../core/session.ts";
import { type Connection, errorOnUpload, statusOf } from "../../docker/api-call.ts";
import { currentContext } from "../../docker/client.ts";
import type { Image } from "../../docker/images.ts";
import { createTar } from "../../docker/tar.ts";
import { withTemporaryTag } from "../../docker/temporary-images.ts";
import { LONG_CALL_SECONDS } from "../../docker/time-limit.ts";
import { type ProbeResult, probeByBuilding } from "./probe-by-building.ts";

type Probed = Pick<Image, "id" | "tags" | "repoDigests" | "platform">;

/**
 * This store keeps a built layer twice, for BuildKit and for the image. The legacy builder mounts the copy that a
 * container would get, so it is asked first. BuildKit answers for an image that is not unpacked, which a foreign
 * platform's never is, and where the legacy builder is gone.
 */
export async function probeOnContainerd(
  session: Session,
  image: Probed,
  platforms: readonly string[],
): Promise<ProbeResult> {
  const error = await legacyBuildError(session, image);
  if (/\/snapshots\/.*no such file or directory/s.test(error)) return { status: "fails", message: error };
  if (error.includes("no source files were specified") && platforms.length <= 1) return { status: "mounts" };

  const wanted = platforms.length > 1 ? platforms : [image.platform];
  const { name: builder } = await currentContext(session.docker);
  const probe = (name: string) => probeByBuilding(session, builder, name, wanted);
  const name = image.tags[0] ?? image.repoDigests[0];
  return name ? probe(name) : withTemporaryTag(session, image.id, probe);
}

/** A pattern that matches nothing makes that builder mount the image and then fail, so it leaves no image behind. */
async function legacyBuildError(connection: Connection, { id, platform }: Probed): Promise<string> {
  const file = await createTar([{ name: "Dockerfile", data: `FROM scratch\nCOPY --from=${id} /no-such-fil[e] /\n` }]);
  return errorOnUpload(connection, "/build", { version: "1", platform }, file, LONG_CALL_SECONDS).catch((error) =>
    statusOf(error) !== null || error instanceof SyntaxError ? "" : Promise.reject(error),
  );
}
