import type { ListenCard } from "../cards/card";
import { detectedGroups } from "../cards/listen-view";
import { cardBase } from "../cards/messages";
import { rollDie } from "../foundry/dice";
import { notify, Refusal } from "../foundry/failures";
import { t } from "../foundry/language";
import { now, readLedger, writeLedger } from "../foundry/ledger";
import { inTurn } from "../foundry/queue";
import { snapshotOf } from "../foundry/snapshot";
import { flagData } from "../foundry/stored";
import { requireBoolean, requireObject } from "../engine/rules/arguments";
import { contactKey, type Contact } from "../engine/perception/contact";
import { directionOf } from "../engine/map/distance";
import { findSounds } from "../engine/perception/listening";
import { plainPosition } from "../engine/map/scene-map";
import { someTokensFrom, type TokenRef } from "./arguments";
import { publish } from "./results";

function contactsWith({ listener, atMs }: ListenCard, groups: ListenCard["groups"]): Contact[] {
  return groups.map(({ tokenIds, hearing }) => {
    const [partyIds, foeIds] = listener.side === "party" ? [[listener.id], tokenIds] : [tokenIds, [listener.id]];
    return {
      noticer: listener.side,
      foeIds,
      foeId: foeIds[0]!,
      partyId: partyIds[0]!,
      moverId: null,
      noticedIds: tokenIds,
      awareness: "listened",
      edgeFeet: hearing.distanceFeet,
      firstAtMs: atMs,
      last: now(),
      drewBack: false,
      dismissed: false,
    };
  });
}

/** A success forewarns the listener's side. A result turned to failure takes back this card's warning, and no other. */
export async function writeListening(scene: Scene, card: ListenCard): Promise<void> {
  const keys = contactsWith(card, card.groups).map(contactKey);
  const own = readLedger(scene).contacts.filter(
    (contact) => contact.firstAtMs === card.atMs && keys.includes(contactKey(contact)),
  );
  await writeLedger(scene, { endedContacts: own, contacts: contactsWith(card, detectedGroups(card)) });
}

/** Rolls Detect Noise in secret, and whispers the card. */
export async function detectNoise(token: TokenDocument, atDoor: boolean): Promise<object> {
  const scene = token.parent!;
  const { map, creatures } = snapshotOf(scene);
  const listener = creatures.find(({ id }) => id === token.id);
  if (!listener) throw new Refusal("Error.CannotListen", { name: token.name });
  const { doorId, groups } = findSounds(map, listener, creatures, atDoor);
  const { id, name, side, hidden, position, sheet } = listener;
  const card: ListenCard = {
    ...cardBase(scene),
    kind: "listen",
    listener: { id, name, side, hidden, spot: plainPosition(position) },
    skill: { chance: sheet.hearNoise, roll: await rollDie(100), overruled: false },
    atDoor: doorId !== null,
    groups: groups.map((group) => ({ ...group, attention: null, direction: directionOf(position, group.spot) })),
  };
  await writeListening(scene, card);
  return publish(card);
}

/** Listens, at the nearest shut door in reach if there is one. A player's call asks the GM and returns null. */
export async function listen(tokenRef?: TokenRef, options: { atDoor?: boolean } = {}): Promise<object | null> {
  const atDoor = requireBoolean("atDoor", requireObject("options", options).atDoor ?? true);
  const token = someTokensFrom("token", tokenRef)[0]!;
  if (game.user.isGM) return inTurn(() => detectNoise(token, atDoor));
  if (!token.isOwner) throw new Refusal("Error.NotYours");
  if (!game.users.activeGM) throw new Refusal("Error.NoGm");
  // Foundry's server checks who owns a token, which makes its flags a request that cannot be forged.
  await token.update(flagData({ listen: { id: foundry.utils.randomID(), atDoor } }));
  notify("info", t("Listen.Asked", { name: token.name }));
  return null;
}
