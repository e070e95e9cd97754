import type { Overrules } from "../engine/rules/encounter";
import type { Encounter, EncounterDice } from "../engine/rules/encounter-facts";
import type { NoisePreset } from "../engine/rules/noise";
import type { BySide, Side } from "../engine/rules/sides";
import type { SkillRoll } from "../engine/rules/stealth";
import type { Units } from "../engine/rules/units";
import type { Attention, SneakRolls } from "../engine/perception/creature";
import type { Direction } from "../engine/map/distance";
import type { Listeners } from "../engine/perception/noise-report";
import type { Notice } from "../engine/perception/notices";
import type { Position } from "../engine/map/scene-map";

// What each card stores on its message. A card is drawn from this alone, so its buttons work after a reload.

interface CardBase {
  sceneId: string | null;
  units: Units;
  /** When it was first posted, in real milliseconds. */
  atMs: number;
  /** The line last shared with the players. */
  shared: string | null;
}

/** What the GM last set a group's attention to from the card. */
interface Attended {
  attention: Attention | null;
}

/** Who heard a one-off noise or a fight. */
export interface NoiseOutcome {
  preset: NoisePreset | null;
  noiseFeet: number;
  spots: Position[];
  groups: (Listeners & Attended)[];
  nearMiss: Listeners | null;
  /** Those whom it put on alert, until the GM undoes that. */
  alertedIds: string[];
}

export interface EncounterCard extends CardBase {
  kind: "encounter";
  occasion: "encounter" | "check" | "combat";
  encounter: Encounter;
  dice: EncounterDice;
  overrules: Overrules;
  marked: BySide<boolean>;
  combatId: string | null;
  /** The message of the earlier roll that this card restates. */
  settledBy: string | null;
  /** Why sides that are on a map were not measured. */
  unmeasuredBecause: string | null;
  /** The neighbours who hear the fight begin. */
  noise: NoiseOutcome | null;
}

export interface ContactEntry extends Notice, Attended {
  alertedIds: string[];
  checked: boolean;
  dismissed: boolean;
}

export interface ContactCard extends CardBase {
  kind: "contact";
  entries: ContactEntry[];
}

export interface NoiseCard extends CardBase {
  kind: "noise";
  sourceName: string | null;
  combatId: string | null;
  noise: NoiseOutcome;
}

export interface ListenCard extends CardBase {
  kind: "listen";
  listener: { id: string; name: string; side: Side; hidden: boolean; spot: Position };
  skill: SkillRoll;
  atDoor: boolean;
  groups: (Listeners & Attended & { direction: Direction })[];
}

export interface SneakCard extends CardBase {
  kind: "sneak";
  entries: (SneakRolls & { tokenId: string; name: string; stint: string; noiseFeet: number; untrained: boolean })[];
}

export type Card = EncounterCard | ContactCard | NoiseCard | ListenCard | SneakCard;

/** The one-off noise or fight that a card reports, if any. */
export function noiseOf(card: Card): NoiseOutcome | null {
  return card.kind === "noise" || card.kind === "encounter" ? card.noise : null;
}

/** One of the groups that a card lists, and where to look for it. */
export function groupAt(card: Card, index: number): { entry: Attended; tokenIds: string[]; spot: Position } | null {
  if (card.kind === "contact") {
    const entry = card.entries[index];
    return entry ? { entry, tokenIds: entry.foeIds, spot: entry.spot } : null;
  }
  const entry = (card.kind === "listen" ? card : noiseOf(card))?.groups[index];
  return entry ? { entry, tokenIds: entry.tokenIds, spot: entry.spot } : null;
}
