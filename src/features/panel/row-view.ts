import type { GroupRow } from "../../engine/knowledge/group-rows";
import type { Cause } from "../../engine/knowledge/state";
import { ATTENTIONS, type Activity } from "../../engine/perception/creature";
import { LOUDNESSES } from "../../engine/rules/house-rules";
import { MINUTE_SECONDS } from "../../engine/rules/time";
import type { Units } from "../../engine/rules/units";
import { counted, t } from "../../foundry/language";
import { journeyLine } from "../arrivals/view";
import { brief, roster } from "../cards/names";
import { length } from "../cards/phrases";
import { ATTENTION_ICONS, only } from "../cards/view";

/** "Wears off in 30 minutes", by the world's clock. */
export function wearsOff(untilSeconds: number): string {
  return counted("Panel.WearsOff", Math.max(1, Math.ceil((untilSeconds - game.time.worldTime) / MINUTE_SECONDS)));
}

/** "heard Brannoc's metal armour". A fight is a cause both for those who hear it and for those who were in it. */
function causeText(cause: Cause, hasFought = false): string {
  if (cause.kind === "fight" && hasFought) return t("Panel.Cause.Fought");
  return t(`Panel.Cause.${cause.kind}`, {
    name: "name" in cause ? brief(cause.name) : "",
    armour: "armour" in cause ? t(`Footsteps.${cause.armour}`) : "",
    noise: "preset" in cause ? t(`Noise.Of.${cause.preset ?? "custom"}`) : "",
  });
}

function attentionLine(row: GroupRow): string {
  const { attention: value, attentiveCount: count, tokenIds, cause, isByGmWord, hasFought } = row;
  const label = t(`Attention.${value}`);
  const total = tokenIds.length;
  const attention = count < total ? t("Panel.Row.Some", { attention: label, count, total }) : label;
  if (!cause && !isByGmWord) return row.combat === "fighting" ? "" : t("Panel.Row.Usual", { attention });
  return t("Panel.Row.Because", { attention, cause: cause ? causeText(cause, hasFought) : t("Panel.Cause.Gm") });
}

/** It does not repeat a cause that the row has just given. */
function rushLine(noticed: Cause, given: Cause | null): string {
  const cause = causeText(noticed);
  return given && causeText(given) === cause ? t("Panel.Row.Rushable") : t("Panel.Row.JustNoticed", { cause });
}

/** What else there is to say of a group, a sentence each. */
function remarksOn(row: GroupRow): string[] {
  const { untilSeconds, justNoticed, waking, knownToParty, sleeperIds, tokenIds, combat } = row;
  const remarks = [
    untilSeconds !== null && wearsOff(untilSeconds),
    row.isForewarned && row.attention !== "forewarned" && t("Panel.Row.StillForewarned"),
    justNoticed && !row.isForewarned && combat !== "fighting" && rushLine(justNoticed, row.cause),
    sleeperIds.length > 0 && t("Panel.Row.Asleep", { count: sleeperIds.length, total: tokenIds.length }),
    waking && sleeperIds.length > 0 && t("Panel.Row.Waking", { cause: causeText(waking.cause) }),
    row.hearsFight && row.cause?.kind !== "fight" && t("Panel.Row.HearsFight"),
    combat && t(`Panel.Row.${combat}`),
    knownToParty && t("Panel.Row.KnownToParty", { cause: causeText(knownToParty, row.hasFought) }),
  ];
  return remarks.filter((remark) => typeof remark === "string");
}

function loudnessLabel(loudness: Activity["loudness"]): string {
  return t(loudness === "silent" ? "Panel.Activity.silent" : `Loudness.${loudness}`);
}

function activityLine(activity: Activity | null): string {
  if (!activity) return t("Panel.Activity.Prompt");
  if (!activity.words) return t("Panel.Activity.Still");
  return t("Panel.Activity.Doing", { words: activity.words, loudness: loudnessLabel(activity.loudness) });
}

function activityForm({ activity }: GroupRow): object {
  return {
    words: activity?.words ?? "",
    canClear: activity !== null,
    loudnesses: (["silent", ...LOUDNESSES] as const).map((value) => ({
      value,
      label: loudnessLabel(value),
      selected: value === (activity?.loudness ?? "normal"),
    })),
  };
}

function buttonsFor({ atPeace, combat, sleeperIds }: GroupRow): object[] {
  const joining = { action: "joinCombat", label: t("Panel.Row.Join"), icon: "fa-user-plus" };
  return [
    { action: "ping", label: t("Panel.Row.Ping"), icon: "fa-location-crosshairs" },
    { action: "peace", label: t("Button.Peace"), icon: "fa-dove", pressed: String(atPeace) },
    ...only(combat !== "fighting", { ...joining, pressed: String(combat !== null) }),
    ...only(sleeperIds.length > 0, { action: "wake", label: t("Button.Wake"), icon: "fa-bell" }),
  ];
}

/** One group's row. Its activity's form is drawn only once the GM has unfolded it. `round` is that of the combat. */
export function rowView(row: GroupRow, units: Units, hasForm: boolean, round: number | null): object {
  const { distanceFeet, nearestName, journey } = row;
  return {
    names: roster(row.names),
    distance:
      distanceFeet !== null &&
      t("Panel.Row.Distance", { distance: length(distanceFeet, units), name: brief(nearestName!) }),
    icon: ATTENTION_ICONS[row.attention],
    attention: attentionLine(row),
    journey: journey && journeyLine(journey, round, units),
    remarks: remarksOn(row).join(" "),
    attentions: ATTENTIONS.map((value) => ({
      value,
      label: t(`Attention.${value}`),
      pressed: String(value === row.attention),
    })),
    buttons: buttonsFor(row),
    activity: activityLine(row.activity),
    form: hasForm && activityForm(row),
  };
}
