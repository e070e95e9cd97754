import { lowest } from "../../engine/map/distance";
import { eludes, isD20, passes, percentOf, totalOf, type SkillRoll } from "../../engine/rules/skill";
import { t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { length, skillDie, skillSum } from "../cards/phrases";
import {
  MAX_ROWS_A_SECTION,
  compact,
  only,
  overruleSkillButton,
  rerollButton,
  type CardView,
  type Row,
} from "../cards/view";
import type { SneakCard } from "./card";

type Sneak = SneakCard["sneaks"][number];
type Action = "reroll" | "overrule";

export const SKILLS = ["moveSilently", "hide"] as const;

/** As many as fit on one line. */
const MAX_DICE_IN_VIEW = 7;

/** Whether it has no result of its own, but only a total for each observer's passive Perception. */
function isOpposed(skill: SkillRoll): boolean {
  return isD20(skill) && !!skill.isOpposed && !skill.overruled;
}

function hideRollOf({ moveSilently, hide, hidesToo }: Sneak): SkillRoll | null {
  return hidesToo ? moveSilently : hide;
}

function outcome(sneak: Sneak, name: string, { units }: SneakCard): string {
  const { moveSilently, hidesToo, noiseFeet } = sneak;
  const words = { name, range: length(noiseFeet, units), total: totalOf(moveSilently) };
  if (isOpposed(moveSilently)) return t(hidesToo ? "Sneak.HidesWith" : "Sneak.SneaksWith", words);
  const eludesUnalert = eludes(moveSilently, { isAlert: false, passivePerception: 0 });
  if (eludesUnalert && !passes(moveSilently)) return t("Sneak.PastUnalert", words);
  const hide = hideRollOf(sneak);
  const sound = passes(moveSilently) ? "Silent" : "Audible";
  const sight = hide === null ? "" : passes(hide) ? "Hidden" : "Visible";
  return t(`Sneak.${sound}${sight}`, words);
}

function skillRows(
  { ruleset }: SneakCard,
  sneak: Sneak,
  index: number,
  textOf: (skillName: string) => string,
): Row<Action>[] {
  return SKILLS.flatMap((value) => {
    const skill = sneak[value];
    if (!skill) return [];
    return {
      dice: [skillDie(skill)],
      text: textOf(t(value === "hide" ? "Field.hide" : `Ruleset.${ruleset}.Sneak`)),
      lines: [
        skillSum(skill),
        ...only(!isD20(skill) && percentOf(skill) === 0 && sneak.untrained, t("Sneak.Untrained")),
      ],
      buttons: [rerollButton(), overruleSkillButton(passes(skill))].map((button) => ({
        ...compact<Action>(button),
        index,
        value,
      })),
    };
  });
}

function opposedNote({ units }: SneakCard, { moveSilently, noiseFeet }: Sneak): string {
  return t("Sneak.HeardBy", { total: totalOf(moveSilently), range: length(noiseFeet, units) });
}

function loneView(card: SneakCard, sneak: Sneak): Omit<CardView<Action>, "title"> {
  const isClipped = brief(sneak.name) !== roster(sneak.name);
  return {
    headline: outcome(sneak, brief(sneak.name), card),
    rows: skillRows(card, sneak, 0, (skill) => skill),
    notes: only(isOpposed(sneak.moveSilently), opposedNote(card, sneak)),
    buttons: [],
    details: [{ rows: only(isClipped, { text: outcome(sneak, roster(sneak.name), card) }) }],
  };
}

function tallyOf({ sneaks }: SneakCard): Pick<CardView, "headline" | "notes"> {
  if (sneaks.every(({ moveSilently }) => isOpposed(moveSilently))) {
    const { name, moveSilently } = lowest(sneaks, (sneak) => totalOf(sneak.moveSilently))!;
    const total = totalOf(moveSilently);
    return { headline: t("Sneak.Lowest", { name: brief(name), total }), notes: [t("Sneak.LowestHeardBy", { total })] };
  }
  const namesWhere = (test: (sneak: Sneak) => boolean): string[] => sneaks.filter(test).map(({ name }) => name);
  const audible = namesWhere(({ moveSilently }) => !passes(moveSilently));
  const visible = namesWhere((sneak) => !!hideRollOf(sneak) && !passes(hideRollOf(sneak)!));
  return {
    headline: t("Sneak.Tally", { silent: sneaks.length - audible.length, count: sneaks.length }),
    notes: [
      ...only(audible.length > 0, t("Sneak.AudibleNames", { names: brief(audible) })),
      ...only(visible.length > 0, t("Sneak.VisibleNames", { names: brief(visible) })),
    ],
  };
}

function groupView(card: SneakCard): Omit<CardView<Action>, "title"> {
  const { sneaks } = card;
  return {
    ...tallyOf(card),
    rows: [{ dice: sneaks.slice(0, MAX_DICE_IN_VIEW).map(({ moveSilently }) => skillDie(moveSilently)), text: "" }],
    buttons: [rerollButton()],
    details: [
      {
        rowCount: sneaks.length + sneaks.filter(({ hide }) => hide).length,
        rows: sneaks
          .slice(0, MAX_ROWS_A_SECTION)
          .flatMap((sneak, index) =>
            skillRows(card, sneak, index, (skill) => t("Sneak.Row", { name: roster(sneak.name), skill })),
          ),
      },
    ],
  };
}

/** The secret rolls made when creatures begin to sneak. */
export function sneakView(card: SneakCard): CardView<Action> {
  return { title: t("Sneak.Title"), ...(card.sneaks.length === 1 ? loneView(card, card.sneaks[0]!) : groupView(card)) };
}
