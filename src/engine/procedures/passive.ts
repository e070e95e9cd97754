import { eludes } from "../rules/skill";
import { contestProcedure } from "./contest";

/** 5e: each creature whose passive Perception is under the other side's lowest Stealth. Ruling: so is any sleeper. */
export const passive = contestProcedure("round", ({ observers, modifier }, stealth) =>
  observers.map((observer) => !observer.isAwake || (stealth !== null && eludes(stealth, { ...observer, modifier }))),
);
