import type { WorldData } from "../world/create-world";
import type { Data } from "../world/data";
import { MONSTERS, PARTY, ROLES, TOUR_CAST } from "./actors";
import { dnd5eSheet } from "./cast-dnd5e";
import { arsSheet, basicFantasySheet, dccSheet, hyperboreaSheet, swordsWizardrySheet } from "./cast-old-school";
import type { Role, SystemSheet } from "./cast-role";
import { shadowdarkSheet } from "./cast-shadowdark";
import { ARTICLES_SETTING, dungeonWorld } from "./dungeon";

/** A system that is not listed reads the cast as Old-School Essentials stores it. */
const SHEETS: Record<string, (role: Role) => SystemSheet> = {
  ars: arsSheet,
  basicfantasyrpg: basicFantasySheet,
  dcc: dccSheet,
  dnd5e: dnd5eSheet,
  hyp3e: hyperboreaSheet,
  shadowdark: shadowdarkSheet,
  "swords-wizardry": swordsWizardrySheet,
};

/** An actor of the cast with a sheet that fits this system. Any other actor is left as it is. */
export function recast(actor: Data, systemId: string): Data {
  const original = [...PARTY, ...MONSTERS, ...TOUR_CAST].find(({ _id }) => _id === actor._id);
  if (!original) return actor;
  const { type, system, items = [] } = SHEETS[systemId]?.(ROLES.get(original.name as string)!) ?? original;
  return { ...actor, type, system, items };
}

/** A world under another game system: its cast has that system's sheets, and it plays by that system's ruleset. */
export function underSystem(world: WorldData, system: string): WorldData {
  return {
    ...world,
    system,
    actors: world.actors?.map((actor) => recast(actor, system)),
    settings: world.settings?.filter(({ key }) => key !== ARTICLES_SETTING.key),
  };
}

/** The dungeon as it opens, by the articles; or under any other system than its own, by that one's ruleset. */
export function freshWorld(system: string): WorldData {
  return system === "ose" ? dungeonWorld() : underSystem(dungeonWorld(), system);
}
