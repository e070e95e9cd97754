import { requireBoolean, requireChoice, requireInteger, requireNumber, requireObject } from "./arguments";
import { DEFAULT_RULES, LOUDNESSES, type HouseRules, type Loudness } from "./house-rules";

/** What a creature wears, quietest first. */
export const ARMOURS = ["soft", "hard-boots", "metal"] as const;
export type Armour = (typeof ARMOURS)[number];

/** One-off noises that a GM can pick by name. */
export const NOISE_PRESETS = {
  talk: "normal",
  spell: "normal",
  glass: "veryLoud",
  battle: "veryLoud",
  chopping: "veryLoud",
  hammering: "veryLoud",
} as const satisfies Record<string, Loudness>;
export type NoisePreset = keyof typeof NOISE_PRESETS;
export const PRESET_NAMES = Object.keys(NOISE_PRESETS) as NoisePreset[];

/** What a one-off noise can be said to be: a preset, or a door that would not be forced. */
export const NOISE_NAMES = [...PRESET_NAMES, "door"] as const;
export type NoiseName = (typeof NOISE_NAMES)[number];

/** How far, in feet, an alert listener hears a creature move. */
export function movementNoise(
  mover: { armour: Armour; ranger?: boolean; cautious?: boolean },
  rules: Partial<HouseRules> = {},
): number {
  const { armour, ranger = false, cautious = false } = requireObject("mover", mover);
  const worn = requireChoice("armour", armour, ARMOURS);
  const rangerSteps = requireBoolean("ranger", ranger) && worn === "metal" ? 1 : 0;
  const cautionSteps = requireBoolean("cautious", cautious) ? 1 : 0;
  // Ruling: nothing that moves is quieter than quiet.
  const loudness = LOUDNESSES[Math.max(0, ARMOURS.indexOf(worn) - rangerSteps - cautionSteps)]!;
  return requireNumber(`noiseFeet.${loudness}`, rules.noiseFeet?.[loudness] ?? DEFAULT_RULES.noiseFeet[loudness], 0);
}

/** What decides how far one noise carries to one listener. */
export interface Audibility {
  noiseFeet: number;
  alert: boolean;
  /** Infinity where something soundproof is in the way. */
  halvings: number;
  overwhelming?: boolean;
}

/** What muffles a noise between two places. */
export interface Muffling {
  doors: number;
  walls: number;
  floors: number;
  soundproof: boolean;
  doorIds: string[];
}

/** The whole sum behind one listener hearing, or missing, one noise. */
export interface Hearing extends Muffling {
  noiseFeet: number;
  alert: boolean;
  overwhelming: boolean;
  rangeFeet: number;
  distanceFeet: number;
}

/** The range, in feet, inside which this listener hears the noise. */
export function hearingRange(audibility: Audibility): number {
  const { noiseFeet, alert, halvings, overwhelming = false } = requireObject("audibility", audibility);
  const barriers = halvings === Infinity ? halvings : requireInteger("halvings", halvings, 0);
  const distractions = Number(!requireBoolean("alert", alert)) + Number(requireBoolean("overwhelming", overwhelming));
  return requireNumber("noiseFeet", noiseFeet, 0) / 2 ** (barriers + distractions);
}

/** Converting metres or pixels leaves dust that must not tip a creature over an edge. */
export const ROUNDING_FEET = 1e-6;

/** Ruling: heard means nearer than the range, so standing exactly on it is safe. */
export function isHeard(gap: { distanceFeet: number; rangeFeet: number }): boolean {
  const { distanceFeet, rangeFeet } = requireObject("gap", gap);
  return requireNumber("distanceFeet", distanceFeet, 0) < requireNumber("rangeFeet", rangeFeet, 0) - ROUNDING_FEET;
}
