import { addTo } from "./buckets";
import { refuse } from "./checks";
import { COST } from "./materials";
import type { WallData } from "./wall-data";
import { isBroken, isDoor, isOpenDoor, isOrdinaryDoor, isSoundproof, wallIdOf } from "./walls";

/** What `add` returns for a wall that is no door. */
export const NO_DOOR = -1;

/** The doors of one floor, numbered in the order added. Doors that share an id open and shut together. */
export class Doors {
  readonly ids: string[] = [];
  readonly shutCosts: Uint8Array;
  readonly isOpen: Uint8Array;
  readonly isOrdinary: Uint8Array;
  #byId: Map<string, number[]> | undefined;

  constructor(mostDoors: number) {
    this.shutCosts = new Uint8Array(mostDoors);
    this.isOpen = new Uint8Array(mostDoors);
    this.isOrdinary = new Uint8Array(mostDoors);
  }

  /** Takes the wall at a place in the list, and returns its number if it is a door. */
  add(wall: WallData, index: number): number {
    if (!isDoor(wall)) return NO_DOOR;
    const door = this.ids.push(wallIdOf(wall, index)) - 1;
    // A broken door stays as one that is always open, so it also cancels the other leaf of a double door.
    this.shutCosts[door] = isBroken(wall) ? COST.open : isSoundproof(wall) ? COST.soundproof : COST.shut;
    this.isOpen[door] = +isOpenDoor(wall);
    this.isOrdinary[door] = +isOrdinaryDoor(wall);
    return door;
  }

  /** The cost of crossing a door as it now stands. */
  costOf(door: number): number {
    return this.isOpen[door] ? COST.open : this.shutCosts[door]!;
  }

  /** Checks the arguments of a `setDoorOpen` call, carries it out, and returns the doors that it meant. */
  setOpen(wallId: string, open: boolean): readonly number[] {
    if (typeof open !== "boolean") refuse("open", "true or false");
    // Made when first needed, since a map built while walls are being drawn seldom sees a door move.
    this.#byId ??= groupDoors(this.ids);
    const doors = this.#byId.get(wallId) ?? refuse("wallId", `the id of a door among the walls, not ${String(wallId)}`);
    for (const door of doors) this.isOpen[door] = +open;
    return doors;
  }
}

function groupDoors(ids: readonly string[]): Map<string, number[]> {
  const byId = new Map<string, number[]>();
  ids.forEach((id, door) => addTo(byId, id, door));
  return byId;
}
