import { t } from "../foundry/language";
import { passes } from "../engine/rules/stealth";
import type { SneakCard } from "./card";
import { length, skillSum } from "./phrases";
import { rerollButton, type CardView, type Row } from "./view";

type Entry = SneakCard["entries"][number];

function outcome({ name, moveSilently, hide, noiseFeet }: Entry, { units }: SneakCard): string {
  const sound = passes(moveSilently) ? "Silent" : "Audible";
  const sight = hide === null ? "" : passes(hide) ? "Hidden" : "Visible";
  return t(`Sneak.${sound}${sight}`, { name, range: length(noiseFeet, units) });
}

function skillRows(entry: Entry, index: number): Row[] {
  return (["moveSilently", "hide"] as const).flatMap((value) => {
    const skill = entry[value];
    if (!skill) return [];
    return {
      die: { face: skill.roll, faces: 100, side: null },
      text: t(`Field.${value}`),
      details: [skillSum(skill), ...(skill.chance === 0 && entry.untrained ? [t("Sneak.Untrained")] : [])],
      buttons: [
        { ...rerollButton(index), value },
        {
          action: "overrule",
          label: t(passes(skill) ? "Button.RuleFailed" : "Button.RulePassed"),
          icon: "fa-gavel",
          index,
          value,
        },
      ],
    };
  });
}

/** The secret rolls made when creatures begin to sneak. */
export function sneakView(card: SneakCard): CardView {
  const { entries } = card;
  const isAlone = entries.length === 1;
  const silentCount = entries.filter(({ moveSilently }) => passes(moveSilently)).length;
  return {
    title: t("Sneak.Title"),
    headline: isAlone ? outcome(entries[0]!, card) : t("Sneak.Tally", { silent: silentCount, count: entries.length }),
    sections: entries.map((entry, index) => ({
      title: isAlone ? undefined : outcome(entry, card),
      rows: skillRows(entry, index),
    })),
    buttons: [],
  };
}
