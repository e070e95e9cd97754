import { dropEmptyAlarms } from "./attention";
import { callOff, forgetNoises } from "./investigations";
import { knownOn, removeWhere, type CombatKnowledge, type Knowledge, type SceneKnowledge } from "./state";

/** Reset Attention: the scene is as if nobody had played on it. */
export function sceneReset(draft: Knowledge, { sceneId }: { sceneId: string }): void {
  removeWhere(draft.scenes, ({ id }) => id === sceneId);
  if (draft.standingRoll?.sceneId === sceneId) draft.standingRoll = null;
}

export interface DocumentsDeleted {
  sceneIds?: string[];
  combatIds?: string[];
  tokens?: { sceneId: string; ids: string[] };
}

/** Forgets what was known of documents that are gone. */
export function documentsDeleted(draft: Knowledge, { sceneIds = [], combatIds = [], tokens }: DocumentsDeleted): void {
  removeWhere(draft.scenes, ({ id }) => sceneIds.includes(id));
  removeWhere(draft.combats, ({ id }) => combatIds.includes(id));
  if (!tokens) return;
  const goneIds = new Set(tokens.ids);
  const isGone = (id: string): boolean => goneIds.has(id);
  const scene = knownOn(draft, tokens.sceneId);
  const { gmWords, alarms, contacts } = scene;
  callOff(scene, goneIds);
  forgetNoises(scene, tokens.ids);
  removeWhere(gmWords, ({ tokenId }) => isGone(tokenId));
  for (const { tokenIds, calmIds } of alarms) for (const ids of [tokenIds, calmIds]) removeWhere(ids, isGone);
  dropEmptyAlarms(scene);
  for (const { foeIds } of contacts) removeWhere(foeIds, isGone);
  removeWhere(contacts, ({ foeIds }) => foeIds.length === 0);
}

export interface Imported extends Pick<Knowledge, "sneaks" | "markTimers"> {
  scenes: SceneKnowledge[];
  combats: CombatKnowledge[];
}

/** Takes in what an earlier format stored on scenes and combats. What is known already stands. */
export function imported(draft: Knowledge, earlier: Imported): void {
  function addNew<T extends { id: string }>(known: T[], more: readonly T[]): void {
    for (const each of more) if (!known.some(({ id }) => id === each.id)) known.push(each);
  }
  addNew(draft.scenes, earlier.scenes);
  addNew(draft.combats, earlier.combats);
  addNew(draft.sneaks, earlier.sneaks);
  draft.markTimers.push(...earlier.markTimers);
}
