import { knownOn, type WanderingCheck } from "../../engine/knowledge/state";
import { turnsToCheck } from "../../engine/knowledge/turns";
import { knowledge } from "../../foundry/knowledge";
import { counted, t } from "../../foundry/language";
import type { Note } from "../panel/party-view";
import { wanderingOn } from "./wandering";

/** "Wandering check: 4 against 1 in 6, so nothing comes." */
export function checkLine(check: WanderingCheck): string {
  return t(check.roll <= check.chanceInSix ? "Turn.Come" : "Turn.Quiet", check);
}

/** The panel's Next Turn button, with when the next check falls and how the last went. */
export function turnNote(scene: Scene): Note {
  const known = knownOn(knowledge(), scene.id);
  const wandering = wanderingOn(scene);
  return {
    icon: "fa-hourglass-half",
    text: wandering
      ? counted("Turn.NextCheck", turnsToCheck(known, wandering.everyTurns), wandering)
      : t("Turn.NoChecks"),
    lines: wandering && known.lastCheck ? [t("Turn.LastCheck", known.lastCheck)] : [],
    button: { action: "nextTurn", label: t("Command.nextTurn") },
  };
}
