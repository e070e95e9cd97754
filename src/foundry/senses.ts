import { FULL_CIRCLE_DEGREES } from "../engine/light/light";
import type { Senses } from "../engine/perception/sight";
import type { Sheet } from "../engine/rules/sheet";
import type { Side } from "../engine/rules/sides";
import { toFeet } from "../engine/rules/units";
import { readTokenGlow } from "./lighting";
import { unitsOf } from "./scene-map";

const FOES_DARK_VISION_FEET = 60;

/** Ruling: the GM's override, else the token's sight range, else the sheet, else the usual for its side. */
function darkVisionFeetOf(token: TokenDocument, sheet: Sheet, side: Side): number {
  const { kind } = sheet.origins.darkVisionFeet;
  if (kind === "token" || kind === "actor") return sheet.darkVisionFeet;
  const { range } = token.sight;
  // Foundry prepares an unset range as Infinity.
  if (range && Number.isFinite(range)) return toFeet(range, unitsOf(token.parent));
  if (kind !== "default") return sheet.darkVisionFeet;
  return side === "foes" ? FOES_DARK_VISION_FEET : 0;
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
