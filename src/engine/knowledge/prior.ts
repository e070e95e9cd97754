import { isSharper } from "../perception/perception";
import type { Side } from "../rules/sides";
import type { Contact, Noticed, SceneKnowledge } from "./state";

// What a side knew before a move, which decides whether the move is news.

export interface Prior {
  contact: Contact;
  noticed: Noticed;
}

/** An overruled contact keeps the same footsteps from being reported again, for as long as its rush would last. */
function isCurrent(contact: Contact): boolean {
  return !contact.dismissed || contact.warning === null;
}

const byFoeCache = new WeakMap<readonly Contact[], Map<string, Contact[]>>();

/** The contacts that name each foe, for a move that asks about a whole crowd. */
export function contactsByFoe({ contacts }: SceneKnowledge): Map<string, Contact[]> {
  if (byFoeCache.has(contacts)) return byFoeCache.get(contacts)!;
  const byFoe = new Map<string, Contact[]>();
  byFoeCache.set(contacts, byFoe);
  for (const contact of contacts) {
    for (const id of contact.foeIds) (byFoe.get(id) ?? byFoe.set(id, []).get(id)!).push(contact);
  }
  return byFoe;
}

/** The best that a side has made of a target, in its contacts over this foe. */
export function priorOf(
  { contacts }: Pick<SceneKnowledge, "contacts">,
  noticer: Side,
  foeId: string,
  targetId: string,
): Prior | undefined {
  const naming = contacts.filter(({ foeIds }) => foeIds.includes(foeId));
  return priorAmong(naming, noticer, targetId);
}

/** The best that a side has made of a target in these contacts. */
export function priorAmong(contacts: readonly Contact[], noticer: Side, targetId: string): Prior | undefined {
  let best: Prior | undefined;
  for (const contact of contacts) {
    const noticed = contact.noticed[targetId];
    if (!noticed || contact.noticer !== noticer || !isCurrent(contact)) continue;
    if (!best || !isSharper(best.noticed.awareness, noticed.awareness)) best = { contact, noticed };
  }
  return best;
}

/** Whether a perception adds anything to what was known. */
export function isNews(
  { contact, noticed }: Prior,
  { awareness, isLoud, onlySleepers }: Pick<Noticed, "awareness" | "isLoud"> & Pick<Contact, "onlySleepers">,
): boolean {
  // The GM has ruled that they do not hear it. Only seeing it is another matter.
  if (contact.dismissed) return awareness === "spotted" && noticed.awareness !== "spotted";
  return (
    isSharper(awareness, noticed.awareness) || (isLoud && !noticed.isLoud) || (contact.onlySleepers && !onlySleepers)
  );
}

/**
 * The contact that a side's next discovery about this group belongs to. A newcomer learns what its group knows, but one
 * straggler does not make a whole group old news. Nor does knowing of a group by listening.
 */
export function contactOver(
  scene: Pick<SceneKnowledge, "contacts">,
  noticer: Side,
  foeIds: readonly string[],
): Contact | undefined {
  const group = new Set(foeIds);
  return scene.contacts.findLast(
    (contact) =>
      contact.noticer === noticer &&
      !contact.dismissed &&
      Object.keys(contact.noticed).length > 0 &&
      contact.foeIds.filter((id) => group.has(id)).length >= group.size / 2,
  );
}
