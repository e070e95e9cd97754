import * as v from "valibot";
import type { Body } from "../map/scene-map";
import { LOUDNESSES, type HouseRules } from "../rules/house-rules";
import { movementNoise } from "../rules/noise";
import { skillRoll } from "../rules/schemas";
import type { Condition, Sheet } from "../rules/sheet";
import type { Side } from "../rules/sides";
import { eludes, eludesAll, passes, type SkillRoll } from "../rules/skill";
import type { Gait } from "../rules/stealth";
import type { Senses } from "./sight";

/** How closely a creature is attending. All but the first count as alert. */
export const ATTENTIONS = ["unalert", "alert", "investigating", "forewarned"] as const;
export type Attention = (typeof ATTENTIONS)[number];

export const sneakRollsSchema = v.object({ moveSilently: skillRoll, hide: v.nullable(skillRoll) });

/** The secret rolls of a creature that is sneaking. Without a roll to hide, the other serves for that too. */
export type SneakRolls = v.InferOutput<typeof sneakRollsSchema>;

export const activitySchema = v.object({ words: v.string(), loudness: v.picklist(["silent", ...LOUDNESSES]) });

/** What the GM says a creature is doing, such as "gnawing bones". */
export type Activity = v.InferOutput<typeof activitySchema>;

/** One of a side, on a map or not. */
export interface Member {
  /** Its token's id on this scene. */
  id: string | null;
  /** The same on every scene: the id of a linked token's actor, or else the token's own. */
  creatureId: string;
  name: string;
  side: Side;
  sheet: Sheet;
  gait: Gait;
  /** Names a stretch of sneaking, which is rolled for once; null in any other gait. */
  sneakId: string | null;
  sneak: SneakRolls | null;
  /** Whether it has its game system's Hiding status. */
  isHiding?: boolean;
  attention: Attention;
  atPeace: boolean;
  activity: Activity | null;
}

/** A member with a token on a measurable scene. */
export interface Creature extends Member, Body, Senses {
  id: string;
  hidden: boolean;
  /** A hidden token of the party outside any combat, such as one left at the stairs. It notices nothing. */
  isAbsent?: boolean;
}

/** Whether a member is in any of these conditions. */
export function suffers(member: Pick<Member, "sheet">, ...conditions: Condition[]): boolean {
  return member.sheet.conditions.some((condition) => conditions.includes(condition));
}

/** Neither asleep nor unconscious. */
export function isAwake(member: Member): boolean {
  return !suffers(member, "asleep", "unconscious");
}

/** The deaf and unconscious hear nothing. */
export function canHear(member: Member): boolean {
  return !suffers(member, "deaf", "unconscious");
}

/** Whether it hears at full range and keeps a lookout. A sleeper never does. */
export function isAlert(member: Member): boolean {
  return member.attention !== "unalert" && isAwake(member);
}

/** Ruling: the party starts alert, and monsters unalert unless tagged Alert or on watch. */
export function usualAttention({ side, sheet, gait }: Pick<Member, "side" | "sheet" | "gait">): Attention {
  return side === "party" || sheet.alert || gait === "watch" ? "alert" : "unalert";
}

/** The same member, put to sleep for one roll. */
export function asleep<T extends Member>(member: T): T {
  return { ...member, sheet: { ...member.sheet, conditions: [...member.sheet.conditions, "asleep"] } };
}

/** Whether a roll for stealth gets past this member. */
export function isEludedBy(observer: Member, stealth: SkillRoll): boolean {
  return eludes(stealth, { isAlert: isAlert(observer), passivePerception: observer.sheet.passivePerception });
}

/** Whether it moves too quietly for an ordinary listener. */
export function movesSilently(member: Member): boolean {
  return member.sneak !== null && passes(member.sneak.moveSilently);
}

/** How far an alert listener hears it move. A sneak makes its usual noise for any listener that it does not elude. */
export function footstepsFeet(member: Member, rules: HouseRules): number {
  if ((member.sneak && eludesAll(member.sneak.moveSilently)) || suffers(member, "silenced")) return 0;
  return movementNoise(
    { armour: member.sheet.armour, ranger: member.sheet.ranger, cautious: member.gait === "cautious" },
    rules,
  );
}

/** How far an alert listener hears what the GM says it is doing; 0 if the GM has said nothing. */
export function activityFeet(member: Member, rules: HouseRules): number {
  const loudness = member.activity?.loudness ?? "silent";
  return loudness === "silent" || suffers(member, "silenced") ? 0 : rules.noiseFeet[loudness];
}

/** Ruling: how far Listen hears it at rest. Sleepers are quiet, and the still, undead and the like make no noise. */
export function restingFeet(member: Member, rules: HouseRules): number {
  if (member.activity) return activityFeet(member, rules);
  const { restNoise } = member.sheet;
  if (restNoise === "silent" || suffers(member, "silenced")) return 0;
  if (!isAwake(member)) return rules.noiseFeet.quiet;
  return member.gait === "still" || movesSilently(member) ? 0 : rules.noiseFeet[restNoise];
}
