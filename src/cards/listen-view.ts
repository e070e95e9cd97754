import { t } from "../foundry/language";
import { passes } from "../engine/rules/stealth";
import type { ListenCard } from "./card";
import { groupLine } from "./noise-view";
import { hearingSum, publicName, roster, roughBearing, skillSum } from "./phrases";
import { groupButtons, rerollButton, shareButtons, type CardView } from "./view";

/** The groups that the listener made out: none on a failure. */
export function detectedGroups({ skill, groups }: ListenCard): ListenCard["groups"] {
  return passes(skill) ? groups : [];
}

/** A failure and an empty room read the same. */
export function listenShareLine(card: ListenCard): string {
  const name = publicName(card.listener);
  const bearings = detectedGroups(card).map(({ direction, hearing }) =>
    roughBearing(direction, hearing.distanceFeet, card.units),
  );
  return bearings.length > 0
    ? t("Share.Heard", { name, bearings: [...new Set(bearings)].join(t("Share.And")) })
    : t("Share.Nothing", { name });
}

/** Detect Noise: the secret roll, what is there, and the line for the player. */
export function listenView(card: ListenCard): CardView {
  const { listener, skill, groups, units } = card;
  // What a foe hears is nothing that the players could know.
  const shareLine = listener.side === "party" ? listenShareLine(card) : null;
  const outcome = groups.length === 0 ? "Empty" : passes(skill) ? "Heard" : "Missed";
  return {
    title: t("Listen.Title"),
    headline: t(`Listen.${outcome}`, { name: listener.name, names: roster(groups.flatMap(({ names }) => names)) }),
    sections: [
      {
        rows: [
          {
            die: { face: skill.roll, faces: 100, side: null },
            text: t(card.atDoor ? "Listen.AtDoor" : "Listen.InOpen"),
            details: [skillSum(skill)],
          },
        ],
      },
      {
        title: t("Listen.There"),
        rows: groups.map((group, index) => ({
          text: t("Listen.Group", { group: groupLine(group, units), direction: t(`Direction.${group.direction}`) }),
          details: [
            hearingSum(
              group.hearing,
              t(group.sleeperCount === group.names.length ? "Listen.Sleeping" : "Listen.Idling"),
              units,
            ),
          ],
          buttons: groupButtons(index, group.side, group.attention),
        })),
      },
    ],
    notes: shareLine ? [t("Share.Preview", { line: shareLine })] : [],
    buttons: [
      rerollButton(),
      { action: "overrule", label: t(passes(skill) ? "Button.RuleFailed" : "Button.RulePassed"), icon: "fa-gavel" },
      ...shareButtons(shareLine),
    ],
  };
}
