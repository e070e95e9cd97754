import { t } from "../foundry/language";
import type { Side } from "../engine/rules/sides";
import type { Gait } from "../engine/rules/stealth";
import { ATTENTIONS, type Attention } from "../engine/perception/creature";

export type CardAction =
  "reroll" | "overrule" | "share" | "markSurprised" | "checkSurprise" | "ping" | "attend" | "joinCombat" | "undoAlert";

export interface Button {
  action: CardAction;
  label: string;
  icon: string;
  /** Shows the icon alone, with the label as its tooltip. */
  compact?: boolean;
  pressed?: boolean;
  /** Which row, and which side, skill, attention or line, the button is about. */
  index?: number;
  value?: string;
}

export interface Row {
  die?: { face: number; faces: number; side: Side | null };
  text: string;
  details: string[];
  buttons?: Button[];
  /** Saves a line where there are few buttons. */
  buttonsBeside?: boolean;
}

/** What the card template shows. All of it is plain text. */
export interface CardView {
  title: string;
  headline: string;
  sections: { title?: string; rows: Row[] }[];
  notes?: string[];
  buttons: Button[];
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

/** Rolls a card, or one row of it, again. */
export function rerollButton(index?: number): Button {
  return { action: "reroll", label: t("Button.Reroll"), icon: "fa-rotate", index };
}

/** Posts a player-safe line; none if there is nothing to tell the players. */
export function shareButtons(line: string | null): Button[] {
  return line === null ? [] : [{ action: "share", label: t("Button.Share"), icon: "fa-comment", value: line }];
}

/** Takes back the alert that a loud noise caused; none if it caused none. */
export function undoAlertButtons(alertedIds: readonly string[], index?: number): Button[] {
  return alertedIds.length > 0
    ? [{ action: "undoAlert", label: t("Button.UndoAlert"), icon: "fa-rotate-left", index }]
    : [];
}

/** What a GM can do about a group: find it and, if it is foes, set its attention or bring it into the combat. */
export function groupButtons(index: number, side: Side, attention: Attention | null): Button[] {
  const ping: Button = {
    action: "ping",
    label: t("Button.Ping"),
    icon: "fa-location-crosshairs",
    compact: true,
    index,
  };
  if (side === "party") return [ping];
  return [
    ping,
    ...ATTENTIONS.map((value): Button => {
      const label = t(`Button.Attend.${value}`);
      return {
        action: "attend",
        label,
        icon: ATTENTION_ICONS[value],
        compact: true,
        pressed: value === attention,
        index,
        value,
      };
    }),
    { action: "joinCombat", label: t("Button.JoinCombat"), icon: "fa-user-plus", compact: true, index },
  ];
}
