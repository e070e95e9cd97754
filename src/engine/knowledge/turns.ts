import { draftScene, type Knowledge, type SceneKnowledge } from "./state";

/** A dungeon turn has been taken. `check` is the wandering-monster check, if one was due. */
export function turnTaken(
  draft: Knowledge,
  { sceneId, check }: { sceneId: string; check: SceneKnowledge["lastCheck"] },
): void {
  const scene = draftScene(draft, sceneId);
  scene.uncheckedTurns = check ? 0 : scene.uncheckedTurns + 1;
  if (check) scene.lastCheck = check;
}

/** How many more turns until the next check: 1 if it comes with the next. */
export function turnsToCheck({ uncheckedTurns }: SceneKnowledge, everyTurns: number): number {
  return Math.max(1, everyTurns - uncheckedTurns);
}
