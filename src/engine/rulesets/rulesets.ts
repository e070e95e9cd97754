import * as v from "valibot";
import { articles } from "./articles";
import { bx } from "./bx";
import { dnd5e } from "./dnd5e";
import type { Ruleset } from "./ruleset";
import { shadowdark } from "./shadowdark";

export const RULESETS = { articles, bx, shadowdark, dnd5e } satisfies Record<string, Ruleset>;

export type RulesetId = keyof typeof RULESETS;
export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];

/** The ruleset that a card was ruled by. Cards of format 1 name none. */
export const rulesetIdSchema = v.optional(v.picklist(RULESET_IDS), "articles");

/** The ruleset that a game system plays by. One that no ruleset claims plays by the articles. */
export function rulesetForSystem(systemId: string): RulesetId {
  return RULESET_IDS.find((id) => RULESETS[id].systemIds.includes(systemId)) ?? "articles";
}
