import { el } from "../apps/dom";
import { boot } from "../client/boot";
import { driver } from "../client/driver";
import { text } from "../client/i18n";
import { addPracticeBar } from "../table/practice-bar";
import { keepAcrossReloads, takeWorld } from "../table/saved-world";
import { idFor } from "../world/create-world";
import { Hub } from "../world/hub";

window.standIn = driver;
try {
  const hub = new Hub(takeWorld());
  await boot(hub, { userId: idFor("gm"), hasCanvas: true });
  addPracticeBar();
  keepAcrossReloads(hub.world);
} catch (error) {
  const message = text("Table.Failed", { reason: (error as Error).message });
  document.body.replaceChildren(el("p", { id: "practice-failure", role: "alert" }, message));
  throw error;
}
