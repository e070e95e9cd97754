import { matchChoice } from "../engine/rules/arguments";
import { GAITS, type Gait } from "../engine/rules/stealth";
import { bareKey } from "./generation";
import { flagData, flagsOf, isRecord, MODULE_ID, recordOf, type Stored } from "./stored";

/** What a GM can say a token is. `wholeParty` stands for every player character; `none` takes no part. */
export const ALLEGIANCES = ["party", "foes", "wholeParty", "none"] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];

/**
 * The flag that each layer of overrides is under. Foundry copies a prototype's flags to each new token,
 * so the two need different names, or the copy would hide later changes to the prototype.
 */
export const OVERRIDE_FLAGS = { actor: "actorOverrides", token: "overrides" } as const;

export interface OverrideLayer {
  kind: keyof typeof OVERRIDE_FLAGS;
  values: Stored;
}

/** All that a player may write. None of it bears on a sheet. */
export const PLAYERS_FLAGS = ["version", "gait", "gaitId", "listen"];

/** The GM's overrides for an actor and its token, weakest first. */
export function overrideLayers(actor: Actor | null, token: TokenDocument | null): OverrideLayer[] {
  return [
    { kind: "actor", values: recordOf(flagsOf((token?.baseActor ?? actor)?.prototypeToken)[OVERRIDE_FLAGS.actor]) },
    { kind: "token", values: recordOf(flagsOf(token)[OVERRIDE_FLAGS.token]) },
  ];
}

/** A token's gait; normal if it has none or a corrupt one. */
export function gaitOf(token: TokenDocument | null): Gait {
  return matchChoice(flagsOf(token).gait, GAITS) ?? "normal";
}

/** Names a stretch of sneaking, which is rolled for once; null for any other gait. A copy of the token keeps it. */
export function sneakIdOf(token: TokenDocument | null): string | null {
  const gait = gaitOf(token);
  const { gaitId } = flagsOf(token);
  return gait === "sneak" || gait === "hide" ? `${gait} ${typeof gaitId === "string" ? gaitId : token!.id}` : null;
}

/** Whether a token's update starts a gait. */
export function changesGait(changed: object): boolean {
  return ["gait", "gaitId"].some((key) => key in flagsOf(changed));
}

/** Update data that starts a gait. */
export function gaitData(gait: Gait): ReturnType<typeof flagData> {
  return flagData({ gait, gaitId: foundry.utils.randomID() });
}

/** Takes the GM's flags out of a change that a player is about to send. */
export function keepToPlayersFlags(changed: unknown): void {
  if (game.user.isGM || !isRecord(changed) || !isRecord(changed.flags)) return;
  const ours = Object.entries(recordOf(changed.flags[MODULE_ID])).filter(([key]) =>
    PLAYERS_FLAGS.includes(key.replace(/^-=/, "")),
  );
  const others = Object.entries(changed.flags).filter(([key]) => bareKey(key) !== MODULE_ID);
  if (others.length === Object.keys(changed.flags).length) return;
  changed.flags = Object.fromEntries(ours.length > 0 ? [...others, [MODULE_ID, Object.fromEntries(ours)]] : others);
}
