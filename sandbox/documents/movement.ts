import { collections } from "../client/collections";
import { CONFIG, isTeleport } from "../client/config";
import { Hooks } from "../client/hooks";
import { isV14 } from "../client/session";
import { ABSENT, strict } from "../client/strict";
import type { Data } from "../world/data";
import { deepClone, randomID } from "../world/objects";
import { isOnLevel } from "./structures";
import type { TokenDocument } from "./token";

/** `x` and `y` are the top-left corner in pixels. `level` and `depth` are v14's. */
export interface Position extends Pick<foundry.documents.TokenDocument.Position, "x" | "y" | "elevation"> {
  width: number;
  height: number;
  shape: number;
  level?: string;
  depth?: number;
}

export interface Waypoint extends Position {
  /** How the leg that arrives here is travelled. */
  action: string;
  checkpoint: boolean;
  intermediate: boolean;
  explicit: boolean;
  snapped: boolean;
}

export interface MoveOptions extends Data {
  method?: foundry.documents.TokenDocument.MovementMethod | "hud";
  autoRotate?: boolean;
}

type Section = Omit<foundry.documents.TokenDocument.MovementSectionData, "waypoints"> & { waypoints: Waypoint[] };
type Request = MoveOptions & { waypoints?: Partial<Waypoint>[]; chain?: string[] };

export interface Movement extends Required<Pick<MoveOptions, "method" | "autoRotate">> {
  id: string;
  chain: string[];
  origin: Position;
  destination: Position;
  passed: Section;
  pending: Section;
  constrained: boolean;
  recorded: boolean;
}

const continuations = new WeakMap<TokenDocument, Promise<boolean>>();

function positionOf(data: object): Position {
  const fields = ["x", "y", "elevation", "width", "height", "shape", ...(isV14() ? ["level", "depth"] : [])];
  const given = fields.filter((field) => (data as Data)[field] !== undefined);
  return Object.fromEntries(given.map((field) => [field, (data as Data)[field]])) as unknown as Position;
}

/** Each waypoint takes what it leaves out from the one before. Foundry stores whole pixels. */
function fillWaypoints(token: TokenDocument, partial: Partial<Waypoint>[]): Waypoint[] {
  let previous = { ...positionOf(token._source), action: (token._source.movementAction as string) ?? "walk" };
  return partial.map((given) => {
    const { action = previous.action, checkpoint = false, intermediate = false, explicit = false } = given;
    if (!(action in CONFIG.Token.movement.actions)) throw new Error(`Invalid movement action "${action}"`);
    const position = { ...positionOf(previous), ...positionOf(given) };
    previous = { ...position, x: Math.round(position.x), y: Math.round(position.y), action };
    return { ...previous, checkpoint, intermediate, explicit, snapped: given.snapped ?? false };
  });
}

