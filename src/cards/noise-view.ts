import { counted, t } from "../foundry/language";
import type { Units } from "../engine/rules/units";
import { directionOf } from "../engine/map/distance";
import type { Listeners } from "../engine/perception/noise-report";
import type { NoiseCard, NoiseOutcome } from "./card";
import { barriers, hearingSum, length, roster, roughBearing } from "./phrases";
import { groupButtons, shareButtons, undoAlertButtons, type CardView, type Row } from "./view";

/** "6 Gnolls, 70 ft, 1 door". */
export function groupLine({ names, hearing }: Listeners, units: Units): string {
  return t("Noise.Group", {
    names: roster(names),
    distance: length(hearing.distanceFeet, units),
    barriers: barriers(hearing),
  });
}

function nameOf({ preset }: NoiseOutcome): string {
  return t(preset ? `Noise.Of.${preset}` : "Noise.Of.custom");
}

/** One row for each group that heard, then whom the noise alerted. */
export function noiseRows(noise: NoiseOutcome, units: Units): Row[] {
  const rows: Row[] = noise.groups.map((group, index) => ({
    text: groupLine(group, units),
    details: [
      hearingSum(group.hearing, nameOf(noise), units),
      ...(group.sleeperCount > 0 ? [counted("Noise.Sleepers", group.sleeperCount)] : []),
    ],
    buttons: groupButtons(index, group.side, group.attention),
    buttonsBeside: group.side === "party",
  }));
  const { alertedIds } = noise;
  if (alertedIds.length > 0) {
    rows.push({
      text: counted("Noise.Alerted", alertedIds.length),
      details: [],
      buttons: undoAlertButtons(alertedIds),
      buttonsBeside: true,
    });
  }
  return rows;
}

/** What the party heard, if it heard anything. */
function noiseShareLine({ noise, units }: NoiseCard): string | null {
  const party = noise.groups.find(({ side }) => side === "party");
  if (!party) return null;
  const bearing = roughBearing(directionOf(party.spot, noise.spots[0]!), party.hearing.distanceFeet, units);
  return t("Share.Noise", { noise: nameOf(noise), bearing });
}

/** Make Noise, a spell, or a fight reaching new ears. */
export function noiseView(card: NoiseCard): CardView {
  const { noise, units, sourceName } = card;
  const { groups, nearMiss } = noise;
  const what = sourceName === null ? nameOf(noise) : t("Noise.From", { noise: nameOf(noise), name: sourceName });
  const names = roster(groups.flatMap((group) => group.names));
  const shareLine = noiseShareLine(card);
  return {
    title: t(card.combatId ? "Noise.FightTitle" : "Noise.Title"),
    headline: t(groups.length > 0 ? "Noise.Heard" : "Noise.Unheard", { noise: what, names }),
    sections: [
      { rows: noiseRows(noise, units) },
      {
        title: t("Noise.NearMiss"),
        rows: nearMiss
          ? [{ text: groupLine(nearMiss, units), details: [hearingSum(nearMiss.hearing, nameOf(noise), units)] }]
          : [],
      },
    ],
    notes: shareLine ? [t("Share.Preview", { line: shareLine })] : [],
    buttons: shareButtons(shareLine),
  };
}
