import { chargeFeet, type Charge } from "../../engine/rules/charge";
import type { Units } from "../../engine/rules/units";
import { counted, t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { length } from "../cards/phrases";
import type { Row, Section } from "../cards/view";
import { hindrances, onFoot } from "../cards/ways";
import type { EncounterCard } from "./card";
import { distanceUnits } from "./distance-view";

function wordsOf(charge: Charge, units: Units): Record<string, string | number> {
  const { movement, segment, segmentsLeft, coveredFeet, distanceFeet, farthestFeet } = charge;
  const [nearest, farthest] = [length(distanceFeet, units), length(farthestFeet, units)];
  return {
    movement,
    segment,
    left: counted("Count.Segments", segmentsLeft),
    pace: length(chargeFeet({ movement, segments: 1 }), units),
    covered: length(coveredFeet, units),
    distance: nearest === farthest ? nearest : t("Charge.Span", { nearest, farthest }),
  };
}

function chargeRow(charge: Charge, card: EncounterCard): Row {
  const { way, outcome, names } = charge;
  const units = distanceUnits(card);
  const words = { ...wordsOf(charge, units), names: roster(names) || t("Charge.Anyone") };
  if (way === null) return { text: t("Way.NoCharge", words) };
  const isRoundabout = way && (way.doors > 0 || way.squeezes || way.feet !== card.ruling.distance.feet);
  const wayLines = isRoundabout ? [t("Way.Line", { way: onFoot(way, units) })] : [];
  if (card.roll.encounter.effect !== "segments") return { text: t(`FreeMove.${outcome}`, words), lines: wayLines };
  return {
    text: counted(`Charge.${outcome}`, names.length, words),
    lines: [...(outcome === "inReach" ? [] : [t("Charge.Sum", words)]), ...wayLines],
  };
}

/** "Brannoc (through 1 door)". What hinders the first of them is named. */
function chargers(charges: readonly Charge[]): string {
  const names = brief(charges.flatMap((charge) => charge.names)) || t("Charge.Anyone");
  const { way } = charges[0]!;
  const hindering = way ? hindrances(way) : [];
  return hindering.length > 0 ? t("Way.Hindered", { names, hindrances: hindering.join(t("Way.Comma")) }) : names;
}

/** The quickest charge, in a line. */
export function chargeNotes({ roll, ruling: { charges } }: EncounterCard): string[] {
  const [first] = charges;
  if (!first) return [];
  if (roll.encounter.effect !== "segments") {
    const strikers = charges.filter(
      ({ outcome, way }) =>
        (outcome === "inReach" || outcome === "arrives") && (!way?.lockedDoors || first.way?.lockedDoors),
    );
    return [strikers.length > 0 ? t("FreeMove.Strikers", { names: chargers(strikers) }) : t("FreeMove.NoneArrive")];
  }
  if (first.outcome !== "inReach" && first.outcome !== "arrives") return [t("Charge.NoneArrive")];
  const alike = charges.filter(
    ({ outcome, segment, way }) =>
      outcome === first.outcome && segment === first.segment && way?.doors === first.way?.doors,
  );
  return [t(`Charge.First.${first.outcome}`, { names: chargers(alike), segment: first.segment })];
}

/** Every charge, and those whose Dexterity changes their own segments. */
export function chargeSections(card: EncounterCard): Section[] {
  const { ruling, roll } = card;
  const reactions = ruling.reactions.map(({ name, change, segments }) => ({
    text: t("Reaction.Line", { name: roster(name), segments: counted("Count.Segments", segments) }),
    lines: [t(change > 0 ? "Reaction.Slow" : "Reaction.Quick", { change: Math.abs(change) })],
  }));
  return [
    { title: t("Reaction.Title"), rows: reactions },
    {
      title: t(roll.encounter.effect === "segments" ? "Charge.Title" : "FreeMove.Title"),
      rows: ruling.charges.map((charge) => chargeRow(charge, card)),
    },
  ];
}
