import { lowest } from "../../engine/map/distance";
import { AWARENESSES, type Perception } from "../../engine/perception/perception";
import type { Units } from "../../engine/rules/units";
import { counted, listOf, t } from "../../foundry/language";
import { rulesetId } from "../../foundry/settings";
import { brief, publicName, roster } from "../cards/names";
import { hearingSum, howFar, length, roughBearing } from "../cards/phrases";
import {
  compact,
  groupButtons,
  only,
  peaceButton,
  pingButton,
  shareButtons,
  undoAlertButton,
  wakeButton,
} from "../cards/view";
import type { Button, CardView, Row, Section } from "../cards/view";
import type { ContactCard, ContactEntry } from "./card";

export type ContactAction = "checkSurprise" | "overrule" | "undoAlert";

type Namer = (...names: (string | string[])[]) => string;

/** The creature that a contact is chiefly about: the best made out, and of those the one that raised the alarm. */
export function leadingPerception({ perceptions, alertedById }: ContactEntry): Perception {
  return lowest(
    perceptions,
    ({ awareness, target }) => -2 * AWARENESSES.indexOf(awareness) - Number(target.id === alertedById),
  )!;
}

function isOnlySleepers({ observers }: Perception): boolean {
  return observers.every(({ asleep }) => asleep);
}

function sentence(perception: Perception, dismissed: boolean, namer: Namer): string {
  const { awareness, target, observers } = perception;
  const words = { name: namer(target.name), observers: namer(observers.map(({ name }) => name)) };
  return t(
    dismissed ? "Contact.Dismissed" : isOnlySleepers(perception) ? "Contact.WouldWake" : `Contact.${awareness}`,
    words,
  );
}

function soundOf({ target: { armour, ranger, gait }, activity }: Perception): string {
  if (activity) return activity.words;
  const causes = [
    ...only(ranger && armour === "metal", t("Footsteps.Ranger")),
    ...only(gait === "cautious", t("Footsteps.Cautious")),
    ...only(gait === "sneak" || gait === "hide", t(`Ruleset.${rulesetId()}.FailedSneak`)),
  ];
  const worn = t(`Footsteps.${armour}`);
  return causes.length > 0 ? t("Footsteps.Because", { worn, causes: listOf(causes) }) : worn;
}

/** Why, in the order that it happened: a line for each sense. */
function reasons(perception: Perception, units: Units): string[] {
  const { hearing, sighting, activity, target } = perception;
  const sound = activity ? brief(activity.words) : t(`Footsteps.${target.armour}`);
  const heard = hearing && t("Contact.HeardFrom", { sound, where: howFar(hearing, units) });
  const seen =
    sighting && t(`Contact.Seen.${sighting.by ?? "somehow"}`, { distance: length(sighting.distanceFeet, units) });
  const isSeenFirst = !!hearing && !!sighting && sighting.distanceFeet > hearing.distanceFeet;
  return (isSeenFirst ? [seen, heard] : [heard, seen]).filter((line) => line !== null);
}

/** What a member of the party heard. Foes' hearing is nothing that the players could know. */
function shareLineOf(entry: ContactEntry, units: Units): string | null {
  const perception = entry.noticer === "party" && entry.perceptions.find(({ hearing }) => hearing);
  if (!perception || entry.dismissed || isOnlySleepers(perception)) return null;
  const { observers, hearerIds, direction, hearing, activity } = perception;
  const bearing = roughBearing(direction, hearing!.distanceFeet, units);
  return t("Share.Heard", {
    name: publicName(observers.find(({ id, asleep }) => !asleep && hearerIds.includes(id)) ?? observers[0]!),
    sounds: t("Share.Sound", { sound: activity?.words || t("Share.Something"), bearing }),
  });
}

function alertNotes({ alertedIds, alertedById, perceptions }: ContactEntry, namer: Namer): string[] {
  const cause = perceptions.find(({ target }) => target.id === alertedById) ?? perceptions[0]!;
  return only(alertedIds.length > 0, counted("Contact.Alerted", alertedIds.length, { name: namer(cause.target.name) }));
}

/** The others who have been noticed, by how well. */
function newcomerNotes(entry: ContactEntry): string[] {
  const others = entry.perceptions.filter((perception) => perception !== leadingPerception(entry));
  const namesOf = (isSpotted: boolean): string[] =>
    others.filter(({ awareness }) => (awareness === "spotted") === isSpotted).map(({ target }) => target.name);
  const [spotted, heard] = [namesOf(true), namesOf(false)];
  // The latest to come is the news.
  return [
    ...only(spotted.length > 0, t("Contact.AlsoSpotted", { names: brief(spotted.reverse()) })),
    ...only(heard.length > 0, t("Contact.AlsoHeard", { names: brief(heard.reverse()) })),
  ];
}

