import type * as Results from "../engine/results";
import type { Movement } from "./movement";

type Flagged = { earshot: Record<string, unknown> };

declare global {
  interface AssumeHookRan {
    ready: never;
  }

  interface FlagConfig {
    ChatMessage: Flagged;
    Combat: Flagged;
    Scene: Flagged;
    Token: Flagged;
    User: Flagged;
  }

  interface SettingConfig {
    "dnd5e.rulesVersion": string;
    "earshot.ruleset": string;
    "earshot.encounterDistances": string;
    "earshot.encounterProcedure": string;
    "earshot.combatProcedure": string;
    "earshot.autoSurprise": boolean;
    "earshot.reportMoves": boolean;
    "earshot.reportFights": boolean;
    "earshot.houseRules": Record<string, unknown>;
    "earshot.scratch": Record<string, unknown>;
    "earshot.knowledge": Record<string, unknown>;
  }

  interface ModuleConfig {
    earshot: { api: object };
  }

  /** Dice So Nice, which is absent without a canvas. */
  interface ReadyGame {
    dice3d?: { showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean): Promise<boolean> };
  }
}

// What the v13 types lack: `moveToken`, v14's levels, and Earshot's own hooks.
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      moveToken: (
        token: TokenDocument.Implementation,
        movement: Movement,
        operation: object,
        user: User.Implementation,
      ) => void;
      createLevel: (level: { parent: Scene.Implementation | null }) => void;
      updateLevel: HookConfig["createLevel"];
      deleteLevel: HookConfig["createLevel"];
      "earshot.encounter": (result: Results.EncounterResult & Results.Posted) => void;
      "earshot.contact": (result: Results.ContactResult & Results.Posted) => void;
      "earshot.noise": (result: Results.NoiseResult & Results.Posted) => void;
      "earshot.listen": (result: Results.ListenResult & Results.Posted) => void;
      "earshot.door": (result: Results.DoorResult & Results.Posted) => void;
      "earshot.arrival": (result: Results.ArrivalResult & Results.Posted) => void;
      "earshot.sneak": (result: Results.SneakResult & Results.Posted) => void;
    }
  }
}
