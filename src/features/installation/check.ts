import type { CheckResult } from "../../engine/results";
import { requireGm } from "../../foundry/failures";
import { t } from "../../foundry/language";
import { patiently } from "../../foundry/queue";
import { CannotRun, Fault, type Probe, type ProbeId } from "./probe";
import { probeDice, probeMarkup, probeWhisper } from "./probes/chat";
import { probeGrid, probeLevels, probeMovement, probeRegions } from "./probes/geometry";
import { probeConfigSheets, probeControls, probeHud, probeKeys, probeTracker } from "./probes/interface";
import { probeLight, probeSight } from "./probes/senses";
import { probeActors, probeFaults, probeMap, probeReferee, probeSheets, probeStatus } from "./probes/world";
import { probeCleanUp, probeFlags, probeHooks, probeSetting } from "./probes/writes";
import { reportOf, type Finding } from "./report";

const PROBES: Record<ProbeId, Probe> = {
  faults: probeFaults,
  referee: probeReferee,
  keys: probeKeys,
  tracker: probeTracker,
  controls: probeControls,
  hud: probeHud,
  configSheets: probeConfigSheets,
  dice: probeDice,
  whisper: probeWhisper,
  markup: probeMarkup,
  setting: probeSetting,
  flags: probeFlags,
  hooks: probeHooks,
  grid: probeGrid,
  movement: probeMovement,
  regions: probeRegions,
  levels: probeLevels,
  status: probeStatus,
  actors: probeActors,
  sheets: probeSheets,
  map: probeMap,
  sight: probeSight,
  light: probeLight,
  cleanUp: probeCleanUp,
};

/** A probe makes up to five writes, on what may be a slow server. */
const PROBE_PATIENCE_MS = 15_000;

async function attempt(id: ProbeId): Promise<Finding> {
  try {
    const found: unknown = await PROBES[id]();
    return { id, outcome: "passed", detail: typeof found === "string" ? found : "" };
  } catch (error) {
    if (error instanceof CannotRun) return { id, outcome: "skipped", detail: error.message };
    if (error instanceof Fault) return { id, outcome: "failed", detail: error.message };
    // An error's own words may name a scene, an actor or a user, so they stay in the console.
    console.error("Earshot |", error);
    const kind = error instanceof Error ? error.name : typeof error;
    return { id, outcome: "failed", detail: t("Check.Fault.threw", { kind }) };
  }
}

async function runProbes(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const id of Object.keys(PROBES) as ProbeId[]) {
    const finding = await patiently(attempt(id), PROBE_PATIENCE_MS);
    findings.push(finding ?? { id, outcome: "failed", detail: t("Check.Fault.unanswered") });
  }
  return findings;
}

let running: Promise<Finding[]> | null = null;

/** Runs every probe. A call made meanwhile shares the run, as two would delete each other's scratch documents. */
export async function findFaults(): Promise<Finding[]> {
  requireGm();
  return (running ??= runProbes().finally(() => (running = null)));
}

/** Tests what Earshot relies on in this Foundry and this world. */
export async function checkInstallation(): Promise<CheckResult> {
  const findings = await findFaults();
  const checks = findings
    .filter(({ outcome }) => outcome !== "skipped")
    .map(({ id, outcome, detail }) => ({ id, passed: outcome === "passed", detail: detail || t(`Check.Probe.${id}`) }));
  return {
    passed: checks.every(({ passed }) => passed),
    checks,
    skipped: findings.filter(({ outcome }) => outcome === "skipped").map(({ id, detail }) => ({ id, detail })),
    report: reportOf(findings),
  };
}
