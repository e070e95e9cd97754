import { isTeleport } from "../client/config";
import type { Movement, Position } from "./movement";
import type { TokenDocument } from "./token";

const LEG_MS = 200;

type Shown = Pick<Position, "x" | "y" | "elevation">;

const animations = new Map<TokenDocument, { path: Shown[]; startedAt: number; shown: Shown }>();
let isRunning = false;

/** Where a token is drawn while it is on its way, or undefined once it has arrived. */
export function shownPosition(token: TokenDocument): Shown | undefined {
  return animations.get(token)?.shown;
}

/** Tokens lag even without a canvas, so that no test can lean on prepared coordinates by accident. */
export function animateMove(token: TokenDocument, { origin, passed }: Movement): void {
  const { x, y, elevation } = shownPosition(token) ?? origin;
  const shown = { x, y, elevation };
  const corners = passed.waypoints.filter(({ intermediate }) => !intermediate);
  const jumps = corners.every(({ action }) => isTeleport(action));
  animations.set(token, { path: [shown, ...(jumps ? [] : corners)], startedAt: performance.now(), shown });
  Object.assign(token, shown);
  if (!isRunning) requestAnimationFrame(advance);
  isRunning = true;
}

function advance(): void {
  for (const [token, animation] of animations) {
    const legs = (performance.now() - animation.startedAt) / LEG_MS;
    const [from, to] = animation.path.slice(Math.floor(legs));
    if (!from || !to) {
      arrive(token);
      continue;
    }
    const between = (key: keyof Shown): number => from[key] + (to[key] - from[key]) * (legs % 1);
    animation.shown = { x: between("x"), y: between("y"), elevation: between("elevation") };
    Object.assign(token, animation.shown).object?.refresh({ refreshPosition: true });
  }
  isRunning = animations.size > 0;
  if (isRunning) requestAnimationFrame(advance);
}

function arrive(token: TokenDocument): void {
  animations.delete(token);
  const { x, y, elevation } = token._source;
  Object.assign(token, { x, y, elevation }).object?.refresh({ refreshPosition: true });
}

export function finishAnimations(): void {
  for (const token of animations.keys()) arrive(token);
}
