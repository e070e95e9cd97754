import { effectOf } from "../../engine/encounter/game";
import { checkBeforeInitiative } from "../combat/early-check";
import { rollEncounter } from "../encounter/roll-encounter";
import { combatHere } from "../../foundry/combats";
import { inject, onButtons } from "../../foundry/elements";
import { currentGame } from "../../foundry/settings";
import { openEncounterOptions } from "../encounter/form";

/** Puts Roll Encounter in the tracker's header, or at its top where a system has replaced the header. */
export async function addTrackerButtons(
  tracker: foundry.applications.sidebar.tabs.CombatTracker,
  root: HTMLElement,
): Promise<void> {
  if (!game.user.isGM) return;
  // Where surprise bears on initiative, the start of combat is too late to check it.
  const offersCheck = !!tracker.viewed && !tracker.viewed.started && effectOf(currentGame()) === "initiative";
  const buttons = await inject(root, "tracker-buttons", { offersCheck }, (element) => {
    const header = root.querySelector(".combat-tracker-header");
    if (header) header.append(element);
    else (root.querySelector(".window-content") ?? root).prepend(element);
  });
  onButtons(buttons, "tracker", ({ earshotAction: action }) => {
    const combat = combatHere(tracker.viewed);
    if (action === "checkSurprise") return checkBeforeInitiative(combat);
    return action === "rollEncounter" ? rollEncounter({ combat }) : openEncounterOptions({ combat });
  });
}
