import type { ChatMessage } from "../documents/chat-message";
import { idleTimeout } from "./activity";
import type { Roll } from "./dice";
import { Hooks } from "./hooks";
import { request, session } from "./session";
import { strict } from "./strict";

const ANIMATION_MS = 2000;

export function showDice(faces: number[]): void {
  session.tells.push({ kind: "dice", detail: faces.join(", ") });
}

function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap(({ values }) => values);
}

function onMessage(message: ChatMessage): void {
  if (!message.isRoll && !message.content.includes("inline-roll")) return;
  if (message.isContentVisible) showDice(message.rolls.flatMap(facesOf));
  else session.tells.push({ kind: "ghost-dice", detail: "?" });
}

/** Dice So Nice, with ghost dice on. It records what it would have drawn. */
export function startDiceSoNice(): object {
  Hooks.on("createChatMessage", onMessage);
  const dice3d = {
    showForRoll(
      roll: Roll,
      _user?: unknown,
      synchronize = false,
      users?: (string | { id: string })[] | null,
      blind = false,
    ) {
      const viewers = users?.length ? users.map((user) => (typeof user === "string" ? user : user.id)) : null;
      if (synchronize) void request({ kind: "dice", faces: facesOf(roll), viewers });
      if (!blind) showDice(facesOf(roll));
      return new Promise<boolean>((resolve) => {
        if (session.hub.conditions.diceSoNice !== "stalled") idleTimeout(() => resolve(!blind), ANIMATION_MS);
      });
    },
  };
  return strict(dice3d, "game.dice3d");
}
