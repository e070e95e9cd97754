import type { HeardGroup } from "../../engine/perception/hearers";
import type { Units } from "../../engine/rules/units";
import { counted, t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { hearingSum, howFar, roughBearing } from "../cards/phrases";
import { attendButton, compact, groupButtons, only, shareButtons, undoAlertButton, wakeButton } from "../cards/view";
import type { CardView, Row, Section } from "../cards/view";
import { onFoot, walkLength } from "../cards/ways";
import type { NoiseCard } from "./card";
import type { NoiseOutcome } from "./outcome";

type Group = NoiseOutcome["groups"][number];

const MAX_GROUPS_IN_VIEW = 2;

function nameOf({ preset }: NoiseOutcome): string {
  return t(preset ? `Noise.Of.${preset}` : "Noise.Of.custom");
}

/** What the noise did to a group, in a few words. */
function effectOn({ isForewarned, sleeperIds, tokenIds, atPeace }: Group, { alertedIds }: NoiseOutcome): string[] {
  const isAlerted = tokenIds.some((id) => alertedIds.includes(id));
  return [
    ...only(atPeace, t("Noise.AtPeace")),
    ...only(isForewarned || isAlerted, t(isForewarned ? "Noise.Forewarned" : "Noise.NowAlert")),
    ...only(sleeperIds.length > 0, counted("Noise.WouldWake", sleeperIds.length)),
  ];
}

function groupLine({ names, hearing }: HeardGroup, units: Units): string {
  return t("Noise.Group", { names: roster(names), where: howFar(hearing, units) });
}

/** Every group that heard, with its sum and its buttons; then whom the noise alerted, and who just missed it. */
export function noiseDetails(noise: NoiseOutcome, units: Units, title?: string): Section<"undoAlert">[] {
  const { groups, alertedIds, nearMiss } = noise;
  const rows = groups.map((group, index): Row => {
    const { hearing, inRangeIds, tokenIds, sleeperIds, way } = group;
    const told = t("Noise.Told", { count: inRangeIds.length, total: tokenIds.length });
    return {
      text: groupLine(group, units),
      lines: [
        hearingSum(hearing, nameOf(noise), units),
        ...only(inRangeIds.length < tokenIds.length, told),
        ...effectOn(group, noise),
        ...(way === undefined ? [] : [t("Way.Line", { way: way ? onFoot(way, units) : t("Way.None") })]),
      ],
      buttons: [...groupButtons(index, group.side), ...only(sleeperIds.length > 0, wakeButton(index))],
    };
  });
  return [
    { title, rows },
    {
      rows: only(alertedIds.length > 0, {
        text: counted("Noise.Alerted", alertedIds.length),
        buttons: [undoAlertButton()],
      }),
    },
    {
      title: t("Noise.NearMiss"),
      rows: nearMiss
        ? [{ text: groupLine(nearMiss, units), lines: [hearingSum(nearMiss.hearing, nameOf(noise), units)] }]
        : [],
    },
  ];
}

/** The one line that stands for all who hear a fight. It opens the panel, where the foes among them are the first rows. */
export function neighboursRow({ groups }: NoiseOutcome): Row {
  const foes = groups.filter(({ side }) => side === "foes");
  return {
    text: t("Noise.Neighbours", { names: brief((foes.length > 0 ? foes : groups).flatMap(({ names }) => names)) }),
    textAction: foes.length > 0 ? "openPanel" : undefined,
  };
}

/** What the party heard, if it heard anything. */
function noiseShareLine({ noise, units }: NoiseCard): string | null {
  const party = noise.groups.find(({ side }) => side === "party");
  if (!party) return null;
  return t("Share.Noise", {
    noise: nameOf(noise),
    bearing: roughBearing(party.direction, party.hearing.distanceFeet, units),
  });
}

/** "45 ft away, through 1 door; 125 ft on foot". The walk is left out where it is no longer. */
function whereIs({ hearing, way }: Group, units: Units): string {
  const where = howFar(hearing, units);
  if (way === undefined || way?.feet === hearing.distanceFeet) return t("Noise.Where", { where });
  return t("Way.Where", {
    where,
    way: way ? t("Way.OnFoot", { distance: walkLength(way.feet, units) }) : t("Way.None"),
  });
}

/** One of the groups that heard, as it stands in view. */
export function hearerRow(noise: NoiseOutcome, index: number, units: Units): Row {
  const group = noise.groups[index]!;
  const isAllAsleep = group.sleeperIds.length === group.tokenIds.length;
  return {
    text: brief(group.names),
    lines: [[whereIs(group, units), ...effectOn(group, noise).slice(0, 1)].join(" ")],
    buttons: [
      ...only(group.side === "foes" && !isAllAsleep, attendButton(index, "investigating")),
      ...only(group.sleeperIds.length > 0, compact(wakeButton(index))),
    ],
  };
}

/** Make Noise, a spell, or a fight reaching new ears. */
export function noiseView(card: NoiseCard): CardView<"undoAlert"> {
  const { noise, units, sourceName } = card;
  const { groups, nearMiss } = noise;
  const what = (name: (text: string) => string): string =>
    sourceName === null ? nameOf(noise) : t("Noise.From", { noise: nameOf(noise), name: name(sourceName) });
  const shareLine = noiseShareLine(card);
  const restCount = groups.length - MAX_GROUPS_IN_VIEW;
  const missed =
    nearMiss && t("Noise.Missed", { names: brief(nearMiss.names), where: howFar(nearMiss.hearing, units) });
  return {
    title: t(card.combatId ? "Noise.FightTitle" : "Noise.Title"),
    headline:
      groups.length > 0
        ? counted("Noise.Heard", groups.length, { noise: what(brief) })
        : t("Noise.Unheard", { noise: what(brief) }),
    rows: groups.slice(0, MAX_GROUPS_IN_VIEW).map((_group, index) => hearerRow(noise, index, units)),
    notes: [
      ...only(restCount > 0, counted("Card.MoreGroups", restCount)),
      ...(missed && groups.length === 0 ? [missed] : []),
      ...(shareLine ? [t("Share.Preview", { line: shareLine })] : []),
    ],
    buttons: shareButtons(shareLine),
    details: noiseDetails(noise, units, t("Noise.Who", { noise: what(roster) })),
  };
}
