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
