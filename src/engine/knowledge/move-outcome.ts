import { distanceFeet, leastFeet } from "../map/distance";
import type { SceneMap } from "../map/scene-map";
import { canHear, isAlert, type Creature } from "../perception/creature";
import { rangeAt } from "../perception/hearing";
import type { Snapshot } from "../perception/snapshot";
import { walkOf, type Move, type Walk } from "../perception/walk";
import { isHeard } from "../rules/noise";
import { priorOf } from "./prior";
import type { SceneKnowledge } from "./state";

/** What came of a move, for telling the GM why it gave a card or none. `name` is a listener's. */
export type MoveOutcome =
  | { kind: "reported" | "silent" | "noListeners" | "soundproof" }
  | { kind: "known" | "overruled" | "atPeace" | "wouldHear" | "onTheEdge"; name: string }
  | { kind: "missed"; name: string; byFeet: number };

interface Closest {
  mover: Creature;
  listener: Creature;
  distanceFeet: number;
  rangeFeet: number;
}

/** The listener and the step that came closest to hearing; undefined if soundproofing parts them all. */
function closestToHearing(map: SceneMap, walks: readonly Walk[], listeners: readonly Creature[]): Closest | undefined {
  let best: Closest | undefined;
  let leastShortFeet = Infinity;
  // A move's end is usually its nearest point, and finding that first rules the rest out cheaply.
  for (const step of walks.flatMap(({ steps }) => steps.toReversed())) {
    for (const listener of listeners) {
      const atLeastFeet = leastFeet(map, step, listener);
      if (listener.side === step.side || atLeastFeet - step.noiseFeet >= leastShortFeet) continue;
      const rangeFeet = rangeAt(step, listener.position, isAlert(listener));
      if (rangeFeet === 0 || atLeastFeet - rangeFeet >= leastShortFeet) continue;
      const feet = distanceFeet(map, step, listener);
      if (feet - rangeFeet >= leastShortFeet) continue;
      leastShortFeet = feet - rangeFeet;
      best = { mover: step, listener, distanceFeet: feet, rangeFeet };
    }
  }
  return best;
}

/** Explains moves made together, by the map and the knowledge as they now stand. */
export function outcomeOfMoves(
  { map }: Snapshot,
  scene: SceneKnowledge,
  moves: readonly (Move & { moveId: string })[],
  others: readonly Creature[],
): MoveOutcome {
  const isReported = scene.contacts.some(
    ({ cardId, moveIds }) => cardId !== null && moves.some(({ moveId }) => moveIds.includes(moveId)),
  );
  if (isReported) return { kind: "reported" };

  const walks = moves.map((move) => walkOf(map, move)).filter(({ steps }) => steps[0]!.noiseFeet > 0);
  if (walks.length === 0) return { kind: "silent" };
  const sides = new Set(moves.map(({ mover }) => mover.side));
  const listeners = others.filter(
    (other) => canHear(other) && !other.isAbsent && (sides.size > 1 || !sides.has(other.side)),
  );
  if (listeners.length === 0) return { kind: "noListeners" };
  const closest = closestToHearing(map, walks, listeners);
  if (!closest) return { kind: "soundproof" };

  const { mover, listener } = closest;
  const { name } = listener;
  const prior = priorOf(scene, listener.side, mover.side === "foes" ? mover.id : listener.id, mover.id);
  if (prior && !prior.contact.dismissed) return { kind: "known", name };
  if (!isHeard(closest)) {
    const byFeet = closest.distanceFeet - closest.rangeFeet;
    return byFeet < 1 ? { kind: "onTheEdge", name } : { kind: "missed", name, byFeet };
  }
  if (prior) return { kind: "overruled", name };
  const peaceful = [listener, mover].find(({ atPeace }) => atPeace);
  return peaceful ? { kind: "atPeace", name: peaceful.name } : { kind: "wouldHear", name };
}
