import type { Point } from "../acoustics/wall-data";
import { hinders, type Barrier } from "./barriers";
import type { Cell } from "./cell";
import type { CellTree } from "./cell-tree";
import { gatesBetween } from "./gates";
import { pixelsBetween } from "./geometry";
import { joinGroups } from "./islands";
import { isBlocked, locksOn } from "./legs";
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
  /** The search whose notes on places still hold. */
  validSearchId = 0;
  #lockChanges = 0;
  #unprepared: Cell[];
  /** Cells whose preparing has thrown. */
  #unfinishedCells = 0;
  #lastId = 0;

  constructor(tree: CellTree, teleports: readonly Teleport[]) {
    this.tree = tree;
    this.#unprepared = [tree.root];
    for (const { from, to } of teleports) {
      const entrance = this.placeAt(from, "finish");
      const exit = this.placeAt(to, "start");
      if (!entrance || !exit) continue;
      entrance.twin = exit;
      exit.twin = entrance;
      joinGroups(entrance, exit, "island");
      joinGroups(entrance, exit, "ward");
      this.teleportEnds.push(entrance, exit);
    }
    for (const end of this.teleportEnds) end.cells[0]!.places.push(end);
  }

  /** Whether every link is known, so that islands and wards can be relied on. */
  get isWhole(): boolean {
    return this.#unprepared.length === 0 && this.#unfinishedCells === 0;
  }

  /** Call when a door becomes, or stops being, a last resort. */
  followLock(isLocked: boolean): void {
    this.#lockChanges++;
    this.validSearchId = 0;
    // Two wards may now be one. Preparing again joins them, and finds all its other work done.
    if (!isLocked) this.#unprepared = [this.tree.root];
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

  /** The place's links within one of its cells. They are found once. */
  linksOf(place: Place, cell: Cell): Links {
    const links =
      cell === place.cells[0]
        ? (place.links ??= this.#findLinks(place, cell, []))
        : (place.farLinks ??= this.#findLinks(place, cell, []));
    if (links.countedAt !== this.#lockChanges) countLocks(place, links, this.#lockChanges);
    return links;
  }

  /** Links a place from `placeAt` to the network, and also to any of `visitors` that are in its cell. */
  linkWith(place: Place, visitors: readonly Place[]): void {
    const cell = place.cells[0]!;
    place.links = this.#findLinks(
      place,
      cell,
      visitors.filter(({ cells }) => cells[0] === cell),
    );
  }

  /** The doors and one-way walls near a leg of any length, each once. */
  passablesAlong(from: Place, to: Place): Barrier[] {
    return this.#passablesIn(this.tree.cellsAlong(from, to));
  }

  /** How many locked doors are on a path; Infinity if it cannot be walked. */
  locksAlong(path: readonly Place[]): number {
    let locks = 0;
    for (let at = 1; at < path.length; at++) {
      const from = path[at - 1]!;
      const to = path[at]!;
      const cells = this.tree.cellsAlong(from, to);
      for (const cell of cells) if (isBlocked(from, to, this.tree.contentsOf(cell).solids)) return Infinity;
      locks += locksOn(from, to, this.#passablesIn(cells));
    }
    return locks;
  }

  /** Splits or links one more cell, so that no search has to. Returns whether any are left. */
  prepareCell(): boolean {
    const cell = this.#unprepared.pop();
    if (!cell) return false;
    this.#unfinishedCells++;
    const halves = this.tree.halvesOf(cell);
    if (halves) this.#unprepared.push(...halves);
    else {
      if (!cell.isConnected) this.#connect(cell);
      for (const place of cell.places) joinLinked(place, this.linksOf(place, cell));
    }
    this.#unfinishedCells--;
    return this.#unprepared.length > 0;
  }

  #passablesIn(cells: readonly Cell[]): Barrier[] {
    const passables: Barrier[] = [];
    for (const cell of cells) {
      for (const passable of this.tree.contentsOf(cell).passables) {
        if (!passables.includes(passable)) passables.push(passable);
      }
    }
    return passables;
  }

  #findLinks(place: Place, cell: Cell, visitors: readonly Place[]): Links {
    if (!cell.isConnected) this.#connect(cell);
    const { solids, passables } = this.tree.contentsOf(cell);
    const others = visitors.length > 0 ? [...cell.places, ...visitors] : cell.places;
    this.tree.spendOn(cell, others.length);
    const places = others.filter((other) => isWorthLinking(place, other) && !isBlocked(place, other, solids));
    return {
      places,
      pixels: places.map((other) => pixelsBetween(place, other)),
      passables,
      locks: null,
      countedAt: -1,
    };
  }

  #connect(cell: Cell): void {
    const { tree } = this;
    const { solids, passables, corners } = tree.contentsOf(cell);
    const barriers = [...solids, ...passables];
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

/** A shortest route neither runs along a border nor meets a corner head on. */
function isWorthLinking(one: Place, other: Place): boolean {
  const isSameBorder = one.cells.length > 1 && one.cells === other.cells;
  return one !== other && !isSameBorder && !one.corner?.faces(other) && !other.corner?.faces(one);
}

/** Counts once for each change of locks, so that a search need not test every door at every step. */
function countLocks(place: Place, links: Links, lockChanges: number): void {
  links.countedAt = lockChanges;
  links.locks = null;
  if (!links.passables.some(hinders)) return;
  const hindrances = links.passables.filter(hinders);
  const forwards = links.places.map((next) => locksOn(place, next, hindrances));
  const backwards = links.places.map((next) => locksOn(next, place, hindrances));
  links.locks = { forwards, backwards };
}

function joinLinked(place: Place, { places, locks }: Links): void {
  for (let at = 0; at < places.length; at++) {
    joinGroups(place, places[at]!, "island");
    if (!locks?.forwards[at] || !locks.backwards[at]) joinGroups(place, places[at]!, "ward");
  }
}
