import { WARNINGS, type Warning } from "../encounter/cases";
import type { Readiness } from "../encounter/facts";
import { isAwake, type Member } from "../perception/creature";
import { idsOf } from "../perception/snapshot";
import { opposite, type BySide, type Side } from "../rules/sides";
import { counts, isDeclaredForewarned, standingsOf } from "./attention";
import {
  draftScene,
  overlap,
  removeWhere,
  type Contact,
  type Knowledge,
  type Noticed,
  type SceneKnowledge,
} from "./state";

/** Ruling: a rush ends once someone who was noticed has walked this much farther. */
export const RUSH_FEET = 120;

/** Repeats of one warning, such as a whole party passing Listen, beyond which the oldest is forgotten. */
const MAX_ALIKE = 8;

/** Someone who is known to be there, but is not rushing anyone. */
export function knownOf(awareness: Noticed["awareness"]): Noticed {
  return { awareness, isLoud: true, approached: false, edgeFeet: 0, walkedFeet: 0 };
}

type NewContact = Pick<Contact, "id" | "sourceId" | "cause" | "noticer" | "foeIds"> & Partial<Contact>;

/** A contact made now. */
export function newContact(fields: NewContact, atSeconds: number): Contact {
  const flags = { warning: null, onlySleepers: false, dismissed: false, cardId: null };
  return {
    noticed: {},
    moveIds: [],
    walkedFeet: {},
    ...flags,
    firstSeconds: atSeconds,
    lastSeconds: atSeconds,
    ...fields,
  };
}

/** Adds a contact, in place of any with its id. Each cause keeps its own, so that taking one back leaves the rest. */
export function addContact({ contacts }: SceneKnowledge, fields: NewContact, atSeconds: number): void {
  const contact = newContact(fields, atSeconds);
  const alike = contacts.filter(
    ({ noticer, warning, foeIds }) =>
      noticer === contact.noticer && warning === contact.warning && foeIds.every((id) => contact.foeIds.includes(id)),
  );
  const outdatedId = alike.at(-MAX_ALIKE)?.id;
  removeWhere(contacts, ({ id }) => id === contact.id || id === outdatedId);
  contacts.push(contact);
}

/** Marks that a side is still in contact over these foes. */
export function renewContacts(
  scene: Pick<SceneKnowledge, "contacts">,
  noticer: Side,
  foeIds: readonly string[],
  atSeconds: number,
): void {
  for (const contact of scene.contacts) {
    if (contact.noticer === noticer && contact.lastSeconds !== atSeconds && overlap(foeIds, contact.foeIds))
      contact.lastSeconds = atSeconds;
  }
}

/** Ends every rush that this side is making, which forewarns those who had noticed it. Returns their contacts. */
export function endRushesBy({ contacts }: SceneKnowledge, side: Side, warning: Warning): Contact[] {
  const rushed = contacts.filter((contact) => contact.noticer === opposite(side) && !contact.warning);
  for (const contact of rushed) contact.warning = warning;
  return rushed;
}

/** The GM rules that a contact did not happen, or that it did after all. Its alert goes and comes with it. */
export function contactOverruled(
  draft: Knowledge,
  { sceneId, contactId, dismissed }: { sceneId: string; contactId: string; dismissed: boolean },
): void {
  for (const contact of draftScene(draft, sceneId).contacts)
    if (contact.id === contactId) contact.dismissed = dismissed;
}

/** Which case of "Contact and surprise" applies to a side. What `exceptSourceId` brought about is left out. */
export function readinessOf(
  scene: SceneKnowledge,
  members: BySide<readonly Member[]>,
  side: Side,
  exceptSourceId: string | null = null,
): Readiness {
  const own = members[side];
  const edgeFeetById: Readiness["edgeFeetById"] = {};
  if (own.length > 0 && !own.some(isAwake)) return { case: "asleep", edgeFeetById };
  if (idsOf(own).some((id) => isDeclaredForewarned(standingsOf(scene).get(id)?.word)))
    return { case: "declared", edgeFeetById };

  const foeIds = idsOf(members.foes);
  const contacts = scene.contacts.filter(
    (each) => each.noticer === side && counts(each) && each.sourceId !== exceptSourceId && overlap(foeIds, each.foeIds),
  );
  const warning = WARNINGS.find((each) => contacts.some((contact) => contact.warning === each));
  if (warning) return { case: warning, edgeFeetById };

  const noticed = contacts.flatMap((contact) => Object.entries(contact.noticed));
  for (const [id, { approached, edgeFeet }] of noticed) {
    if (approached) edgeFeetById[id] = Math.max(edgeFeetById[id] ?? 0, edgeFeet);
  }
  const otherIds = new Set(idsOf(members[opposite(side)]));
  const spotterIds = noticed.flatMap(([id, each]) => (otherIds.has(id) && each.spotterIds) || []);
  return { case: contacts.length > 0 ? "rushed" : "rolls", edgeFeetById, ...(spotterIds.length > 0 && { spotterIds }) };
}
