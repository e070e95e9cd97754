import { counted, listOf, t } from "../foundry/language";
import type { Units } from "../engine/rules/units";
import type { ContactCard, ContactEntry } from "./card";
import { hearingSum, length, publicName, roster, roughBearing } from "./phrases";
import { groupButtons, shareButtons, undoAlertButtons, type Button, type CardView, type Row } from "./view";

function sentence({ awareness, target, observers, dismissed }: ContactEntry): string {
  const words = { name: target.name, observers: roster(observers.map(({ name }) => name)) };
  return t(dismissed ? "Contact.Dismissed" : `Contact.${awareness as Exclude<typeof awareness, "listened">}`, words);
}

function footsteps({ armour, ranger, gait }: ContactEntry["target"]): string {
  const causes = [
    ...(ranger && armour === "metal" ? [t("Footsteps.Ranger")] : []),
    ...(gait === "cautious" ? [t("Footsteps.Cautious")] : []),
    ...(gait === "sneak" || gait === "hide" ? [t("Footsteps.FailedSneak")] : []),
  ];
  const worn = t(`Footsteps.${armour}`);
  return causes.length > 0 ? t("Footsteps.Because", { worn, causes: listOf(causes) }) : worn;
}

/** What a member of the party heard. Foes' hearing is nothing that the players could know. */
function contactShareLine({ noticer, hearing, observers, direction }: ContactEntry, units: Units): string | null {
  if (noticer !== "party" || !hearing) return null;
  return t("Share.Heard", {
    name: publicName(observers[0]!),
    bearings: roughBearing(direction, hearing.distanceFeet, units),
  });
}

function entryRow({ units, entries }: ContactCard, entry: ContactEntry, index: number): Row {
  const { hearing, seenAtFeet, alertedIds, dismissed } = entry;
  const sleeperCount = entry.observers.filter(({ asleep }) => asleep).length;
  const shareLine = contactShareLine(entry, units);
  const where = t(entry.alongFeet > 0 ? "Contact.Along" : "Contact.AtStart", {
    along: length(entry.alongFeet, units),
    direction: t(`Direction.${entry.direction}`),
  });
  const overrule: Button = {
    action: "overrule",
    label: t("Button.Unnoticed"),
    icon: "fa-gavel",
    compact: true,
    pressed: dismissed,
    index,
  };
  const check: Button[] = entry.checked
    ? []
    : [{ action: "checkSurprise", label: t("Button.CheckSurprise"), icon: "fa-dice", index }];
  return {
    text: entries.length > 1 ? t("Contact.Row", { sentence: sentence(entry), where }) : t("Contact.Where", { where }),
    details: [
      ...(hearing ? [hearingSum(hearing, footsteps(entry.target), units)] : []),
      ...(seenAtFeet === null ? [] : [t("Contact.SeenAt", { distance: length(seenAtFeet, units) })]),
      ...(sleeperCount > 0 ? [counted("Noise.Sleepers", sleeperCount)] : []),
      ...(alertedIds.length > 0 ? [counted("Noise.Alerted", alertedIds.length)] : []),
      ...(shareLine ? [t("Share.Preview", { line: shareLine })] : []),
    ],
    buttons: dismissed
      ? [overrule]
      : [
          ...groupButtons(index, "foes", entry.attention),
          overrule,
          ...check,
          ...undoAlertButtons(alertedIds, index),
          ...shareButtons(shareLine),
        ],
  };
}

/** The first contacts that one move, or one group's move, made. */
export function contactView(card: ContactCard): CardView {
  const { entries } = card;
  const first = sentence(entries[0]!);
  return {
    title: t("Contact.Title"),
    headline: entries.length > 1 ? counted("Contact.AndMore", entries.length - 1, { sentence: first }) : first,
    sections: [{ rows: entries.map((entry, index) => entryRow(card, entry, index)) }],
    buttons: [],
  };
}
