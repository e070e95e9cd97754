import { parseTypedNumber } from "../text/typed-text";

/** A range of elevations, in the scene's units. */
export interface Span {
  bottom: number;
  top: number;
}

/** A span as modules store it: numbers or text, with an end left open by anything else. */
export function parseSpan(bottom: unknown, top: unknown): Span {
  return { bottom: parseTypedNumber(bottom) ?? -Infinity, top: parseTypedNumber(top) ?? Infinity };
}

/** Ruling: a storey starts where something begins above another that has ended. */
export function storeyStartsOf(spans: readonly Span[]): number[] {
  const lowestTop = spans.reduce((lowest, { top }) => Math.min(lowest, top), Infinity);
  return [...new Set(spans.map(({ bottom }) => bottom))].filter((bottom) => lowestTop <= bottom);
}

/** How many of these heights an elevation has reached. */
export function countAtOrBelow(heights: readonly number[], elevation: number): number {
  let count = 0;
  for (const height of heights) if (height <= elevation) count++;
  return count;
}
