import { unprompted } from "./failures";
import { on } from "./hooks";
import { onKnowledgeChange } from "./knowledge";
import { MODULE_ID } from "./stored";

const MAP_DOCUMENTS = ["Scene", "Wall", "Region", "RegionBehavior", "Level"] as const;
const CREATURE_DOCUMENTS = ["Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"] as const;

const KNOWLEDGE_SETTING = `${MODULE_ID}.knowledge`;

/** These are written all evening, and change no map. */
const RESTLESS_SETTINGS = ["core.time", KNOWLEDGE_SETTING];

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

/** Calls a function when this tab is about to send a change to a map, a creature or the clock. */
export function beforeTableChange(listener: () => unknown): void {
  for (const name of ["Scene", "Wall", "Region", ...CREATURE_DOCUMENTS] as const)
    on([`preCreate${name}`, `preUpdate${name}`, `preDelete${name}`], () => listener());
  on(["preCreateSetting", "preUpdateSetting"], (...[setting]) => setting.key !== KNOWLEDGE_SETTING && listener());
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
