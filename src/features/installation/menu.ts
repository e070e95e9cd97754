import { notify } from "../../foundry/failures";
import { formWindow, KEEP_OPEN, type Submission } from "../../foundry/form-window";
import { fullKey, t } from "../../foundry/language";
import { MODULE_ID } from "../../foundry/stored";
import { findFaults } from "./check";
import { reportOf, summaryOf, worstFirst } from "./report";

const ICONS = { failed: "fa-circle-xmark", skipped: "fa-circle-minus", passed: "fa-circle-check" };

async function context(): Promise<object> {
  notify("info", t("Check.Running"));
  const findings = await findFaults();
  return {
    summary: summaryOf(findings),
    rows: worstFirst(findings).map(({ id, outcome, detail }) => ({
      outcome,
      detail,
      icon: ICONS[outcome],
      label: t(`Check.Outcome.${outcome}`),
      title: t(`Check.Probe.${id}`),
    })),
    report: reportOf(findings),
  };
}

async function copyReport(form: Submission): Promise<symbol> {
  await game.clipboard.copyPlainText(form.text("report"));
  notify("info", t("Check.Copied"));
  return KEEP_OPEN;
}

/** Adds Check Earshot to the module's settings. Opening it runs the check. */
export function registerCheckMenu(): void {
  game.settings.registerMenu(MODULE_ID, "check", {
    name: fullKey("Check.Name"),
    label: fullKey("Check.Title"),
    hint: fullKey("Check.Hint"),
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    type: formWindow({
      template: "check",
      title: "Check.Title",
      icon: "fa-stethoscope",
      widthPixels: 560,
      context,
      submit: copyReport,
    }),
  });
}
