import type { Session } from "../../core/session.ts";
import { inspectImage } from "../../docker/images.ts";
import { fullReference } from "../../docker/reference.ts";
import { digestsOf } from "../../job/result.ts";
import { deliveriesOf, namesOf, type Target } from "../../job/target.ts";

/**
 * Several targets may load one tag, as Compose services with one `image` do, and the last load wins. The tag is then a
 * delivery of that target alone. If it names none of their images, it stays theirs, and verification fails.
 */
export async function leaveSharedTagsToHolders(session: Session, built: readonly Target[]): Promise<Target[]> {
  const byTag = new Map<string, Set<Target>>();
  for (const target of built)
    for (const tag of namesOf(deliveriesOf(target, "load")).map(fullReference))
      byTag.set(tag, (byTag.get(tag) ?? new Set<Target>()).add(target));

  const losers = new Map<string, Target[]>();
  for (const [tag, targets] of byTag) {
    const image = targets.size > 1 ? await inspectImage(session, tag).catch(() => null) : null;
    const isHolder = (target: Target) => image !== null && digestsOf(target).includes(image.id);
    const holder = [...targets].find(isHolder);
    const others = [...targets].filter((target) => !isHolder(target));
    if (!holder || others.length === 0) continue;
    losers.set(tag, others);
    const names = others.map(({ name }) => name).join(", ");
    session.log.warn(
      `${tag} is a tag of several targets. It names the image of ${holder.name}, and not that of ${names}`,
    );
  }
  return built.map((target) => ({
    ...target,
    deliveries: target.deliveries.filter(
      ({ kind, name }) => kind !== "load" || !name || !losers.get(fullReference(name))?.includes(target),
    ),
  }));
}
