import { combatantTokenIds, scenesOf } from "../foundry/combats";
import { requireGm } from "../foundry/failures";
import { discardCorruptLedger, now, readLedger, writeLedger, type LedgerChange } from "../foundry/ledger";
import { readMember } from "../foundry/members";
import { inTurn } from "../foundry/queue";
import { flagData } from "../foundry/stored";
import { requireBoolean, requireChoice } from "../engine/rules/arguments";
import { ATTENTIONS, type Attention } from "../engine/perception/creature";
import { onEachScene, sceneFrom, type TokenRef } from "./arguments";

/** The ledger's notes that give these tokens an attention. */
export function attentionNotes(scene: Scene, tokenIds: readonly string[], state: Attention): LedgerChange["notes"] {
  const attention = { state, since: now() };
  return tokenIds.filter((id) => scene.tokens.has(id)).map((id) => [id, { attention }]);
}

/** Puts these tokens on alert. */
export async function writeAlert(scene: Scene, tokenIds: readonly string[]): Promise<void> {
  await writeLedger(scene, { notes: attentionNotes(scene, tokenIds, "alert") });
}

/** Sets attention at the GM's word. Foes ruled unalert also forget what they had heard. */
export async function attend(scene: Scene, tokenIds: readonly string[], state: Attention): Promise<void> {
  const endedContacts = readLedger(scene).contacts.filter(
    ({ noticer, foeIds }) => state === "unalert" && noticer === "foes" && foeIds.some((id) => tokenIds.includes(id)),
  );
  await writeLedger(scene, { notes: attentionNotes(scene, tokenIds, state), endedContacts });
}

/** Takes back the alert that a noise caused, from those whom the GM has not set otherwise since. */
export async function undoAlert(scene: Scene, tokenIds: readonly string[]): Promise<void> {
  const { notes } = readLedger(scene);
  const since = now();
  await writeLedger(scene, {
    notes: tokenIds.flatMap((id) => {
      const token = scene.tokens.get(id);
      if (!token || notes.get(id)?.attention?.state !== "alert") return [];
      // Most were unalert as a matter of course, and must stay free to change with their gait or sheet.
      const isUsual = readMember(token, token.actor, token.name)?.attention === "unalert";
      return [[id, { attention: isUsual ? null : { state: "unalert", since } }]];
    }),
  });
}

/** Sets how closely these tokens are attending. */
export async function setAttention(
  tokens: TokenRef | readonly TokenRef[] | undefined,
  attention: string,
): Promise<void> {
  requireGm();
  const state = requireChoice("attention", attention, ATTENTIONS);
  await onEachScene(tokens, (scene, tokenIds) => attend(scene, tokenIds, state));
}

/** Puts every creature on a scene back to its usual attention, with nothing heard or seen. */
export async function resetAttention(sceneRef?: Scene | string): Promise<void> {
  requireGm();
  const scene = sceneFrom(sceneRef);
  await inTurn(async () => {
    await discardCorruptLedger(scene);
    const { notes, contacts } = readLedger(scene);
    const attending = [...notes].filter(([, note]) => note.attention);
    await writeLedger(scene, { notes: attending.map(([id]) => [id, { attention: null }]), endedContacts: contacts });
  });
}

/** Turns overwhelming noise on or off for a whole scene. */
export async function setOverwhelming(overwhelming: boolean, scene?: Scene | string): Promise<void> {
  requireGm();
  await sceneFrom(scene).update(flagData({ overwhelming: requireBoolean("overwhelming", overwhelming) }));
}

/** Ruling: the combatants' forewarning lapses when their combat ends. */
export async function lapseWarnings(combat: Combat): Promise<void> {
  for (const scene of scenesOf(combat)) {
    const ids = combatantTokenIds(scene, [combat]);
    const { notes, contacts } = readLedger(scene);
    const forewarned = [...ids].filter((id) => notes.get(id)?.attention?.state === "forewarned");
    await writeLedger(scene, {
      notes: attentionNotes(scene, forewarned, "alert"),
      endedContacts: contacts.filter(({ foeIds }) => foeIds.some((id) => ids.has(id))),
    });
  }
}
