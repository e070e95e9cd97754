import { DEFAULT_RULES } from "../../src/engine/rules/house-rules";
import { usualAttention } from "../../src/engine/perception/creature";
import { Lighting } from "../../src/engine/light/lighting";
import { createFloors } from "../../src/engine/map/floors";
import { ONE_SPACE } from "../../src/engine/map/scene-map";
import { readCreature } from "../../src/systems/read-creature";

// One pixel is one foot here, so that every coordinate reads as a distance.

export const wall = (c, more = {}) => ({
  _id: c.join(),
  c,
  sound: 20,
  sight: 20,
  light: 20,
  move: 20,
  door: 0,
  ds: 0,
  ...more,
});

/** A box with a door, named "door", in the middle of its east side. */
export function room(left, top, right, bottom, more = {}) {
  const middle = (top + bottom) / 2;
  return [
    wall([left, top, right, top], more),
    wall([left, bottom, right, bottom], more),
    wall([left, top, left, bottom], more),
    wall([right, top, right, middle - 3], more),
    wall([right, middle + 3, right, bottom], more),
    wall([right, middle - 3, right, middle + 3], { ...more, _id: "door", door: 1 }),
  ];
}

/** A light that works at any darkness, all round. */
export const glow = (radiusFeet, more = {}) => ({
  radiusFeet,
  angleDegrees: 360,
  isDarkness: false,
  priority: 0,
  passesWalls: false,
  darkness: { min: 0, max: 1 },
  ...more,
});

/** A dark dungeon. `lamps` and the values of `torches`, by token id, are `{ x, y, glow }`. The rest is its floor plan. */
export function mapOf(walls = [], levels = [], { ambience = {}, lamps = [], torches = {}, ...plan } = {}) {
  const bounds = { x: -500, y: -500, width: 1000, height: 1000 };
  const floors = createFloors({
    readWalls: () => walls,
    levels,
    bounds,
    gridSize: 5,
    gapSquares: 0.2,
    onSkippedWalls() {},
    ...plan,
  });
  const lightOf = ({ x, y, elevation, level, glow, rotationDegrees = 0 }, carrierId) => ({
    glow,
    position: map.at(x, y, elevation, level),
    rotationDegrees,
    carrierId,
  });
  const map = {
    rules: DEFAULT_RULES,
    feetPerPixel: 1,
    lighting: new Lighting({
      feetPerPixel: 1,
      readAmbience: () => ({ isLit: false, darknessLevel: 1, farFeet: 120, ...ambience }),
      readAmbientLights: () => lamps.map((lamp) => lightOf(lamp, null)),
      readTokenIds: () => Object.keys(torches),
      readTokenLight: (id) => (torches[id] ? lightOf(torches[id], id) : null),
    }),
    measureFeet: (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.elevation - b.elevation),
    locate: ({ x, y, elevation, level }) => ({
      x,
      y,
      elevation,
      level,
      floor: floors.at({ x, y, elevation, level }),
      overwhelmed: false,
      enclosure: "",
    }),
    setDoorOpen: floors.setDoorOpen,
    at: (x, y, elevation = 0, level = null) => map.locate({ x, y, elevation, level }),
  };
  return map;
}

export function member(name, side, { sheet: own = {}, ...more } = {}) {
  const sheet = { ...readCreature("none", null), ...own };
  const gait = more.gait ?? "normal";
  return {
    id: name,
    name,
    side,
    sheet,
    gait,
    sneak: null,
    attention: usualAttention({ side, sheet, gait }),
    creatureId: name,
    sneakId: null,
    atPeace: false,
    activity: null,
    ...more,
  };
}

export function creature(name, side, position, more = {}) {
  const body = {
    position,
    spaces: ONE_SPACE,
    hidden: false,
    light: null,
    rotationDegrees: 0,
    visionDegrees: 360,
    darkVisionFeet: 60,
  };
  return member(name, side, { ...body, ...more });
}

export const PASS = { chance: 50, roll: 1 };
export const FAIL = { chance: 50, roll: 99 };
export const sneaking = (moveSilently, hide = null) => ({
  gait: hide ? "hide" : "sneak",
  sneak: { moveSilently, hide },
});
