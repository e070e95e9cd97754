import { eludes } from "../rules/skill";
import { contestProcedure } from "./contest";

/**
 * Shadowdark: a side that is sneaking or hidden, and unnoticed, gets a turn first.
 * Ruling: its worst check must also get past the keenest of the other side, however far off they stand.
 */
export const undetected = contestProcedure("turn", ({ observers, readiness, modifier }, stealth) => {
  const isUndetected =
    stealth !== null &&
    readiness.case !== "rushed" &&
    observers.every((observer) => eludes(stealth, { ...observer, modifier }));
  return observers.map(() => isUndetected);
});
