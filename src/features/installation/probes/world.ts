import type { SheetValues } from "../../../engine/rules/sheet";
import { currentScene } from "../../../foundry/combats";
import { faultCount } from "../../../foundry/failures";
import { t } from "../../../foundry/language";
import { isMeasurable, snapshotOf } from "../../../foundry/snapshot";
import { surprisedStatusId } from "../../../foundry/statuses";
import { flagsOf } from "../../../foundry/stored";
import { documentAt } from "../../../foundry/uuids";
import { readCreature } from "../../../systems/read-creature";
import { CannotRun, insist, insistOn } from "../probe";

// These only read. A status put on an actor, or a combat begun, could make a game system speak to the players.

const MAX_SHEETS = 300;

/** Nothing of Earshot's has failed since the page loaded. */
export function probeFaults(): void {
  insist(faultCount() === 0, "earlierFaults", { count: faultCount() });
}

/** Some GM's tab does the automatic work. */
export function probeReferee(): void {
  insist(typeof flagsOf(game.users.activeGM).tab === "string", "noReferee");
}

/** The Surprised status makes an effect that bears it. The effect is never saved. */
export async function probeStatus(): Promise<void> {
  const statusId = surprisedStatusId();
  const isListed = Object.values(CONFIG.statusEffects).some(({ id }) => id === statusId);
  insist(isListed, "noStatus");
  const effect = await foundry.documents.ActiveEffect.implementation.fromStatusEffect(statusId);
  insistOn("fromStatusEffect", effect.statuses.has(statusId), true);
}

/** An unlinked token's actor is found by its UUID, and says who owns it. */
export function probeActors(): void {
  const actor = currentScene()?.tokens.find((token) => !token.actorLink && token.actor !== null)?.actor;
  if (!actor) throw new CannotRun("noUnlinkedToken");
  insistOn("fromUuidSync", documentAt(actor.uuid) === actor, true);
  insistOn("testUserPermission", actor.testUserPermission(game.user, "OWNER"), true);
}

/** The world's sheets can be read, and how much they say. */
export function probeSheets(): string {
  let errorCount = 0;
  const onError = (error: unknown): void => {
    if (errorCount++ === 0) console.error("Earshot |", error);
  };
  const sheets = game.actors.contents
    .slice(0, MAX_SHEETS)
    .map((actor) => readCreature(game.system.id, actor, { onError }))
    .filter(({ isCreature }) => isCreature);
  insist(errorCount === 0, "sheetErrors");
  if (sheets.length === 0) throw new CannotRun("noActor");
  const countWith = (value: keyof SheetValues): number =>
    sheets.filter(({ origins }) => origins[value].kind !== "default").length;
  const found = t("Check.Found.sheets", {
    count: sheets.length,
    characters: sheets.filter(({ isPc }) => isPc).length,
    movement: countWith("movement"),
    armour: countWith("armour"),
  });
  // One blank sheet is the GM's business. If none gives a speed, Earshot is looking in the wrong place.
  insist(countWith("movement") > 0, "noSpeeds", { found });
  return found;
}

/** The scene in play makes a sound map. */
export function probeMap(): string {
  const scene = currentScene();
  if (!scene) throw new CannotRun("noScene");
  if (!isMeasurable(scene)) throw new CannotRun("unmeasurable");
  const { map, creatures } = snapshotOf(scene);
  const places = [map.locate({ x: 0, y: 0, elevation: 0, level: null }), ...creatures.map(({ position }) => position)];
  for (const { floor } of places) floor.sound();
  return t("Check.Found.map", { walls: scene.walls.size, lights: scene.lights.size, creatures: creatures.length });
}
