import { addTo } from "./buckets";
import { refuse } from "./checks";
import { COST } from "./materials";
import type { WallData } from "./wall-data";
import { isBroken, isOpenDoor, isSoundproof, wallIdOf } from "./walls";

/** The doors of one floor, numbered in the order added. Doors that share an id open and shut together. */
export class Doors {
  readonly ids: string[] = [];
  readonly shutCosts: Uint8Array;
  readonly isOpen: Uint8Array;
  #byId: Map<string, number[]> | undefined;

  constructor(mostDoors: number) {
    this.shutCosts = new Uint8Array(mostDoors);
    this.isOpen = new Uint8Array(mostDoors);
  }

  /** Adds the door at a place in the list of walls, and returns its number. */
  add(wall: WallData, index: number): number {
    const door = this.ids.push(wallIdOf(wall, index)) - 1;
    // A broken door stays as one that is always open, so it also cancels the other leaf of a double door.
    this.shutCosts[door] = isBroken(wall) ? COST.open : isSoundproof(wall) ? COST.soundproof : COST.shut;
    this.isOpen[door] = +isOpenDoor(wall);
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
