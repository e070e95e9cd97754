import { areMarked } from "../marks/marks";

/** The tokens on a scene that have rolled initiative without the Surprised status. */
export function rolledUnmarkedIds(scene: Scene | null): string[] {
  return game.combats.contents
    .flatMap(({ combatants }) => combatants.contents)
    .flatMap(({ token, initiative }) =>
      token && token.parent === scene && typeof initiative === "number" && !areMarked([token]) ? token.id! : [],
    );
}
