import type { AudibleGroup } from "../../engine/perception/listening";
import { passes } from "../../engine/rules/skill";
import type { Units } from "../../engine/rules/units";
import { t } from "../../foundry/language";
import { brief, publicName, roster } from "../cards/names";
import { hearingSum, howFar, roughBearing, skillDie, skillSum } from "../cards/phrases";
import { compact, groupButtons, only, overruleSkillButton, rerollButton, shareButtons } from "../cards/view";
import type { CardView, Row } from "../cards/view";
import type { ListenCard } from "./card";

/** More would make the line too long to read out. */
const MAX_SOUNDS_SHARED = 3;

/** The groups that the listener made out: none on a failure. */
export function detectedGroups({ skill, groups }: ListenCard): AudibleGroup[] {
  return passes(skill) ? groups : [];
}

/** A failure and an empty room read the same. */
export function listenShareLine(card: ListenCard): string {
  const name = publicName(card.listener);
  const sounds = detectedGroups(card).map(({ direction, hearing, words }) =>
    t("Share.Sound", {
      sound: words ?? t("Share.Something"),
      bearing: roughBearing(direction, hearing.distanceFeet, card.units),
    }),
  );
  if (sounds.length === 0) return t("Share.Nothing", { name });
  return t("Share.Heard", { name, sounds: [...new Set(sounds)].slice(0, MAX_SOUNDS_SHARED).join(t("Share.And")) });
}

function groupRow(group: AudibleGroup, index: number, units: Units): Row {
  const { names, hearing, direction, words, sleeperIds } = group;
  const sound = words ?? t(sleeperIds.length === names.length ? "Listen.Sleeping" : "Listen.Resting");
  const where = { names: roster(names), where: howFar(hearing, units) };
  return {
    text: direction ? t("Listen.Group", { ...where, direction: t(`Direction.${direction}`) }) : t("Noise.Group", where),
    lines: [hearingSum(hearing, sound, units)],
    buttons: groupButtons(index, group.side),
  };
}

/** Detect Noise: the secret roll, what is there, and the line for the player. */
export function listenView(card: ListenCard): CardView<"reroll" | "overrule"> {
  const { listener, skill, groups, units } = card;
  // What a foe hears is nothing that the players could know.
  const shareLine = listener.side === "party" ? listenShareLine(card) : null;
  const outcome = listener.isDeaf ? "Deaf" : groups.length === 0 ? "Empty" : passes(skill) ? "Heard" : "Missed";
  const names = groups.flatMap((group) => group.names);
  return {
    title: t(`Ruleset.${card.ruleset}.Listen`),
    headline: t(`Listen.${outcome}`, { name: brief(listener.name), names: brief(names) }),
    rows: [
      {
        dice: [skillDie(skill)],
        text: t(card.isRetry ? "Listen.Retry" : card.atDoor ? "Listen.AtDoor" : "Listen.InOpen"),
        lines: [skillSum(skill)],
        buttons: [compact(overruleSkillButton(passes(skill)))],
      },
    ],
    notes: shareLine ? [t("Share.Preview", { line: shareLine })] : [],
    buttons: [rerollButton(), ...shareButtons(shareLine)],
    details: [
      { title: t("Listen.There"), rows: groups.map((group, index) => groupRow(group, index, units)) },
      { rows: only(card.atDoor && groups.length > 0, { text: "", lines: [t("Listen.DoorCancelled")] }) },
    ],
  };
}
