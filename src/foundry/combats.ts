function tokenIdsOf(combats: readonly Combat[], scene: Scene, test: (combatant: Combatant) => boolean): Set<string> {
  return new Set(
    combats.flatMap((combat) =>
      combat.combatants
        .filter((combatant) => combatant.sceneId === scene.id && test(combatant))
        .map(({ tokenId }) => tokenId!),
    ),
  );
}

/** The tokens on a scene that a combat has marked as defeated. */
export function defeatedTokenIds(scene: Scene): Set<string> {
  return tokenIdsOf(game.combats.contents, scene, (combatant) => combatant.defeated);
}

/** The combats that have begun. */
export function runningCombats(): Combat[] {
  return game.combats.filter((combat) => combat.started);
}

/** The tokens on a scene that are in these combats. */
export function combatantTokenIds(scene: Scene, combats: readonly Combat[] = runningCombats()): Set<string> {
  return tokenIdsOf(combats, scene, () => true);
}

/** The scenes that a combat's tokens stand on, the fullest first. `combat.scene` is usually null. */
export function scenesOf(combat: Combat): Scene[] {
  const counts = new Map<Scene, number>();
  for (const { token } of combat.combatants) {
    if (token?.parent) counts.set(token.parent, (counts.get(token.parent) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([scene]) => scene);
}

/** The scene that the GM is looking at, or the active one if there is no canvas. */
export function currentScene(): Scene | null {
  return game.scenes.viewed ?? game.scenes.active ?? null;
}

/** The tokens that this user has selected. */
export function selectedTokens(): TokenDocument[] {
  return canvas?.ready ? canvas.tokens!.controlled.map((token) => token.document) : [];
}

/** Adds tokens, hidden from players, to the combat being fought on their scene, or to a new one. */
export async function joinCombatHidden(
  scene: Scene,
  tokenIds: readonly string[],
  combatId: string | null,
): Promise<void> {
  const isHere = (combat: Combat): boolean => scenesOf(combat).includes(scene);
  const combat =
    game.combats.get(combatId ?? "") ??
    runningCombats().find(isHere) ??
    game.combats.find(isHere) ??
    game.combats.find(({ combatants }) => combatants.size === 0) ??
    (await foundry.documents.Combat.implementation.create({ active: true }));
  if (!combat) return;
  const present = combatantTokenIds(scene, [combat]);
  const data = tokenIds
    .flatMap((id) => (present.has(id) ? [] : (scene.tokens.get(id) ?? [])))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden: true }));
  if (data.length > 0) await combat.createEmbeddedDocuments("Combatant", data);
}
