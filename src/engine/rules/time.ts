// Time is the world's clock, in seconds. No rule reads any other.

export const MINUTE_SECONDS = 60;

/** A dungeon turn. */
export const TURN_SECONDS = 10 * MINUTE_SECONDS;
