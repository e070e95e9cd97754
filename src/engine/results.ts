import type { Activity, Attention } from "./perception/creature";
import type { Charge } from "./rules/charge";
import type { Hearing } from "./rules/noise";
import type { BySide, Side } from "./rules/sides";
import type { Case } from "./encounter/cases";
import type { Effect } from "./encounter/effects";
import type { RulesetId } from "./rulesets/rulesets";

// What the API returns and the hooks carry, as docs/api.md describes it.

/** What every result that has a card carries. */
export interface Posted {
  /** Null if another module cancelled the message. */
  messageId: string | null;
  sceneId: string | null;
}

export interface CheckResult {
  /** Whether every check that ran passed. */
  passed: boolean;
  checks: { id: string; passed: boolean; detail: string }[];
  /** The checks that had nothing to run on, and why. */
  skipped: { id: string; detail: string }[];
  /** All of it as text, with versions. */
  report: string;
}

export interface EncounterResult {
  occasion: "encounter" | "check" | "combat";
  procedure: string;
  ruleset: RulesetId;
  /** What being surprised costs. */
  effect: Effect;
  /** The tokens that Mark would mark. */
  surprisedIds: string[];
  /** 0 where the procedure has no die. */
  dice: BySide<number>;
  cases: BySide<Case>;
  /** Whether its case is one of those that forewarn. */
  forewarned: BySide<boolean>;
  partySurprised: boolean;
  foesSurprised: boolean;
  /** Under an effect other than segments, above 0 for a side that loses something. */
  partySegments: number;
  foesSegments: number;
  distanceFeet: number;
  noticedAtFeet: number;
  measured: boolean;
  settled: boolean;
  charges: Charge[];
}

export interface ContactResult {
  /** One for each creature that a group has noticed. */
  contacts: {
    noticer: Side;
    awareness: "heard" | "unseen" | "spotted";
    observerIds: string[];
    targetId: string;
    spot: { x: number; y: number; elevation: number; level: string | null };
    hearing: Hearing | null;
    seenAtFeet: number | null;
    seenBy: "carriedLight" | "light" | "darkVision" | null;
    dismissed: boolean;
  }[];
}

/** Creatures who stand together, with the sum for the nearest of them. */
export interface GroupResult extends Hearing {
  side: Side;
  tokenIds: string[];
  names: string[];
  atPeace: boolean;
}

/** One group of foes as things now stand: a row of the panel. */
export interface GroupSummary {
  tokenIds: string[];
  names: string[];
  /** That of its keenest member, and the world time at which it wears off, if it does. */
  attention: Attention;
  untilSeconds: number | null;
  atPeace: boolean;
  activity: Activity | null;
  sleeperIds: string[];
  /** To the nearest of the party; null if the party is not on the scene. */
  distanceFeet: number | null;
  /** For those coming to look, where there is a way: how far it is, and how many more rounds it takes. */
  walkFeet: number | null;
  roundsAway: number | null;
  /** Whether neither play nor the GM has changed anything about it. */
  isUsual: boolean;
}

export interface NoiseResult {
  noiseFeet: number;
  /** `walkFeet` is how far the group must walk to the noise; null where there is no way. */
  groups: (GroupResult & { walkFeet: number | null })[];
  nearMiss: GroupResult | null;
}

export interface SkillResult {
  /** A percentage, whatever the die. */
  chance: number;
  /** The die that counts, and that with any bonus. */
  roll: number;
  total: number;
  faces: number;
  passed: boolean;
}

export interface ListenResult extends SkillResult {
  tokenId: string;
  atDoor: boolean;
  retry: boolean;
  groups: GroupResult[];
  line: string;
}

export interface SneakResult {
  rolls: { tokenId: string; moveSilently: SkillResult; hide: SkillResult | null }[];
}

export interface ArrivalResult {
  /** Null outside a combat. */
  round: number | null;
  groups: { tokenIds: string[]; names: string[]; walkFeet: number }[];
}

export interface DoorResult extends SkillResult {
  tokenId: string;
  doorId: string;
  opened: boolean;
  /** Who heard a failure. */
  noise: NoiseResult | null;
}

export interface TurnResult {
  /** Whether a wandering-monster check was made, and its die. */
  checked: boolean;
  check: { roll: number; chanceInSix: number } | null;
  /** Null unless monsters come. */
  encounter: (EncounterResult & Posted) | null;
}
