import { PROCEDURES } from "../../engine/procedures/procedures";
import { SIDES } from "../../engine/rules/sides";
import { t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { length } from "../cards/phrases";
import { only, rerollButton, shareButtons, type Button, type CardView, type Row } from "../cards/view";
import { neighboursRow, noiseDetails } from "../noise/view";
import { checkLine } from "../turn/view";
import type { EncounterCard } from "./card";
import { chargeNotes, chargeSections } from "./charge-view";
import { distanceNotes, distanceRow } from "./distance-view";
import { effectNotes, headlineOf, statesEffect } from "./outcome-view";
import { sideDetails, sideRow } from "./side-view";

export type EncounterAction =
  "reroll" | "overrule" | "applyOccasion" | "markSurprised" | "undoAlert" | "wakeSleepers" | "showWhere";

function sleeperRows({ units, ruling, roll }: EncounterCard): Row<"wakeSleepers">[] {
  // Those whom a night watch put to sleep have no status to take off.
  const canWake = roll.encounter.sides.party.watchers.length === 0;
  return [true, false].flatMap((wakes) => {
    const alike = ruling.sleepers.filter((sleeper) => sleeper.wakes === wakes);
    if (alike.length === 0) return [];
    const range = length(Math.max(...alike.map(({ rangeFeet }) => rangeFeet)), units);
    return {
      text: t(wakes ? "Sleep.Wakes" : "Sleep.SleepsOn", { names: roster(alike.map(({ name }) => name)) }),
      lines: [t("Sleep.Range", { range })],
      buttons: only(wakes && canWake, { action: "wakeSleepers" as const, label: t("Button.Wake"), icon: "fa-bell" }),
    };
  });
}

function watchNotes({ roll, ruling }: EncounterCard): string[] {
  const { watchers } = roll.encounter.sides.party;
  const woken = ruling.sleepers.filter(({ wakes }) => wakes).map(({ name }) => name);
  return [
    ...only(watchers.length > 0, t("Sleep.OnWatch", { names: brief(watchers) })),
    ...only(
      ruling.sleepers.length > 0,
      woken.length > 0 ? t("Sleep.WakesBrief", { names: brief(woken) }) : t("Sleep.NobodyWakes"),
    ),
  ];
}

function showWhereButton(): Button<"showWhere"> {
  return { action: "showWhere", label: t("Button.ShowWhere"), icon: "fa-map-location-dot" };
}

/** Roll Encounter, Check Surprise and the start of combat. */
export function encounterView(card: EncounterCard): CardView<EncounterAction> {
  const { noise, units, unmeasuredBecause } = card;
  const headline = headlineOf(card);
  const { procedure, sides, measured } = card.roll.encounter;
  const misfitNames = SIDES.flatMap((side) => sides[side].misfitNames);
  const hasDice = PROCEDURES[procedure].faces > 0 || !measured || Object.keys(card.roll.dice.stealth ?? {}).length > 0;
  const hasOccasions = SIDES.some((side) => sides[side].occasions.some(({ applies }) => !applies));
  return {
    title: t(card.wandering ? "Turn.Title" : `Occasion.${card.occasion}`),
    headline,
    rows: [...SIDES.map((side) => sideRow(card, side)), ...(noise ? [neighboursRow(noise)] : [])],
    notes: [
      ...effectNotes(card),
      ...only(card.isSettled, t("Case.Settled")),
      ...only(unmeasuredBecause, t("Distance.Unmeasured")),
      ...only(misfitNames.length > 0, t("Encounter.Misfits", { names: brief(misfitNames) })),
      ...watchNotes(card),
      ...only(hasOccasions, t("Encounter.HasOccasions")),
      ...distanceNotes(card),
      ...(statesEffect(card) ? chargeNotes(card) : []),
      ...(card.wandering ? [checkLine(card.wandering)] : []),
    ],
    buttons: [
      ...only(hasDice, rerollButton()),
      ...shareButtons(headline),
      ...only(card.canShowWhere && !measured, showWhereButton()),
    ],
    details: [
      ...SIDES.map((side) => sideDetails(card, side)),
      { rows: [distanceRow(card)] },
      ...(statesEffect(card) ? chargeSections(card) : []),
      { title: t("Sleep.Title"), rows: sleeperRows(card) },
      ...(noise ? noiseDetails(noise, units, t("Noise.FightHeard")) : []),
    ],
  };
}
