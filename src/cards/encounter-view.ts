import { counted, t } from "../foundry/language";
import { chargeFeet } from "../engine/rules/charge";
import { ruleEncounter, type Charge, type EncounterRuling } from "../engine/rules/encounter";
import { SIDES } from "../engine/rules/sides";
import type { EncounterCard } from "./card";
import { noiseRows } from "./noise-view";
import { barriers, length, roster } from "./phrases";
import { sideRow } from "./side-row";
import { rerollButton, shareButtons, type CardView, type Row } from "./view";

const MAX_CHARGE_ROWS = 6;

/** The ruling that a card's facts, dice and overrules give. */
export function rulingOf({ encounter, dice, overrules }: EncounterCard): EncounterRuling {
  return ruleEncounter(encounter, dice, overrules);
}

function countsSegments({ occasion, encounter }: EncounterCard): boolean {
  return occasion !== "encounter" || encounter.procedure === "segments";
}

/** It names nobody, so it serves as the player-safe line too. */
function headlineOf(card: EncounterCard, ruling: EncounterRuling): string {
  const distance = length(ruling.distanceFeet, card.units);
  const [side, other] = SIDES.filter((each) => ruling.surprised[each]);
  if (!side) return t("Outcome.None", { distance });
  const loser = SIDES.find((each) => ruling.segments[each] > 0);
  if (!loser || !countsSegments(card)) return t(other ? "Outcome.Both" : `Outcome.Surprised.${side}`, { distance });
  const segments = counted("Count.Segments", ruling.segments[loser]);
  return t(other ? `Outcome.BothLosing.${loser}` : `Outcome.Losing.${loser}`, { segments, distance });
}

function distanceRow({ encounter, dice, units }: EncounterCard, ruling: EncounterRuling): Row {
  const { measured, terrain, tableFeet } = encounter;
  const distance = length(ruling.distanceFeet, units);
  const text = t("Distance.Apart", { distance });
  if (measured)
    return { text, details: [t("Distance.Measured", { ...measured.names, barriers: barriers(measured.muffling) })] };

  const scale =
    terrain.multiplier === 1 ? "" : t("Distance.Terrain", { multiplier: terrain.multiplier, terrain: terrain.name });
  const { rows, surprised, between } = ruling;
  if (!rows) {
    const withSurprise = surprised.party || surprised.foes;
    const sum = { roll: withSurprise ? dice.d3 : dice.d6, step: length(10, units), scale, distance };
    return { text, details: [t(withSurprise ? "Distance.Near" : "Distance.Far", sum)] };
  }
  const reading = (row: number): Record<string, string | number> => {
    const feet = tableFeet[row - 1]!;
    const sum = scale && t("Distance.Scaled", { start: length(feet, units), scale });
    return { row, sum, distance: length(feet * terrain.multiplier, units) };
  };
  const ambusher = SIDES.find((side) => surprised.party !== surprised.foes && !surprised[side]);
  const details = ambusher
    ? [
        t(`Distance.Notices.${ambusher}`, reading(rows[ambusher])),
        t("Distance.Ambush", reading(Math.min(rows.party, rows.foes))),
      ]
    : [t("Distance.Row", reading(rows.party))];
  if (between)
    details.push(t(`Between.Line.${between.side}`, { feature: t(`Between.${between.feature}`), face: between.face }));
  return { text, details };
}

function chargeRow({ units }: EncounterCard, charge: Charge): Row {
  const { names, outcome, movement, segment, segmentsLeft, coveredFeet, distanceFeet, farthestFeet } = charge;
  const [nearest, farthest] = [length(distanceFeet, units), length(farthestFeet, units)];
  const words = {
    names: roster(names) || t("Charge.Anyone"),
    movement,
    segment,
    left: counted("Count.Segments", segmentsLeft),
    pace: length(chargeFeet({ movement, segments: 1 }), units),
    covered: length(coveredFeet, units),
    distance: nearest === farthest ? nearest : t("Charge.Span", { nearest, farthest }),
  };
  return {
    text: counted(`Charge.${outcome}`, names.length, words),
    details: outcome === "inReach" ? [] : [t("Charge.Sum", words)],
  };
}

function segmentSections(card: EncounterCard, ruling: EncounterRuling): CardView["sections"] {
  const charges = ruling.charges.slice(0, MAX_CHARGE_ROWS).map((charge) => chargeRow(card, charge));
  const restCount = ruling.charges.slice(MAX_CHARGE_ROWS).flatMap(({ names }) => names).length;
  if (restCount > 0) charges.push({ text: counted("Charge.Rest", restCount), details: [] });
  const reactions = ruling.reactions.map(({ name, change, segments }) => ({
    text: t("Reaction.Line", { name, segments: counted("Count.Segments", segments) }),
    details: [t(change > 0 ? "Reaction.Slow" : "Reaction.Quick", { change: Math.abs(change) })],
  }));
  return [
    { title: t("Reaction.Title"), rows: reactions },
    { title: t("Charge.Title"), rows: charges },
  ];
}

function sleeperRows({ units }: EncounterCard, { sleepers }: EncounterRuling): Row[] {
  return [true, false].flatMap((wakes) => {
    const alike = sleepers.filter((sleeper) => sleeper.wakes === wakes);
    if (alike.length === 0) return [];
    const range = length(Math.max(...alike.map(({ rangeFeet }) => rangeFeet)), units);
    const names = roster(alike.map(({ name }) => name));
    return { text: t(wakes ? "Sleep.Wakes" : "Sleep.SleepsOn", { names }), details: [t("Sleep.Range", { range })] };
  });
}

/** Roll Encounter, Check Surprise and the start of combat. */
export function encounterView(card: EncounterCard): CardView {
  const ruling = rulingOf(card);
  const headline = headlineOf(card, ruling);
  return {
    title: t(`Occasion.${card.occasion}`),
    headline,
    sections: [
      { rows: [...SIDES.map((side) => sideRow(card, ruling, side)), distanceRow(card, ruling)] },
      ...(countsSegments(card) ? segmentSections(card, ruling) : []),
      { title: t("Sleep.Title"), rows: sleeperRows(card, ruling) },
      { title: t("Noise.FightHeard"), rows: card.noise ? noiseRows(card.noise, card.units) : [] },
    ],
    notes: [
      ...(card.settledBy ? [t("Case.Settled")] : []),
      ...(card.unmeasuredBecause ? [card.unmeasuredBecause] : []),
    ],
    buttons: [rerollButton(), ...shareButtons(headline)],
  };
}
