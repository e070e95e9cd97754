export { hearingRange, isHeard, movementNoise } from "./rules/noise";
