import { expect, test } from "vitest";
import { Borders } from "../../src/engine/acoustics/borders";
import { buildFloor } from "../../src/engine/acoustics/floor";
import { COST } from "../../src/engine/acoustics/materials";
import { Routes } from "../../src/engine/acoustics/routes";
import { atOnce } from "../../src/engine/steps";
import { generateDungeon, seededRandom } from "../bench/dungeon";

/** The halvings to every room, by relaxing borders until nothing changes. */
function plainHalvings({ byRoom: { starts, items }, neighbours, costs }: Borders, origin: number): number[] {
  const halvings = Array<number>(starts.length - 1).fill(Infinity);
  halvings[origin] = 0;
  const pending = [origin];
  for (const room of pending) {
    for (let at = starts[room]!; at < starts[room + 1]!; at++) {
      const cost = costs[items[at]!]!;
      if (cost === COST.soundproof || halvings[room]! + cost >= halvings[neighbours[at]!]!) continue;
      halvings[neighbours[at]!] = halvings[room]! + cost;
      pending.push(neighbours[at]!);
    }
  }
  return halvings;
}

test.for([0, 0.5, 0.9])("routes match a plain search as doors change, with %f of walls soundproof", (share) => {
  const random = seededRandom(4);
  const below = (count: number): number => Math.floor(random() * count);
  const dungeon = generateDungeon(2000, 5);
  const walls = dungeon.walls.map((wall) => ({ ...wall, flags: { earshot: { soundproof: random() < share } } }));
  const floor = atOnce(buildFloor(walls, dungeon.bounds, 20));
  const borders = new Borders(floor);
  const routes = new Routes(borders, floor.rooms.count);
  const doors = floor.doors.ids;
  for (let turn = 0; turn < 150; turn++) {
    // Few sources, so that what was kept from an earlier turn is asked for again.
    const source = 30 * below(6);
    if (borders.setDoorOpen(doors[below(doors.length)]!, random() < 0.7)) routes.forget();
    const expected = plainHalvings(borders, source);
    const rooms = Array.from({ length: 60 }, () => below(floor.rooms.count));
    // A search that was cut short must not be remembered as the answer.
    const atMost = below(5);
    expect(rooms.map((room) => routes.between(source, room, atMost) <= atMost)).toEqual(
      rooms.map((room) => expected[room] <= atMost),
    );
    const found = rooms.map((room) => (turn % 2 ? routes.between(source, room) : routes.between(room, source)));
    expect(found).toEqual(rooms.map((room) => expected[room]));
  }
});
