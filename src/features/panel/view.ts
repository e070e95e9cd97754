import type { Steps } from "../../engine/steps";
import { currentScene } from "../../foundry/combats";
import { explainFailure } from "../../foundry/failures";
import { counted, t } from "../../foundry/language";
import { unitsOf } from "../../foundry/scene-map";
import { combatOn, sceneParty } from "../../foundry/sides";
import { readAhead } from "../../foundry/snapshot";
import { MAX_ACTIVITY_LETTERS } from "../attention/attention";
import { turnNote } from "../turn/view";
import { rowsOn } from "./groups";
import { partyNotes, standingRollNotes } from "./party-view";
import type { ListName, RowList } from "./row-list";
import { rowView } from "./row-view";
import { statusView, type StatusView } from "./status-view";

function listView(scene: Scene, rowList: RowList, list: ListName): object {
  const { rows, total } = rowList.page(list);
  const units = unitsOf(scene);
  const round = combatOn(scene)?.round ?? null;
  return {
    list,
    rows: rows.map(({ key, group, hasForm }) => ({ key, ...rowView(group, units, hasForm, round) })),
    more: total > rows.length && counted("Panel.More", total - rows.length),
  };
}

function* mapView(scene: Scene, rowList: RowList): Steps<object> {
  const snapshot = yield* readAhead(scene);
  const rows = yield* rowsOn(scene, snapshot);
  yield;
  const status = statusView(scene, snapshot);
  yield;
  rowList.update(rows);
  const usualCount = rowList.page("usual").total;
  return {
    status,
    unusual: listView(scene, rowList, "unusual"),
    empty: rowList.page("unusual").total === 0 && t(usualCount > 0 ? "Panel.AllUsual" : "Panel.NoFoes"),
    usualTitle: usualCount > 0 && counted("Panel.Usual", usualCount),
    usual: rowList.isUsualUnfolded && listView(scene, rowList, "usual"),
    maxLetters: MAX_ACTIVITY_LETTERS,
  };
}

function notListening(text: string): { status: StatusView } {
  return { status: { isListening: false, text } };
}

/** What the panel's template shows. A map that cannot be measured costs only the rows. */
export function* panelView(rowList: RowList): Steps<object> {
  const scene = currentScene();
  if (!scene) return { notes: standingRollNotes(), ...notListening(t("Panel.Status.NoScene")) };
  const notes = [turnNote(scene), ...partyNotes(sceneParty(scene)), ...standingRollNotes()];
  try {
    return { notes, ...(yield* mapView(scene, rowList)) };
  } catch (error) {
    return { notes, ...notListening(t("Panel.Status.Failed", { reason: explainFailure(error) })) };
  }
}
