import { LimitError } from "../engine/acoustics/limits";
import { FLOOR_INDEXES, type Floor } from "../engine/map/floors";
import type { Steps } from "../engine/steps";
import { unprompted } from "./failures";
import { cacheOf } from "./scene-cache";
import { centreOf, readSceneMap } from "./scene-map";
import { isFollowed, isMeasurable } from "./snapshot";

/** A slice takes no new step after this long, which leaves room for its last to end within 4 ms. */
const SLICE_MS = 2;
/** A larger scene is mapped only where questions lead, to spare memory. */
const MAX_PREPARED_WALLS = 20_000;

/** Walls are edited in bursts, and each edit would throw the work away. */
const QUIET_MS = 1500;

let timerId = 0;
let pendingId = 0;

/** Builds what rulings need on each floor that a token stands on. The walk maps take longest, and come last. */
function* stepsOn(scene: Scene): Steps {
  const map = (cacheOf(scene).map ??= readSceneMap(scene));
  const floors = new Set<Floor>();
  for (const token of scene.tokens.contents) {
    yield;
    floors.add(map.locate(centreOf(token)).floor);
  }
  for (const stepsFor of [indexSteps, walkSteps]) {
    for (const floor of floors) {
      try {
        yield* stepsFor(floor);
      } catch (error) {
        // A tangle is reported only if a question leads into it.
        if (!(error instanceof LimitError)) throw error;
      }
    }
  }
}

function* indexSteps(floor: Floor): Steps {
  for (const index of FLOOR_INDEXES) {
    yield;
    floor[index]();
  }
  yield;
  floor.sound().plan();
}

function* walkSteps(floor: Floor): Steps {
  yield;
  const walk = floor.walk();
  do yield;
  while (walk.prepare());
}

function runWhenIdle(scene: Scene, steps: Steps): void {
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

/** Maps the viewed scene, in a GM's idle time. It replaces any such work under way. */
export function prepareMaps(): void {
  // Safari has no idle callbacks. There, each question maps what it needs.
  if (!game.user.isGM || typeof requestIdleCallback !== "function") return;
  window.clearTimeout(timerId);
  cancelIdleCallback(pendingId);
  timerId = window.setTimeout(unprompted(start), QUIET_MS);
}

/** Does each step in a task of its own, so that frames are drawn between them. */
export async function stepByStep<Result>(steps: Steps<Result>): Promise<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await new Promise((resolve) => setTimeout(resolve));
  }
}
