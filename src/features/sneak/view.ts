import { passes, type SkillRoll } from "../../engine/rules/stealth";
import { t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { length, skillSum } from "../cards/phrases";
import { compact, only, overruleSkillButton, rerollButton, type CardView, type Die, type Row } from "../cards/view";
import type { SneakCard } from "./card";

type Sneak = SneakCard["sneaks"][number];
type Action = "reroll" | "overrule";

export const SKILLS = ["moveSilently", "hide"] as const;

/** As many as fit on one line. */
const MAX_DICE_IN_VIEW = 7;

function dieOf({ roll }: SkillRoll): Die {
  return { face: roll, faces: 100, side: null };
}

function outcome({ moveSilently, hide, noiseFeet }: Sneak, name: string, { units }: SneakCard): string {
  const sound = passes(moveSilently) ? "Silent" : "Audible";
  const sight = hide === null ? "" : passes(hide) ? "Hidden" : "Visible";
  return t(`Sneak.${sound}${sight}`, { name, range: length(noiseFeet, units) });
}

function skillRows(sneak: Sneak, index: number, textOf: (skillName: string) => string): Row<Action>[] {
  return SKILLS.flatMap((value) => {
    const skill = sneak[value];
    if (!skill) return [];
    return {
      dice: [dieOf(skill)],
      text: textOf(t(`Field.${value}`)),
      lines: [skillSum(skill), ...only(skill.chance === 0 && sneak.untrained, t("Sneak.Untrained"))],
      buttons: [rerollButton(), overruleSkillButton(passes(skill))].map((button) => ({
        ...compact<Action>(button),
        index,
        value,
      })),
    };
  });
}

function loneView(card: SneakCard, sneak: Sneak): Omit<CardView<Action>, "title"> {
  const isClipped = brief(sneak.name) !== roster(sneak.name);
  return {
    headline: outcome(sneak, brief(sneak.name), card),
    rows: skillRows(sneak, 0, (skill) => skill),
    notes: [],
    buttons: [],
    details: [{ rows: only(isClipped, { text: outcome(sneak, roster(sneak.name), card) }) }],
  };
}

function groupView(card: SneakCard): Omit<CardView<Action>, "title"> {
  const { sneaks } = card;
  const namesWhere = (test: (sneak: Sneak) => boolean): string[] => sneaks.filter(test).map(({ name }) => name);
  const audible = namesWhere(({ moveSilently }) => !passes(moveSilently));
  const visible = namesWhere(({ hide }) => hide !== null && !passes(hide));
  return {
    headline: t("Sneak.Tally", { silent: sneaks.length - audible.length, count: sneaks.length }),
    rows: [{ dice: sneaks.slice(0, MAX_DICE_IN_VIEW).map(({ moveSilently }) => dieOf(moveSilently)), text: "" }],
    notes: [
      ...only(audible.length > 0, t("Sneak.AudibleNames", { names: brief(audible) })),
      ...only(visible.length > 0, t("Sneak.VisibleNames", { names: brief(visible) })),
    ],
    buttons: [rerollButton()],
    details: [
      {
        rows: sneaks.flatMap((sneak, index) =>
          skillRows(sneak, index, (skill) => t("Sneak.Row", { name: roster(sneak.name), skill })),
        ),
      },
    ],
  };
}

/** The secret rolls made when creatures begin to sneak. */
export function sneakView(card: SneakCard): CardView<Action> {
  return { title: t("Sneak.Title"), ...(card.sneaks.length === 1 ? loneView(card, card.sneaks[0]!) : groupView(card)) };
}
