import { standingsOf } from "../../engine/knowledge/attention";
import { knownOn, type SceneKnowledge } from "../../engine/knowledge/state";
import { turnsToCheck } from "../../engine/knowledge/turns";
import type { TurnResult } from "../../engine/results";
import { TURN_SECONDS } from "../../engine/rules/time";
import { sceneFrom } from "../../foundry/arguments";
import { rollDie } from "../../foundry/dice";
import { notify, requireGm } from "../../foundry/failures";
import { knowledge, record } from "../../foundry/knowledge";
import { t } from "../../foundry/language";
import { createQueue, inTurn } from "../../foundry/queue";
import { brief } from "../cards/names";
import { postedResult, whenPosted } from "../cards/posted";
import { only } from "../cards/view";
import { encounterResult } from "../encounter/card";
import { rollInTurn } from "../encounter/roll-encounter";
import { checkLine } from "./view";
import { wanderingOn } from "./wandering";

/** Foundry adds to the time that it last heard of, so two quick presses would move the clock only once. */
const oneAtATime = createQueue();

async function checkForWanderers(
  scene: Scene,
): Promise<{ check: SceneKnowledge["lastCheck"]; rolled: Awaited<ReturnType<typeof rollInTurn>> | null }> {
  const wandering = wanderingOn(scene);
  const isDue = wandering && turnsToCheck(knownOn(knowledge(), scene.id), wandering.everyTurns) === 1;
  const check = isDue ? { roll: await rollDie(6), chanceInSix: wandering.chanceInSix } : null;
  if (wandering) record("turnTaken", { sceneId: scene.id!, check });
  if (!check || check.roll > check.chanceInSix) return { check, rolled: null };
  // The wanderers are new: they are not whoever is selected or in the tracker.
  return { check, rolled: await rollInTurn("encounter", { scene, tokens: [] }, check) };
}

/** Moves the world's clock on ten minutes, and makes the scene's wandering-monster check if one is due. */
export async function nextTurn(sceneRef?: Scene | string): Promise<TurnResult> {
  requireGm();
  const scene = sceneFrom(sceneRef);
  const { check, rolled } = await oneAtATime(async () => {
    await game.time.advance(TURN_SECONDS);
    return inTurn(() => checkForWanderers(scene));
  });
  await whenPosted();
  const encounter = rolled && (await postedResult(rolled.cardId, scene.id, encounterResult(rolled.card)));
  return { checked: check !== null, check, encounter };
}

function rousedIds(scene: Scene): string[] {
  const standings = [...standingsOf(knownOn(knowledge(), scene.id))];
  return standings.filter(([, { alarm, contact }]) => alarm ?? contact).map(([id]) => id);
}

/** Next Turn from the panel or a key. A quiet turn posts no card, so a passing notice says that it was taken. */
export async function takeTurn(): Promise<void> {
  const scene = sceneFrom(undefined);
  const beforeIds = rousedIds(scene);
  const { check, encounter } = await nextTurn(scene);
  if (encounter) return;
  const stillIds = new Set(rousedIds(scene));
  const names = beforeIds.filter((id) => !stillIds.has(id)).flatMap((id) => scene.tokens.get(id)?.name ?? []);
  const lines = [
    t("Turn.Passed"),
    ...(check ? [checkLine(check)] : []),
    ...only(names.length > 0, t("Turn.Calmed", { names: brief(names) })),
  ];
  notify("info", lines.join(" "));
}
