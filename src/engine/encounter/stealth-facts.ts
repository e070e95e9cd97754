import * as v from "valibot";
import { lowest } from "../map/distance";
import { isAlert, isAwake, suffers, type Member } from "../perception/creature";
import { finite, skillRoll, skillTest, strings } from "../rules/schemas";
import { eludesAll, isD20, totalOf, type SkillRoll } from "../rules/skill";
import type { Ruleset } from "../rulesets/ruleset";
import type { SideOptions } from "./side-odds";

// What the procedures that have no surprise die compare: one side's stealth, and each creature of the other.

const none = (): never[] => [];

export const stealthFactsSchema = v.object({
  /** Those who are sneaking, hidden or invisible. `standing` is the secret roll that one has made already. */
  lurkers: v.optional(
    v.array(v.object({ key: v.string(), name: v.string(), test: skillTest, standing: v.nullable(skillRoll) })),
    none,
  ),
  /** The rest of those who are awake. */
  openNames: v.optional(strings, none),
  observers: v.optional(
    v.array(
      v.object({
        id: v.nullable(v.string()),
        name: v.string(),
        passivePerception: finite,
        isAlert: v.boolean(),
        isAwake: v.boolean(),
        isImmune: v.boolean(),
      }),
    ),
    none,
  ),
});
export type StealthFacts = v.InferOutput<typeof stealthFactsSchema>;

export const weakestSchema = v.object({ name: v.string(), skill: skillRoll });

/** The worst of a side's rolls for stealth, and who made it. */
export type Weakest = v.InferOutput<typeof weakestSchema>;

/** Ruling: a token that the GM has hidden, or that has the Hiding status, is lying in wait. */
function isLurking(member: Member): boolean {
  const isHidden = member.isHiding === true || ("hidden" in member && member.hidden === true);
  return member.gait === "sneak" || member.gait === "hide" || isHidden || suffers(member, "invisible");
}

/** Whether a member cannot be surprised. Nobody is immune in their sleep. */
export function isImmune(member: Member): boolean {
  return member.sheet.neverSurprised && isAwake(member);
}

/** A side's creatures as sneaks and as observers. The GM's Stealthy has them all sneak, and Noisy none. */
export function stealthFactsOf(members: readonly Member[], options: SideOptions, ruleset: Ruleset): StealthFacts {
  const lurks = (member: Member): boolean => !options.noisy && (options.stealthy || isLurking(member));
  const awake = members.filter(isAwake);
  return {
    lurkers: awake.filter(lurks).map(({ id, creatureId, name, sheet, sneak }) => ({
      key: id ?? creatureId,
      name,
      test: ruleset.sneak(sheet).moveSilently,
      standing: sneak?.moveSilently ?? null,
    })),
    openNames: awake.filter((member) => !lurks(member)).map(({ name }) => name),
    observers: members.map((member) => ({
      id: member.id,
      name: member.name,
      passivePerception: member.sheet.passivePerception,
      isAlert: isAlert(member) || (!!options.alert && isAwake(member)),
      isAwake: isAwake(member),
      isImmune: isImmune(member),
    })),
  };
}

/** Whether an observer is one of those who spotted the other side as it came. */
export function hasSpotted({ id }: { id: string | null }, { spotterIds = [] }: { spotterIds?: string[] }): boolean {
  return id !== null && spotterIds.includes(id);
}

function worth(skill: SkillRoll): number {
  if (isD20(skill) && !skill.overruled) return totalOf(skill);
  return eludesAll(skill) ? Number.MAX_VALUE : -Number.MAX_VALUE;
}

/** A side is as stealthy as its worst roll. Null unless all of it is sneaking. */
export function weakestOf({ lurkers, openNames }: StealthFacts, rolls: Record<string, SkillRoll> = {}): Weakest | null {
  if (openNames.length > 0) return null;
  const rolled = lurkers.flatMap(({ key, name }) => (rolls[key] ? { name, skill: rolls[key] } : []));
  return lowest(rolled, ({ skill }) => worth(skill)) ?? null;
}
