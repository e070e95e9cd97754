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

/** The tokens on a scene that the players can see in a combat. Those added hidden are still on their way. */
export function shownTokenIds(scene: Scene, combat: Combat): Set<string> {
  return tokenIdsOf([combat], scene, (combatant) => !combatant.hidden);
}

/** The tokens on a scene that are in these combats. */
export function combatantTokenIds(scene: Scene, combats: readonly Combat[]): Set<string> {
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

/** A combat, unless it was left on another scene. The tracker shows those too. */
export function combatHere(combat: Combat | null | undefined): Combat | null {
  const scenes = combat ? scenesOf(combat) : [];
  return combat && (scenes.length === 0 || scenes.includes(currentScene()!)) ? combat : null;
}

/** The tokens that this user has selected. */
export function selectedTokens(): TokenDocument[] {
  return canvas?.ready ? canvas.tokens!.controlled.map((token) => token.document) : [];
}
