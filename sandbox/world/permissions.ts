import type { Operation, Source, World } from "./data";
import { findSource, uuidSteps } from "./operations";

export const ASSISTANT_ROLE = 3;
const OWNER = 3;
const LOCKED = 2;

export function ownsActor(actor: Source | undefined, userId: string): boolean {
  const ownership = (actor?.ownership ?? {}) as Record<string, number>;
  return (ownership[userId] ?? ownership.default) === OWNER;
}

/** Whether the server accepts a write from this user. */
export function mayWrite(world: World, userId: string, operation: Operation): boolean {
  if ((findSource(world, "User", userId)!.role as number) >= ASSISTANT_ROLE) return true;
  return operation.data.every((data) => playerMayWrite(world, userId, operation, data));
}

function playerMayWrite(world: World, userId: string, { action, type, parentUuid }: Operation, data: Source): boolean {
  const parents = new Map(uuidSteps(parentUuid));
  const owns = (actorId: unknown): boolean => ownsActor(findSource(world, "Actor", actorId), userId);
  if (parents.has("Actor")) return owns(parents.get("Actor"));

  const holder = findSource(world, "Scene", parents.get("Scene")) ?? world;
  const stored = (): Source | undefined => (action === "create" ? data : findSource(holder, type, data._id));
  if (type === "ChatMessage") return stored()?.author === userId && (data.author ?? userId) === userId;
  if (type === "Setting") return stored()?.user === userId;
  if (action !== "update") return false;
  if (type === "User") return data._id === userId && !("role" in data);
  if (type === "Actor") return owns(data._id) && !("ownership" in data);
  if (type === "Token") return owns(stored()?.actorId);
  if (type !== "Wall") return false;
  const onlyDoorState = Object.keys(data).every((key) => key === "_id" || key === "ds");
  return onlyDoorState && Boolean(stored()?.door) && stored()?.ds !== LOCKED && data.ds !== LOCKED;
}
