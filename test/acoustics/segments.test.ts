import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_COORDINATE_PIXELS } from "../../src/engine/acoustics/limits";
import { toSteps, turnOf } from "../../src/engine/acoustics/segments";

const MOST_STEPS = toSteps(MAX_COORDINATE_PIXELS);

test("the sign of a turn is exact for points nearly in line at the limit of the canvas", () => {
  const nudge = fc.integer({ min: 0, max: 3 });
  const property = fc.property(fc.tuple(nudge, nudge, nudge, nudge, nudge, nudge), (nudges) => {
    const points = nudges.map((steps, at) => (at < 2 ? steps - MOST_STEPS : MOST_STEPS - steps));
    const [ax, ay, bx, by, cx, cy] = points.map(BigInt);
    const exact = Number((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
    expect(Math.sign(turnOf(...points))).toBe(Math.sign(exact));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
