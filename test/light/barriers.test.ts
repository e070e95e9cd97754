import { expect, test } from "vitest";
import { createBarriers } from "../../src/engine/acoustics/barriers";
import { seeded } from "../perception/audible-check";

test("the index agrees with testing every wall, on lines of any length", () => {
  const random = seeded(7);
  const point = (spread, { x, y } = { x: 0, y: 0 }) => ({
    x: x + (random() - 0.5) * spread,
    y: y + (random() - 0.5) * spread,
  });
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const walls = Array.from({ length: 600 }, () => {
    const a = point(10_000);
    const b = point(400, a);
    return { a, b, c: [a.x, a.y, b.x, b.y], sight: random() < 0.5 ? 10 : 20 };
  });
  const barriers = createBarriers(walls, "sight");
  let clearCount = 0;
  for (let line = 0; line < 2000; line++) {
    const from = point(10_000);
    const to = point(20_000 / 2 ** (line % 4), from);
    const crossed = walls.filter(
      ({ a, b }) => side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b),
    );
    const isClear = crossed.length === 0 || (crossed.length === 1 && crossed[0].sight === 10);
    expect(barriers.isClear(from, to), `line ${line}`).toBe(isClear);
    clearCount += Number(isClear);
  }
  expect(clearCount).toBeGreaterThan(500);
  expect(clearCount).toBeLessThan(1500);
});

test("a step counted as hidden is blocked both ways, whatever doors do between moves", () => {
  const random = seeded(11);
  const onGrid = () => 50 * Math.floor(random() * 40);
  const kinds = [{}, {}, {}, { door: 1 }, { dir: 1 }, { sight: 10 }, { sight: 30, threshold: { sight: 300 } }];
  const walls = Array.from({ length: 120 }, (_, at) => {
    const [x, y] = [onGrid(), onGrid()];
    return { _id: `w${at}`, c: at % 2 ? [x, y, x + 300, y] : [x, y, x, y + 300], ...kinds[at % kinds.length] };
  });
  const barriers = createBarriers(walls, "sight");
  const viewpoints = Array.from({ length: 10 }, () => ({ x: onGrid(), y: onGrid() }));
  let hiddenCount = 0;
  for (let move = 0; move < 200; move++) {
    for (const { _id, door } of walls) if (door) barriers.setDoorOpen(_id, random() < 0.5);
    const [x, y] = [onGrid(), onGrid()];
    const path = Array.from({ length: 8 }, (_, step) => ({ x: x + 50 * step, y }));
    for (const viewpoint of viewpoints) {
      const hidden = path.slice(0, barriers.countHidden(viewpoint, path));
      const seen = hidden.filter((step) => barriers.isClear(viewpoint, step) || barriers.isClear(step, viewpoint));
      expect(seen, `move ${move}`).toEqual([]);
      hiddenCount += hidden.length;
    }
  }
  expect(hiddenCount).toBeGreaterThan(4000);
});