/** The waypoints with a step for each grid space between them, except along teleports. */
export function completePath(token: TokenDocument, partial: Partial<Waypoint>[]): Waypoint[] {
  const { grid } = token.parent;
  return fillWaypoints(token, partial).flatMap((to, index, all) => {
    const from = all[index - 1];
    if (!from || grid.isGridless || isTeleport(to.action)) return [to];
    const anchor = ({ x, y }: Position): { x: number; y: number } => ({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
    const spaces = grid.getDirectPath([anchor(from), anchor(to)]).slice(1, -1);
    const steps = spaces.map((offset, step) => {
      const { x, y } = grid.getTopLeftPoint(offset);
      const elevation = from.elevation + ((to.elevation - from.elevation) * (step + 1)) / (spaces.length + 1);
      const position = { ...positionOf(from), x: Math.round(x), y: Math.round(y), elevation };
      return { ...position, action: to.action, checkpoint: false, intermediate: true, explicit: false, snapped: true };
    });
    return [...steps, to];
  });
}

/** Every step of a move. A region with behaviours puts a checkpoint wherever the path crosses its edge. */
function stepsOf(token: TokenDocument, origin: Position, waypoints: Waypoint[]): Waypoint[] {
  const regions = token.parent.regions.filter((region) => (region._source.behaviors as unknown[]).length > 0);
  const inside = (at: Position): string => regions.map((region) => region.testPoint(token.getCenterPoint(at))).join();
  return completePath(token, [origin, ...waypoints]).flatMap((step, index, path) => {
    if (index === 0) return [];
    if (inside(step) !== inside(path[index - 1]!)) return [{ ...step, checkpoint: true, intermediate: false }];
    return [step];
  });
}

function section(token: TokenDocument, start: Position, waypoints: Waypoint[]): Section {
  const centres = [start, ...waypoints].map((at) => token.getCenterPoint(at));
  const { distance, cost, spaces, diagonals } = token.parent.grid.measurePath(centres);
  return { waypoints, distance, cost, spaces, diagonals };
}

/** Turns an update into a movement that ends at its first checkpoint; the rest is left pending. */
export function planMovement(token: TokenDocument, changes: Data, options: Data): "refuse" | "force" | undefined {
  const request = (options.movement as Record<string, Request> | undefined)?.[token.id] ?? {};
  const origin = positionOf(token._source);
  const asked = fillWaypoints(token, request.waypoints ?? [positionOf(changes)]);
  if (asked.every((waypoint) => JSON.stringify(positionOf(waypoint)) === JSON.stringify(origin))) return undefined;

  const waypoints = stepsOf(token, origin, asked);
  waypoints.at(-1)!.checkpoint = true;
  const passed = waypoints.splice(0, waypoints.findIndex(({ checkpoint }) => checkpoint) + 1);
  const destination = positionOf(passed.at(-1)!);
  const method = request.method ?? (options.isUndo ? "undo" : options.isPaste ? "paste" : "api");
  const movement: Movement = {
    ...{ id: randomID(), chain: request.chain ?? [], origin, destination, method, constrained: false, recorded: false },
    passed: section(token, origin, passed),
    pending: section(token, destination, waypoints),
    autoRotate: request.autoRotate ?? (method === "dragging" || method === "keyboard"),
  };
  if (!Hooks.call("preMoveToken", token, movement, options)) return "refuse";

  const centre = token.getCenterPoint(destination);
  const regions = token.parent.regions.filter((one) => isOnLevel(one, destination.level) && one.testPoint(centre));
  Object.assign(changes, destination, { _regions: regions.map(({ id }) => id).sort() });
  const last = passed.slice(0, -1).findLast(({ intermediate }) => !intermediate) ?? origin;
  if (movement.autoRotate && (last.x !== destination.x || last.y !== destination.y)) {
    // Rotation 0 faces south.
    changes.rotation = ((Math.atan2(destination.y - last.y, destination.x - last.x) * 180) / Math.PI + 270) % 360;
  }
  options._movement = { ...(options._movement as Data), [token.id]: movement };
  return "force";
}

export function movementIn(options: Data, token: TokenDocument): Movement | undefined {
  return (options._movement as Record<string, Movement> | undefined)?.[token.id];
}

/** Fires `moveToken`, and on the client that began the move, carries on past the checkpoint. */
export function concludeMovement(token: TokenDocument, options: Data, userId: string, isOwn: boolean): void {
  const movement = movementIn(options, token);
  if (!movement) return;
  const { id, chain, method, autoRotate, pending } = movement;
  const shown = strict({ ...deepClone(movement), [ABSENT]: isV14() ? [] : ["subpathId", "finished"] }, "movement");
  Hooks.callAll("moveToken", token, shown, options, collections.users.get(userId));
  if (!isOwn || pending.waypoints.length === 0) return void continuations.delete(token);
  continuations.set(token, moveToken(token, pending.waypoints, { method, autoRotate, chain: [...chain, id] }));
}

/** Resolves once the last checkpoint has been passed. */
export async function moveToken(
  token: TokenDocument,
  waypoints: Partial<Waypoint>[],
  given: Request,
): Promise<boolean> {
  const { method, autoRotate, chain, ...options } = given;
  const moved = await token.update(
    {},
    { ...options, movement: { [token.id]: { waypoints, method, autoRotate, chain } } },
  );
  return moved ? (continuations.get(token) ?? true) : false;
}
