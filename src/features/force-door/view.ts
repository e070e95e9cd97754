import { isD20, passes } from "../../engine/rules/skill";
import { counted, t } from "../../foundry/language";
import { brief } from "../cards/names";
import { skillDie, skillSum } from "../cards/phrases";
import { compact, only, overruleSkillButton, rerollButton, type CardView } from "../cards/view";
import { hearerRow, noiseDetails } from "../noise/view";
import type { DoorCard } from "./card";

export type DoorAction = "reroll" | "overrule" | "undoAlert";

/** Where the chance came from. */
function basisOf({ skill, strength, isSheetChance }: DoorCard): string {
  if (isD20(skill)) return t("Door.Check");
  if (isSheetChance) return t("Door.SheetChance");
  return strength === null ? t("Door.NoStrength") : t("Door.Strength", { strength });
}

/** Force Door: the roll, and on a failure who heard it. */
export function doorView(card: DoorCard): CardView<DoorAction> {
  const { forcer, skill, noise, wasLocked, units } = card;
  const opponents = noise?.groups.filter(({ side }) => side !== forcer.side) ?? [];
  const hearerIndex = noise?.groups.indexOf(opponents.find(({ isForewarned }) => isForewarned) ?? opponents[0]!) ?? -1;
  const restCount = noise && hearerIndex >= 0 ? noise.groups.length - 1 : 0;
  const outcome = passes(skill) ? "Opened" : hearerIndex >= 0 ? "Heard" : "Unheard";
  return {
    title: t("Command.forceDoor"),
    headline: t(`Door.${outcome}`, { name: brief(forcer.name) }),
    rows: [
      {
        dice: [skillDie(skill)],
        text: basisOf(card),
        lines: [skillSum(skill)],
        buttons: [compact(overruleSkillButton(passes(skill)))],
      },
      ...(noise && hearerIndex >= 0 ? [hearerRow(noise, hearerIndex, units)] : []),
    ],
    notes: [
      ...only(restCount > 0, counted("Card.MoreGroups", restCount)),
      ...only(wasLocked && passes(skill), t("Door.WasLocked")),
    ],
    buttons: [rerollButton()],
    details: noise ? [...noiseDetails(noise, units), { rows: [{ text: "", lines: [t("Door.Unmuffled")] }] }] : [],
  };
}
