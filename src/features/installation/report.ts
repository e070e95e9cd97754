import { t } from "../../foundry/language";
import { MODULE_ID } from "../../foundry/stored";
import type { ProbeId } from "./probe";

const OUTCOMES = ["failed", "skipped", "passed"] as const;

/** How one probe ended. */
export interface Finding {
  id: ProbeId;
  outcome: (typeof OUTCOMES)[number];
  detail: string;
}

/** What needs attention comes first. */
export function worstFirst(findings: readonly Finding[]): Finding[] {
  return OUTCOMES.flatMap((wanted) => findings.filter(({ outcome }) => outcome === wanted));
}

/** "22 passed, 1 failed, 1 not run." */
export function summaryOf(findings: readonly Finding[]): string {
  const counts = OUTCOMES.map((wanted) => [wanted, findings.filter(({ outcome }) => outcome === wanted).length]);
  return t("Check.Summary", Object.fromEntries(counts));
}

/** Plain text to paste into a bug report. Other modules are only counted, as a private one may be named for its world. */
export function reportOf(findings: readonly Finding[]): string {
  const versions = t("Check.Versions", {
    earshot: game.modules.get(MODULE_ID)!.version,
    foundry: game.release.version,
    system: game.system.id,
    systemVersion: game.system.version,
    modules: game.modules.filter(({ id, active }) => active && id !== MODULE_ID).length,
  });
  const lines = worstFirst(findings).map(({ id, outcome, detail }) =>
    t("Check.Line", { outcome: t(`Check.Outcome.${outcome}`), id, title: t(`Check.Probe.${id}`), detail }).trim(),
  );
  return [versions, navigator.userAgent, summaryOf(findings), "", ...lines].join("\n");
}
