import type { SideFacts } from "../../engine/encounter/facts";
import { hasSpotted, type Weakest } from "../../engine/encounter/stealth-facts";
import { opposite, type Side } from "../../engine/rules/sides";
import { isD20, passes, targetAgainst, totalOf } from "../../engine/rules/skill";
import { counted, formatNumber, listOf, t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { skillDie, skillSum } from "../cards/phrases";
import { only, type Row } from "../cards/view";
import type { EncounterCard } from "./card";

// The words for a procedure that has no surprise die.

type Observer = SideFacts["observers"][number];

/** "11 and 12", or "9 to 13". */
function scoresText(scores: readonly number[]): string {
  const distinct = [...new Set(scores)];
  if (distinct.length <= 2) return listOf(distinct.map(formatNumber));
  return t("Charge.Span", { nearest: Math.min(...distinct), farthest: Math.max(...distinct) });
}

/** "passive Perception 11 and 12 against Stealth 14". */
function comparison({ name, skill }: Weakest, observers: readonly Observer[], modifier: number): string {
  if (!isD20(skill) || skill.overruled)
    return t(passes(skill) ? "Contest.AllPassed" : "Contest.Failed", { name: brief(name) });
  const total = totalOf(skill);
  if (skill.isOpposed)
    return t("Contest.Passive", {
      total,
      scores: scoresText(observers.map((each) => each.passivePerception + modifier)),
    });
  const target = Math.max(...observers.map((each) => targetAgainst(skill, { ...each, modifier })));
  return t("Contest.Dc", { name: brief(name), total, target });
}

/** Why those of a side are, or are not, surprised. */
function reasonOf({ roll, ruling }: EncounterCard, side: Side, observers: readonly Observer[]): string {
  const { procedure, sides } = roll.encounter;
  const { weakest } = ruling.sides[side].contest!;
  const { lurkers, openNames } = sides[opposite(side)];
  const awake = observers.filter(({ isAwake }) => isAwake);
  if (observers.length === 0) return t("Contest.Nobody");
  if (awake.length === 0) return t("Contest.Asleep");
  if (!weakest)
    return lurkers.length > 0
      ? counted("Contest.Open", openNames.length, { names: brief(openNames) })
      : t("Contest.NobodySneaks");
  if (procedure === "undetected" && sides[side].readiness.case === "rushed") return t("Contest.Noticed");
  const open = awake.filter(({ isImmune }) => !isImmune);
  if (open.length === 0) return t("Contest.Immune");
  const tested = open.filter((observer) => !hasSpotted(observer, sides[side].readiness));
  return tested.length === 0 ? t("Contest.Spotted") : comparison(weakest, tested, sides[side].modifier);
}

/** A side's verdict with its reason. `wholeName` is what to call all of it. */
export function contestVerdict(card: EncounterCard, side: Side, wholeName: string): string {
  const { observers } = card.roll.encounter.sides[side];
  const { isSurprised, contest } = card.ruling.sides[side];
  if (!isSurprised) return t("Contest.Ready", { side: wholeName, reason: reasonOf(card, side, observers) });
  const caught = observers.filter((_, index) => contest!.caught[index]);
  const names = brief(caught.map(({ name }) => name));
  return counted("Contest.Surprised", caught.length, { names, reason: reasonOf(card, side, caught) });
}

function observerText(observer: Observer, procedure: string, readiness: SideFacts["readiness"]): string {
  const { isAwake, isImmune, isAlert, passivePerception } = observer;
  if (!isAwake || isImmune) return t(isImmune ? "Contest.Immune" : "Contest.Asleep");
  if (hasSpotted(observer, readiness)) return t("Contest.Spotted");
  if (procedure === "passive") return t("Contest.Score", { score: passivePerception });
  return t(isAlert ? "Contest.Alert" : "Contest.Unalert");
}

/** What each of a side brings to the contest as an observer, and each one's own roll for stealth. */
export function contestRows({ roll, ruling }: EncounterCard, side: Side): Row[] {
  const { procedure, ruleset, sides } = roll.encounter;
  const { observers, lurkers, modifier, readiness } = sides[side];
  const { decidedBy, contest } = ruling.sides[side];
  const namesByText = new Map<string, string[]>();
  for (const [index, observer] of observers.entries()) {
    const trait = observerText(observer, procedure, readiness);
    const text =
      decidedBy === "die" ? t(contest!.caught[index] ? "Contest.Caught" : "Contest.Spared", { trait }) : trait;
    namesByText.set(text, [...(namesByText.get(text) ?? []), observer.name]);
  }
  const lines = [...namesByText].map(([text, names]) => t("Contest.Line", { names: roster(names), text }));
  const rolls = lurkers.flatMap(({ key, name }): Row[] => {
    const skill = roll.dice.stealth?.[key];
    const text = t("Sneak.Row", { name: roster(name), skill: t(`Ruleset.${ruleset}.Sneak`) });
    return skill ? [{ dice: [skillDie(skill)], text, lines: [skillSum(skill)] }] : [];
  });
  return [{ text: "", lines: [...lines, ...only(modifier !== 0, t("Contest.Modifier", { modifier }))] }, ...rolls];
}
