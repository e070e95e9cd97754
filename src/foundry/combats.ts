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

/** Ruling: a fight is over once all of one side are defeated, whether or not the GM has ended the combat. */
function isDecided({ combatants }: Combat): boolean {
  const standing = combatants.filter((combatant) => !combatant.isDefeated);
  const isPlayers = ({ actor, token }: Combatant): boolean =>
    !!actor?.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return standing.length < combatants.size && new Set(standing.map(isPlayers)).size < 2;
}

/** The combats that have begun and are still being fought. */
export function runningCombats(): Combat[] {
  return game.combats.filter((combat) => combat.started && !isDecided(combat));
}

/** The tokens on a scene that the players can see in a combat. Those added hidden are still on their way. */
export function shownTokenIds(scene: Scene, combat: Combat): Set<string> {
  return tokenIdsOf([combat], scene, (combatant) => !combatant.hidden);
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

/** A combat, unless it was left on another scene. The tracker shows those too. */
export function combatHere(combat: Combat | null | undefined): Combat | null {
  const scenes = combat ? scenesOf(combat) : [];
  return combat && (scenes.length === 0 || scenes.includes(currentScene()!)) ? combat : null;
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
