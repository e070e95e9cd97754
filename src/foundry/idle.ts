import { LimitError } from "../engine/acoustics/limits";
import { unprompted } from "./failures";
import { cacheOf } from "./scene-cache";
import { centreOf, readSceneMap } from "./scene-map";
import { isFollowed, isMeasurable } from "./snapshot";

/** A slice takes no new step after this long, which leaves room for its last to end within 4 ms. */
const SLICE_MS = 2;
/** A larger scene is mapped only where questions lead, to spare memory. */
const MAX_PREPARED_WALLS = 20_000;

/** Walls are edited in bursts, and each edit would throw the work away. */
const QUIET_MS = 3000;

let timerId = 0;
let pendingId = 0;

/** Maps each floor that a token stands on, a sliver at each step. */
function* stepsOn(scene: Scene): Generator<void> {
  const map = (cacheOf(scene).map ??= readSceneMap(scene));
  for (const token of scene.tokens.contents) {
    yield;
    try {
      const walk = map.locate(centreOf(token)).floor.walk();
      do yield;
      while (walk.prepare());
    } catch (error) {
      // A tangle is reported only if a question leads into it.
      if (!(error instanceof LimitError)) throw error;
    }
  }
}

function runWhenIdle(scene: Scene, steps: Generator<void>): void {
  pendingId = requestIdleCallback(
    unprompted((deadline: IdleDeadline) => {
      if (canvas?.scene !== scene) return;
      const stopAtMs = Math.max(0, deadline.timeRemaining() - SLICE_MS);
      while (deadline.timeRemaining() > stopAtMs) if (steps.next().done) return;
      runWhenIdle(scene, steps);
    }),
  );
}

function start(): void {
  const scene = canvas?.scene;
  if (!scene || !isFollowed(scene) || !isMeasurable(scene) || scene.walls.size > MAX_PREPARED_WALLS) return;
  runWhenIdle(scene, stepsOn(scene));
}

/** Maps the viewed scene for walking, in a GM's idle time. It replaces any such work under way. */
export function prepareWalks(): void {
  // Safari has no idle callbacks. There, each question maps what it needs.
  if (!game.user.isGM || typeof requestIdleCallback !== "function") return;
  window.clearTimeout(timerId);
  cancelIdleCallback(pendingId);
  timerId = window.setTimeout(unprompted(start), QUIET_MS);
}
