import type { Snapshot } from "../../engine/perception/snapshot";
import { t } from "../../foundry/language";
import { unitsOf } from "../../foundry/scene-map";
import { isSwitchedOn } from "../../foundry/settings";
import { isFollowed } from "../../foundry/snapshot";
import { brief } from "../cards/names";
import { length } from "../cards/phrases";
import { lastMoveOn } from "./last-move";

export interface StatusView {
  isListening: boolean;
  text: string;
  lastMove?: string;
}

function lastMoveLine(scene: Scene, snapshot: Snapshot): string {
  const move = lastMoveOn(scene, snapshot);
  if (!move) return t("Panel.Move.None");
  const { names, outcome } = move;
  const words = {
    name: "name" in outcome ? brief(outcome.name) : "",
    distance: "byFeet" in outcome ? length(outcome.byFeet, unitsOf(scene)) : "",
  };
  return t("Panel.Move.Line", { names: brief(names), outcome: t(`Panel.Move.${outcome.kind}`, words) });
}

/** Whether Earshot is listening on a scene, and why its last move gave a card or none. */
export function statusView(scene: Scene, snapshot: Snapshot): StatusView {
  const words = { scene: scene.name };
  if (!isFollowed(scene)) return { isListening: false, text: t("Panel.Status.Off", words) };
  if (!isSwitchedOn("reportMoves")) return { isListening: true, text: t("Panel.Status.NoCards", words) };
  return {
    isListening: true,
    text: t(game.paused ? "Panel.Status.Paused" : "Panel.Status.Listening", words),
    lastMove: lastMoveLine(scene, snapshot),
  };
}
