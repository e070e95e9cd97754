import { ATTENTIONS, type Attention } from "../../engine/perception/creature";
import type { Side } from "../../engine/rules/sides";
import type { Gait } from "../../engine/rules/stealth";
import { t } from "../../foundry/language";

/** The buttons that work on every kind of card. */
export type SharedAction = "share" | "ping" | "attend" | "peace" | "joinCombat" | "wake" | "openPanel";

export interface Button<Action extends string = never> {
  action: Action | SharedAction;
  label: string;
  icon: string;
  /** Shows the icon alone, with the label as its tooltip. */
  compact?: boolean;
  pressed?: boolean;
  /** Which row, and which side, skill, attention or line, the button is about. */
  index?: number;
  value?: string;
}

export interface Die {
  face: number;
  faces: number;
  side: Side | null;
}

export interface Row<Action extends string = never> {
  dice?: Die[];
  text: string;
  /** Makes the text itself a button. */
  textAction?: SharedAction;
  lines?: string[];
  buttons?: Button<Action>[];
}

/** A longer list ends with "and 5 more". */
export const MAX_ROWS_A_SECTION = 12;

export interface Section<Action extends string = never> {
  title?: string;
  /** How many rows there are in all, where those past the cap were not worth making. */
  rowCount?: number;
  rows: Row<Action>[];
}

/** What the card template shows. All of it is plain text. */
export interface CardView<Action extends string = string> {
  title: string;
  /** The verdict. It stays in view, with the rows and the buttons: three rows and five buttons at most. */
  headline: string;
  rows: Row<Action>[];
  buttons: Button<Action>[];
  /** The most telling first. Those that there is no room for are folded away. */
  notes: string[];
  details: Section<Action>[];
}

export const GAIT_ICONS: Record<Gait, string> = {
  normal: "fa-person-walking",
  cautious: "fa-shoe-prints",
  sneak: "fa-feather",
  hide: "fa-user-ninja",
  still: "fa-hand",
  watch: "fa-binoculars",
};

export const ATTENTION_ICONS: Record<Attention, string> = {
  unalert: "fa-mug-hot",
  alert: "fa-exclamation",
  investigating: "fa-magnifying-glass",
  forewarned: "fa-shield-halved",
};

/** The items if the condition holds, else none. */
export function only<T>(condition: unknown, ...items: T[]): T[] {
  return condition ? items : [];
}

/** The same button, as its icon alone. */
export function compact<Action extends string>(button: Button<Action>): Button<Action> {
  return { ...button, compact: true };
}

export function rerollButton(): Button<"reroll"> {
  return { action: "reroll", label: t("Button.Reroll"), icon: "fa-rotate" };
}

/** Turns a skill's result round. */
export function overruleSkillButton(passed: boolean): Button<"overrule"> {
  return { action: "overrule", label: t(passed ? "Button.RuleFailed" : "Button.RulePassed"), icon: "fa-gavel" };
}

/** Posts a player-safe line; none if there is nothing to tell the players. */
export function shareButtons(line: string | null): Button[] {
  return line === null ? [] : [{ action: "share", label: t("Button.Share"), icon: "fa-comment", value: line }];
}

export function undoAlertButton(index?: number): Button<"undoAlert"> {
  return { action: "undoAlert", label: t("Button.UndoAlert"), icon: "fa-rotate-left", index };
}

export function wakeButton(index: number): Button {
  return { action: "wake", label: t("Button.Wake"), icon: "fa-bell", index };
}

export function peaceButton(index: number): Button {
  return { action: "peace", label: t("Button.Peace"), icon: "fa-dove", compact: true, index };
}

export function pingButton(index: number): Button {
  return { action: "ping", label: t("Button.Ping"), icon: "fa-location-crosshairs", compact: true, index };
}

export function attendButton(index: number, value: Attention): Button {
  return {
    action: "attend",
    label: t(`Button.Attend.${value}`),
    icon: ATTENTION_ICONS[value],
    compact: true,
    index,
    value,
  };
}

/** What a GM can do about a group: find it and, if it is foes, set its attention, make peace or add it to the combat. */
export function groupButtons(index: number, side: Side): Button[] {
  if (side === "party") return [pingButton(index)];
  return [
    pingButton(index),
    ...ATTENTIONS.map((attention) => attendButton(index, attention)),
    peaceButton(index),
    { action: "joinCombat", label: t("Button.JoinCombat"), icon: "fa-user-plus", compact: true, index },
  ];
}
