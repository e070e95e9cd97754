import { resetAttention, setAttention, setOverwhelming } from "./actions/attention";
import { listen } from "./actions/listen";
import { makeNoise, whoHears } from "./actions/noise";
import { checkSurprise, rollEncounter } from "./actions/roll-encounter";
import { setGait } from "./actions/sneak";
import { markSurprised } from "./actions/surprised";
import * as engine from "./engine";
import { forgetActor } from "./foundry/snapshot";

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
  makeNoise,
  whoHears,
  listen,
  setGait,
  setAttention,
  resetAttention,
  setOverwhelming,
  markSurprised,
};
