import { el } from "../apps/dom";
import { notifications } from "../apps/notifications";
import { boot } from "../client/boot";
import { driver } from "../client/driver";
import { text } from "../client/i18n";
import { addPracticeBar } from "../table/practice-bar";
import { keepAcrossReloads, restoreTable } from "../table/saved-world";
import { idFor } from "../world/create-world";

window.standIn = driver;
try {
  const { hub, isWorldLost } = restoreTable();
  await boot(hub, { userId: idFor("gm"), hasCanvas: true });
  addPracticeBar();
  keepAcrossReloads(hub);
  if (isWorldLost) notifications.warn(text("Table.WasLost"));
} catch (error) {
  const message = text("Table.Failed", { reason: (error as Error).message });
  document.body.replaceChildren(el("p", { id: "practice-failure", role: "alert" }, message));
  throw error;
}