function overruleButton({ dismissed }: ContactEntry, index: number): Button<"overrule"> {
  return {
    action: "overrule",
    label: t("Button.Unnoticed"),
    icon: "fa-gavel",
    compact: true,
    pressed: dismissed,
    index,
  };
}

function checkButtons({ isChecked }: ContactEntry, index: number): Button<"checkSurprise">[] {
  return only(!isChecked, {
    action: "checkSurprise" as const,
    label: t("Button.CheckSurprise"),
    icon: "fa-dice",
    index,
  });
}

function hasSleepers({ perceptions }: ContactEntry): boolean {
  return perceptions.some(({ observers }) => observers.some(({ asleep }) => asleep));
}

function perceptionRow(perception: Perception, dismissed: boolean, units: Units): Row {
  const { hearing, sighting, alongFeet, direction } = perception;
  const along = t(alongFeet > 0 ? "Contact.Along" : "Contact.AtStart", { along: length(alongFeet, units) });
  return {
    text: sentence(perception, dismissed, roster),
    lines: [
      direction
        ? t("Contact.Towards", { along, direction: t(`Direction.${direction}`) })
        : t("Contact.Beside", { along }),
      ...(hearing ? [hearingSum(hearing, soundOf(perception), units)] : []),
      ...(sighting ? reasons({ ...perception, hearing: null }, units) : []),
    ],
  };
}

/** The first contact's own buttons are in view, and are not repeated. */
function detailsOf(entry: ContactEntry, index: number, units: Units): Section<ContactAction> {
  const { dismissed, alertedIds } = entry;
  const shareLine = shareLineOf(entry, units);
  const all: Button<ContactAction>[] = [
    ...groupButtons(index, "foes"),
    overruleButton(entry, index),
    ...checkButtons(entry, index),
    ...only(hasSleepers(entry), wakeButton(index)),
    ...only(alertedIds.length > 0, undoAlertButton(index)),
    ...shareButtons(shareLine),
  ];
  const inView = index === 0 ? buttonsInView(entry, shareLine).map(({ action }) => action) : [];
  const buttons = (dismissed ? [overruleButton(entry, index)] : all).filter(({ action }) => !inView.includes(action));
  const lines =
    index === 0 || dismissed
      ? []
      : [...alertNotes(entry, roster), ...(shareLine ? [t("Share.Preview", { line: shareLine })] : [])];
  const [first, ...rest] = entry.perceptions.map((perception) => perceptionRow(perception, dismissed, units));
  return { rows: [{ ...first!, lines: [...first!.lines!, ...lines], buttons }, ...rest] };
}

function buttonsInView(entry: ContactEntry, shareLine: string | null): Button<ContactAction>[] {
  if (entry.dismissed) return [{ ...overruleButton(entry, 0), compact: false }];
  const telling = shareLine ? shareButtons(shareLine) : only(hasSleepers(entry), wakeButton(0));
  const check = checkButtons(entry, 0);
  return [
    ...telling,
    ...(telling.length > 0 ? check.map(compact) : check),
    pingButton(0),
    peaceButton(0),
    overruleButton(entry, 0),
  ];
}

/** One more contact is told in full. Several, or one that would only repeat the headline, go by their foes' names. */
function otherContactRows(others: readonly ContactEntry[], headline: string): Row[] {
  const texts = others.slice(0, 2).map((other) => sentence(leadingPerception(other), other.dismissed, brief));
  if (others.length < 2 && texts[0] !== headline) return texts.map((text) => ({ text }));
  const foes = others.flatMap((other): { id: string; name: string }[] => {
    const { observers, target } = leadingPerception(other);
    return other.noticer === "foes" ? observers : [target];
  });
  const names = [...new Map(foes.map(({ id, name }) => [id, name])).values()];
  return [{ text: t("Contact.AlsoWith", { names: brief(names) }) }];
}

/** The first contacts that one move, or one group's move, made, and whoever has been noticed since. */
export function contactView({ contacts, units }: ContactCard): CardView<ContactAction> {
  const entry = contacts[0]!;
  const leading = leadingPerception(entry);
  const headline = sentence(leading, entry.dismissed, brief);
  const shareLine = shareLineOf(entry, units);
  const own = [
    ...reasons(leading, units),
    ...newcomerNotes(entry),
    ...alertNotes(entry, brief),
    ...(shareLine ? [t("Share.Preview", { line: shareLine })] : []),
  ];
  return {
    title: t("Contact.Title"),
    headline,
    rows: otherContactRows(contacts.slice(1), headline),
    notes: entry.dismissed ? [] : own,
    buttons: buttonsInView(entry, shareLine),
    details: contacts.map((each, index) => detailsOf(each, index, units)),
  };
}
