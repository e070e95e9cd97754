import * as engine from "./engine";
import { resetAttention, setActivity, setAtPeace, setAttention, setOverwhelming } from "./features/attention/attention";
import { checkSurprise, rollEncounter } from "./features/encounter/roll-encounter";
import { forceDoor } from "./features/force-door/force-door";
import { checkInstallation } from "./features/installation/check";
import { listen } from "./features/listen/listen";
import { markSurprised } from "./features/marks/marks";
import { makeNoise, whoHears } from "./features/noise/make-noise";
import { groups } from "./features/panel/groups";
import { setGait } from "./features/sneak/sneak";
import { nextTurn } from "./features/turn/next-turn";
import { forgetActor } from "./foundry/scene-cache";

function registerReader(...args: Parameters<typeof engine.registerReader>): () => void {
  const unregister = engine.registerReader(...args);
  forgetActor(null);
  return () => {
    unregister();
    forgetActor(null);
  };
}

/** `game.modules.get("earshot").api`, as docs/api.md describes it. */
export const api = {
  ...engine,
  registerReader,
  rollEncounter,
  checkSurprise,
  checkInstallation,
  makeNoise,
  whoHears,
  groups,
  listen,
  forceDoor,
  nextTurn,
  setGait,
  setAttention,
  setActivity,
  setAtPeace,
  resetAttention,
  setOverwhelming,
  markSurprised,
};
