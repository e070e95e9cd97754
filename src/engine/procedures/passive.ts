import { hasSpotted } from "../encounter/stealth-facts";
import { eludes } from "../rules/skill";
import { contestProcedure } from "./contest";

/**
 * 5e: each creature whose passive Perception is under the other side's lowest Stealth.
 * Rulings: so is any sleeper, and one that has just spotted a sneak is not.
 */
export const passive = contestProcedure("round", ({ observers, readiness, modifier }, stealth) =>
  observers.map((observer) => {
    if (!observer.isAwake) return true;
    return stealth !== null && !hasSpotted(observer, readiness) && eludes(stealth, { ...observer, modifier });
  }),
);
