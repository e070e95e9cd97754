import type { Position } from "../map/scene-map";
import type { Side } from "../rules/sides";
import { raiseAlarm, renewAlarms } from "./attention";
import { addContact, endRushesBy, renewContacts } from "./contacts";
import { rememberNoise } from "./investigations";
import { post, type CardFacts } from "./news";
import { contactOver } from "./prior";
import { draftScene, removeWhere } from "./state";
import type { Cause, Contact, Knowledge, Occasion, SceneKnowledge } from "./state";

/** What a one-off noise or a fight does to those who hear it. */
export interface NoiseEffects {
  sceneId: string;
  cause: Cause;
  positions: Position[];
  hearerIds: string[];
  /** Those whom it would wake. */
  sleeperIds: string[];
  /** Those whom it puts or keeps on alert. */
  alarmIds: string[];
  /** The groups that it tells of the other side: with a warning, or with none for a spell, which starts a rush. */
  contacts: Pick<Contact, "noticer" | "foeIds" | "noticed" | "warning" | "sleeperIds">[];
  /** The contacts that it keeps alive. */
  renewals: Pick<Contact, "noticer" | "foeIds">[];
}

/** Files a noise under the id of the card or combat that made it. */
export function hearNoise(scene: SceneKnowledge, effects: NoiseEffects, sourceId: string, atSeconds: number): void {
  const { cause, positions, hearerIds } = effects;
  rememberNoise(scene, { id: sourceId, positions, hearerIds: [...hearerIds, ...effects.sleeperIds], atSeconds });
  renewAlarms(scene, hearerIds, atSeconds);
  raiseAlarm(scene, { id: sourceId, cause, tokenIds: effects.alarmIds, lastSeconds: atSeconds });
  for (const { noticer, foeIds } of effects.renewals) renewContacts(scene, noticer, foeIds, atSeconds);
  for (const contact of effects.contacts) {
    if (!contact.warning && contactOver(scene, contact.noticer, contact.foeIds)) continue;
    addContact(
      scene,
      {
        ...contact,
        id: `${sourceId} ${contact.noticer} ${contact.foeIds[0]}`,
        sourceId,
        cause,
        onlySleepers: !!contact.sleeperIds,
      },
      atSeconds,
    );
  }
}

export interface NoiseMade {
  effects: NoiseEffects;
  card: CardFacts | null;
  isAsked: boolean;
}

/** Someone makes a noise or casts a spell. */
export function noiseMade(draft: Knowledge, { effects, card, isAsked }: NoiseMade, occasion: Occasion): void {
  hearNoise(draftScene(draft, effects.sceneId), effects, occasion.id, occasion.atSeconds);
  if (card) post(draft, occasion, card, isAsked);
}

export interface ListenRuled {
  sceneId: string;
  cardId: string;
  listener: { id: string; name: string; side: Side };
  /** The token ids of each group that was made out: none on a failure. */
  heardIds: string[][];
}

/** A success forewarns the listener's side. A result turned to failure takes back this card's warning, and no other. */
export function listenRuled(draft: Knowledge, event: ListenRuled, { atSeconds }: Occasion): void {
  const { cardId, listener } = event;
  const scene = draftScene(draft, event.sceneId);
  removeWhere(scene.contacts, ({ sourceId }) => sourceId === cardId);
  for (const [index, tokenIds] of event.heardIds.entries()) {
    const foeIds = listener.side === "party" ? tokenIds : [listener.id];
    const cause: Cause = { kind: "listen", name: listener.name };
    const source = { id: `${cardId} ${index}`, sourceId: cardId, cause };
    addContact(scene, { ...source, noticer: listener.side, foeIds, warning: "listened" }, atSeconds);
  }
}

/** Someone stops to listen, which ends their side's rush. */
export function listened(
  draft: Knowledge,
  event: Omit<ListenRuled, "cardId"> & { doorId: string | null; card: CardFacts },
  occasion: Occasion,
): void {
  const { doorId, listener } = event;
  const scene = draftScene(draft, event.sceneId);
  endRushesBy(scene, listener.side, "stopped");
  listenRuled(draft, { ...event, cardId: occasion.id }, occasion);
  if (doorId && !hasListenedAt(scene, doorId, listener.id))
    scene.listens.push({ doorId, tokenId: listener.id, atSeconds: occasion.atSeconds });
  post(draft, occasion, event.card, true);
}

/** Whether this creature has tried this door in the last turn. */
export function hasListenedAt({ listens }: SceneKnowledge, doorId: string, tokenId: string): boolean {
  return listens.some((listen) => listen.doorId === doorId && listen.tokenId === tokenId);
}
