import type { Point } from "../acoustics/wall-data";
import type { Barrier } from "./barriers";
import type { Cell } from "./cell";
import type { CellTree } from "./cell-tree";
import { gatesBetween } from "./gates";
import { crossedBy, locksAmong } from "./legs";
import { Place, type Links, type Role } from "./place";

/** A one-way link of no length. */
export interface Teleport {
  from: Point;
  to: Point;
}

/** The graph of places on one floor. It grows as searches reach new cells, and does not depend on any door's state. */
export class Network {
  readonly tree: CellTree;
  /** Both ends of every teleport that is wholly on the scene. */
  readonly teleportEnds: Place[] = [];
  #lastId = 0;

  constructor(tree: CellTree, teleports: readonly Teleport[]) {
    this.tree = tree;
    for (const { from, to } of teleports) {
      const entrance = this.placeAt(from, "finish");
      const exit = this.placeAt(to, "start");
      if (!entrance || !exit) continue;
      entrance.twin = exit;
      exit.twin = entrance;
      this.teleportEnds.push(entrance, exit);
    }
    for (const end of this.teleportEnds) end.cells[0]!.places.push(end);
  }

  /** A new id for the notes that a search or flood leaves on places. */
  newId(): number {
    return ++this.#lastId;
  }

  /** A place that has links to the network, though none lead back to it. None for a point off the scene. */
  placeAt(point: Point, role: Role): Place | undefined {
    const cell = this.tree.cellAt(point);
    return cell && new Place(point, role, [cell]);
  }

  /** The place's links, which are found once. */
  linksOf(place: Place): Links {
    return (place.links ??= this.findLinks(place));
  }

  /** Links to the places in the same cells, and to any of `visitors` that are there too. */
  findLinks(place: Place, visitors: readonly Place[] = []): Links {
    const links: Links = { clear: [], passages: [] };
    for (const cell of place.cells) {
      if (!cell.isConnected) this.#connect(cell);
      const { barriers } = this.tree.contentsOf(cell);
      const others = visitors.length > 0 ? [...cell.places, ...visitors.filter(({ cells }) => cells[0] === cell)] : cell.places;
      this.tree.spendOn(cell, others.length);
      for (const other of others) {
        const crossed = other === place ? null : crossedBy(place, other, barriers);
        if (crossed?.length === 0) links.clear.push(other);
        else if (crossed) links.passages.push({ place: other, crossed });
      }
    }
    return links;
  }

  /** As `crossedBy`, for a leg of any length. */
  crossedBy(from: Place, to: Place): Barrier[] | null {
    const crossed: Barrier[] = [];
    for (const cell of this.tree.cellsAlong(from, to)) {
      const inCell = crossedBy(from, to, this.tree.contentsOf(cell).barriers);
      if (!inCell) return null;
      for (const barrier of inCell) if (!crossed.includes(barrier)) crossed.push(barrier);
    }
    return crossed;
  }

  /** How many locked doors are on a path; Infinity if it cannot be walked. */
  locksAlong(path: readonly Place[]): number {
    let locks = 0;
    for (let at = 1; at < path.length && locks < Infinity; at++) {
      const crossed = this.crossedBy(path[at - 1]!, path[at]!);
      locks += crossed ? locksAmong(crossed, path[at - 1]!) : Infinity;
    }
    return locks;
  }

  #connect(cell: Cell): void {
    const { tree } = this;
    const { barriers, corners } = tree.contentsOf(cell);
    const touching = tree.cellsWhere(
      (box) => box.left <= cell.right && box.right >= cell.left && box.top <= cell.bottom && box.bottom >= cell.top,
    );
    cell.isConnected = true;
    cell.places.push(...corners);
    for (const neighbour of touching) {
      if (neighbour.isConnected) continue;
      const cells = [cell, neighbour];
      for (const point of gatesBetween(cell, neighbour, barriers, tree.gridSize)) {
        const gate = new Place(point, "waypoint", cells);
        cell.places.push(gate);
        neighbour.places.push(gate);
      }
    }
  }
}
