import type { Session } from "../core/session.ts";
import type { Repository } from "../docker/registry/repository.ts";
import { visitRegistries } from "../docker/registry/visit.ts";
import { deliveriesOf, type Target, withDeliveries } from "../job/target.ts";
import { allowsInsecure } from "../request/exports.ts";

/** Asks the registry for the size of an image that was only pushed. Docker Hub counts that as a pull. */
export async function withPushedSize(session: Session, target: Target): Promise<Target> {
  const push = deliveriesOf(target, "push").find(({ state }) => state === "verified");
  const { name, digest } = push ?? {};
  if (!push || !name || !digest || deliveriesOf(target, "load").length > 0) return target;
  const size = await visitRegistries(session, allowsInsecure(target.request), (repositoryOf) =>
    sizeOf(repositoryOf(name), digest),
  ).catch(() => undefined);
  return withDeliveries(target, [push], () => ({ size }));
}

/** Of an index, that of its first platform. */
async function sizeOf(repository: Repository, digest: string): Promise<number | undefined> {
  const top = await repository.manifest(digest);
  const first = top?.manifests?.[0];
  const image = first ? await repository.manifest(first.digest) : top;
  return image?.layers?.reduce((sum, { size = 0 }) => sum + size, 0);
}
