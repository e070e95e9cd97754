import type { TableReading } from "../../engine/encounter/start-distance";
import { t } from "../../foundry/language";
import { roster } from "../cards/names";
import { barriers, length } from "../cards/phrases";
import type { Row } from "../cards/view";
import type { EncounterCard } from "./card";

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

function sumLines({ roll, ruling, units }: EncounterCard): string[] {
  const { measured, terrain } = roll.encounter;
  const { source, feet } = ruling.distance;
  const scale =
    terrain.multiplier === 1
      ? ""
      : t("Distance.Terrain", { multiplier: terrain.multiplier, terrain: roster(terrain.name) });
  if (measured) {
    const between = barriers(measured.muffling);
    const names = { party: roster(measured.names.party), foes: roster(measured.names.foes) };
    return [between ? t("Distance.MeasuredThrough", { ...names, barriers: between }) : t("Distance.Measured", names)];
  }
  if (source.from === "die") {
    const words = { ...source, step: length(source.stepFeet, units), scale, distance: length(feet, units) };
    return [t(source.plus ? "Distance.DiePlus" : "Distance.Die", words)];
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
    text: t("Distance.Apart", { distance: length(feet, card.units) }),
    lines: [
      ...(card.unmeasuredBecause ? [card.unmeasuredBecause] : []),
      ...sumLines(card),
      ...(between
        ? [t(`Between.Line.${between.side}`, { feature: t(`Between.${between.feature}`), face: between.face })]
        : []),
    ],
  };
}
