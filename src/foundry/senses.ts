import { FULL_CIRCLE_DEGREES } from "../engine/light/light";
import type { Senses } from "../engine/perception/sight";
import type { Race, Sheet } from "../engine/rules/sheet";
import type { Side } from "../engine/rules/sides";
import { toFeet } from "../engine/rules/units";
import { readTokenGlow } from "./lighting";
import { unitsOf } from "./scene-map";

/** Ruling: the dark vision of foes, and of races with infravision, when neither token nor sheet gives one. */
const USUAL_DARK_VISION_FEET = 60;

const RACES_WITH_INFRAVISION: readonly (Race | undefined)[] = ["elf", "half-elf", "gnome", "half-orc"];

function darkVisionFeetOf(token: TokenDocument, sheet: Sheet, side: Side): number {
  const { range } = token.sight;
  // Foundry prepares an unset range as Infinity.
  if (range && Number.isFinite(range)) return toFeet(range, unitsOf(token.parent));
  return side === "foes" || RACES_WITH_INFRAVISION.includes(sheet.race) ? USUAL_DARK_VISION_FEET : 0;
}

/** A token's facing, vision angle, dark vision and light. */
export function readSenses(token: TokenDocument, sheet: Sheet, side: Side): Senses {
  return {
    rotationDegrees: token._source.rotation,
    visionDegrees: token.sight.angle || FULL_CIRCLE_DEGREES,
    darkVisionFeet: darkVisionFeetOf(token, sheet, side),
    light: readTokenGlow(token, unitsOf(token.parent)),
  };
}
