import type { HouseRules } from "../rules/house-rules";
import { movementNoise } from "../rules/noise";
import type { Side } from "../rules/sides";
import { passes, type Gait, type SkillRoll } from "../rules/stealth";
import type { Condition, Sheet } from "../rules/sheet";
import type { Body } from "../map/scene-map";
import type { Senses } from "./sight";

/** How closely a creature is attending. All but the first count as alert. */
export const ATTENTIONS = ["unalert", "alert", "investigating", "forewarned"] as const;
export type Attention = (typeof ATTENTIONS)[number];

/** The secret rolls of a creature that is sneaking. */
export interface SneakRolls {
  moveSilently: SkillRoll;
  hide: SkillRoll | null;
}

/** One of a side, on a map or not. */
export interface Member {
  /** Its token's id. */
  id: string | null;
  name: string;
  side: Side;
  sheet: Sheet;
  gait: Gait;
  sneak: SneakRolls | null;
  attention: Attention;
  /** When a GM put its token down, in real milliseconds. */
  placedAtMs: number | null;
}

/** A member with a token on a measurable scene. */
export interface Creature extends Member, Body, Senses {
  id: string;
  hidden: boolean;
}

/** Whether a member is in any of these conditions. */
export function suffers(member: Pick<Member, "sheet">, ...conditions: Condition[]): boolean {
  for (const condition of member.sheet.conditions) if (conditions.includes(condition)) return true;
  return false;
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

/** Whether it passed Move Silently. */
export function movesSilently(member: Member): boolean {
  return member.sneak !== null && passes(member.sneak.moveSilently);
}

/** How far an alert listener hears it move. A failed Move Silently makes its usual noise. */
export function footstepsFeet(member: Member, rules: HouseRules): number {
  if (movesSilently(member) || suffers(member, "silenced")) return 0;
  return movementNoise(
    { armour: member.sheet.armour, ranger: member.sheet.ranger, cautious: member.gait === "cautious" },
    rules,
  );
}
