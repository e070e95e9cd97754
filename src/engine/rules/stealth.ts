import { requireBoolean, requireObject } from "./arguments";
import { passes, type SkillRoll } from "./skill";

/** How a creature carries itself. `sneak` is Move Silently; `hide` is that and Hide in Shadows. */
export const GAITS = ["normal", "cautious", "sneak", "hide", "still", "watch"] as const;
export type Gait = (typeof GAITS)[number];

/** What shows a creature: the light that it carries in a dark scene, any other light, or the observer's dark vision. */
export type SeenBy = "carriedLight" | "light" | "darkVision";

/** An observer and a creature that is in front of it, with a clear line between them. */
export interface Look {
  alert: boolean;
  /** The observer's vision angle is under 360 degrees. */
  watchesOneWay: boolean;
  heard: boolean;
  discreet: boolean;
  /** The creature passed Hide in Shadows. */
  hiding: boolean;
}

/** Cautious, sneaking (passed or failed) or keeping still. */
export function isDiscreet(gait: Gait): boolean {
  return gait !== "normal" && gait !== "watch";
}

/**
 * The sight table: the share of far, or of dark vision, within which the creature is seen; 0 if it is not.
 * Ruling: one who has heard a creature looks for it, so walking openly never hides it better than sneaking would.
 */
export function shareOfRange({ alert, watchesOneWay, heard, discreet, hiding }: Look, by: SeenBy): number {
  if (by === "carriedLight") return Infinity;
  if (hiding) return 0;
  if (heard) return 1;
  if (by === "darkVision") return alert && (!discreet || watchesOneWay) ? 1 : 0;
  if (alert) return 1;
  return discreet ? 0 : 0.5;
}

/** A sneak past one observer. The last four are false unless given. */
export interface Sneak {
  moveSilently: SkillRoll;
  hide?: SkillRoll;
  inEarshot: boolean;
  /** In a clear line, inside the observer's vision angle, and near enough for the light that there is. */
  inSight: boolean;
  alert?: boolean;
  watchesOneWay?: boolean;
  lit?: boolean;
  /** It carries a light in a dark scene. */
  carriesLight?: boolean;
}

/** Whether a sneaking creature is heard, and whether it is seen, by the same table as a move on the map. */
export function resolveSneak(sneak: Sneak): { heard: boolean; seen: boolean } {
  const { moveSilently, hide, inEarshot, inSight } = requireObject("sneak", sneak);
  const { alert = false, watchesOneWay = false, lit = false, carriesLight = false } = sneak;
  const isSilent = passes(moveSilently, "moveSilently");
  const look: Look = {
    hiding: hide !== undefined && passes(hide, "hide"),
    heard: requireBoolean("inEarshot", inEarshot) && !isSilent,
    alert: requireBoolean("alert", alert),
    watchesOneWay: requireBoolean("watchesOneWay", watchesOneWay),
    discreet: true,
  };
  const withoutOwnLight = requireBoolean("lit", lit) ? "light" : "darkVision";
  const by = requireBoolean("carriesLight", carriesLight) ? "carriedLight" : withoutOwnLight;
  return { heard: look.heard, seen: requireBoolean("inSight", inSight) && shareOfRange(look, by) > 0 };
}
