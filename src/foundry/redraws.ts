import { unprompted } from "./failures";
import { on } from "./hooks";
import { onKnowledgeChange } from "./knowledge";
import { MODULE_ID } from "./stored";

const MAP_DOCUMENTS = ["Scene", "Wall", "Region", "RegionBehavior", "Level"] as const;
const CREATURE_DOCUMENTS = ["Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"] as const;

/** These are written all evening, and change no map. */
const RESTLESS_SETTINGS = ["core.time", `${MODULE_ID}.knowledge`];

/** Calls a function when something changes how sound crosses a map. */
export function onMapChange(listener: () => unknown): void {
  for (const name of MAP_DOCUMENTS) on([`create${name}`, `update${name}`, `delete${name}`], () => listener());
  on(["createSetting", "updateSetting"], (...[setting]) => !RESTLESS_SETTINGS.includes(setting.key) && listener());
}

/** Calls a function when anything changes that a view of the table may show: a map, a creature, a card or the knowledge. */
export function onTableChange(listener: () => unknown): void {
  onMapChange(listener);
  for (const name of [...CREATURE_DOCUMENTS, "ChatMessage"] as const)
    on([`create${name}`, `update${name}`, `delete${name}`], () => listener());
  onKnowledgeChange(listener);
}

/** However often the result is called, the work is done once, before the next frame. */
export function oncePerFrame(work: () => unknown): () => void {
  let request = 0;
  const run = unprompted(() => {
    request = 0;
    return work();
  });
  return () => {
    request ||= requestAnimationFrame(run);
  };
}
