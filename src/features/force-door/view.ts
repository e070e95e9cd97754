import { isD20, passes } from "../../engine/rules/skill";
import { counted, t } from "../../foundry/language";
import { brief } from "../cards/names";
import { skillDie, skillSum } from "../cards/phrases";
import { compact, only, overruleSkillButton, rerollButton, type CardView } from "../cards/view";
import { hearerRow, noiseDetails } from "../noise/view";
import type { DoorCard } from "./card";

export type DoorAction = "reroll" | "overrule" | "undoAlert";

/** Force Door: the roll, and on a failure who heard it. */
export function doorView({ forcer, skill, noise, wasLocked, units }: DoorCard): CardView<DoorAction> {
  const groupCount = noise?.groups.length ?? 0;
  const outcome = passes(skill) ? "Opened" : groupCount > 0 ? "Heard" : "Unheard";
  const { strength } = forcer;
  return {
    title: t("Command.forceDoor"),
    headline: t(`Door.${outcome}`, { name: brief(forcer.name) }),
    rows: [
      {
        dice: [skillDie(skill)],
        text: strength === null ? t(isD20(skill) ? "Door.Check" : "Door.NoStrength") : t("Door.Strength", { strength }),
        lines: [skillSum(skill)],
        buttons: [compact(overruleSkillButton(passes(skill)))],
      },
      ...(noise && groupCount > 0 ? [hearerRow(noise, 0, units)] : []),
    ],
    notes: [
      ...only(groupCount > 1, counted("Card.MoreGroups", groupCount - 1)),
      ...only(wasLocked && passes(skill), t("Door.WasLocked")),
    ],
    buttons: [rerollButton()],
    details: noise ? [...noiseDetails(noise, units), { rows: [{ text: "", lines: [t("Door.Unmuffled")] }] }] : [],
  };
}
