import { LimitError } from "../engine/acoustics/limits";
import type { Floor } from "../engine/map/floors";
import type { Steps } from "../engine/steps";
import { unprompted } from "./failures";
import { SLICE_MS } from "./slices";
import { isFollowed, isMeasurable, readAhead } from "./snapshot";

/** A larger scene is mapped only where questions lead, to spare memory. */
const MAX_PREPARED_WALLS = 20_000;

/** Walls are edited in bursts, and each edit would throw the work away. */
const QUIET_MS = 1500;

/** More work for idle time, once the maps are built. */
type Afterwards = (scene: Scene) => Steps;

let timerId = 0;
let pendingId = 0;

function* mapWhole(floor: Floor): Steps {
  try {
    yield;
    floor.sound().plan();
    const walk = floor.walk();
    do yield;
    while (walk.prepare());
  } catch (error) {
    // A tangle is reported only if a question leads into it.
    if (!(error instanceof LimitError)) throw error;
  }
}

/** Builds what rulings need on each floor that a creature stands on. */
function* stepsOn(scene: Scene, afterwards: Afterwards): Steps {
  const { creatures } = yield* readAhead(scene);
  for (const floor of new Set(creatures.map(({ position }) => position.floor))) yield* mapWhole(floor);
  try {
    yield* afterwards(scene);
  } catch (error) {
    // Nobody asked for it, so nobody is warned.
    console.warn("Earshot |", error);
  }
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

function start(afterwards: Afterwards): void {
  const scene = canvas?.scene;
  if (!scene || !isFollowed(scene) || !isMeasurable(scene) || scene.walls.size > MAX_PREPARED_WALLS) return;
  runWhenIdle(scene, stepsOn(scene, afterwards));
}

/** Maps the viewed scene, in a GM's idle time. It replaces any such work under way. */
export function prepareMaps(afterwards: Afterwards): void {
  // Safari has no idle callbacks. There, each question maps what it needs.
  if (!game.user.isGM || typeof requestIdleCallback !== "function") return;
  window.clearTimeout(timerId);
  cancelIdleCallback(pendingId);
  timerId = window.setTimeout(
    unprompted(() => start(afterwards)),
    QUIET_MS,
  );
}
