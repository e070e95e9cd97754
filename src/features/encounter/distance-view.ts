import type { TableReading } from "../../engine/encounter/start-distance";
import type { Units } from "../../engine/rules/units";
import { t } from "../../foundry/language";
import { roster } from "../cards/names";
import { barriers, length } from "../cards/phrases";
import type { Row } from "../cards/view";
import type { EncounterCard } from "./card";

/** The scene's units, or yards in place of feet where the game counts this distance in them. */
export function distanceUnits({ ruling: { distance }, units }: EncounterCard): Units {
  const inYards = distance.source.from === "die" && distance.source.inYards && units.shownAs === "feet";
  return inYards ? { ...units, shownAs: "yards" } : units;
}

/** An ambush, and what lies between: what the GM needs to describe the meeting. */
export function distanceNotes({ ruling: { distance }, units }: EncounterCard): string[] {
  const { source, between } = distance;
  const ambusher = source.from === "table" && source.ambusher;
  const feet = { noticed: length(distance.noticedAtFeet, units), ambush: length(distance.feet, units) };
  return [
    ...(ambusher ? [t(`Distance.Ambush.${ambusher.side}`, feet)] : []),
    ...(between ? [t("Between.Note", { feature: t(`Between.${between.feature}`) })] : []),
  ];
}

function sumLines(card: EncounterCard): string[] {
  const { roll, ruling } = card;
  const units = distanceUnits(card);
  const { measured, terrain } = roll.encounter;
  const { source, feet } = ruling.distance;
  const { multiplier } = source.from === "die" ? source : terrain;
  const scale = multiplier === 1 ? "" : t("Distance.Terrain", { multiplier, terrain: roster(terrain.name) });
  if (measured) {
    const between = barriers(measured.muffling);
    const names = { party: roster(measured.names.party), foes: roster(measured.names.foes) };
    return [between ? t("Distance.MeasuredThrough", { ...names, barriers: between }) : t("Distance.Measured", names)];
  }
  if (source.from === "die") {
    const { count, faces, plus, stepFeet, feetByFace } = source;
    const lengths = { step: length(stepFeet, units), distance: length(feet, units) };
    const form = feetByFace ? "Listed" : plus ? "DiePlus" : count > 1 ? "Dice" : "Die";
    return [t(`Distance.${form}`, { count, faces, plus, scale, roll: source.roll, ...lengths })];
  }
  const line = (reading: TableReading): string =>
    t(
      reading.isRolled
        ? `Distance.Row.${reading.side}`
        : `Distance.Unrolled.${ruling.sides[reading.side].isSurprised ? "surprised" : "ready"}`,
      {
        distance: length(reading.feet, units),
        sum: scale && t("Distance.Scaled", { start: length(reading.tableFeet, units), scale }),
      },
    );
  return source.from === "table" ? [source.start, ...(source.ambusher ? [source.ambusher] : [])].map(line) : [];
}

/** How the distance was found. */
export function distanceRow(card: EncounterCard): Row {
  const { feet, between } = card.ruling.distance;
  return {
    text: t("Distance.Apart", { distance: length(feet, distanceUnits(card)) }),
    lines: [
      ...(card.unmeasuredBecause ? [card.unmeasuredBecause] : []),
      ...sumLines(card),
      ...(between
        ? [t(`Between.Line.${between.side}`, { feature: t(`Between.${between.feature}`), face: between.face })]
        : []),
    ],
  };
}
