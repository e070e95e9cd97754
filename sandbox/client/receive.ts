import { notifications } from "../apps/notifications";
import { canvas } from "../canvas/canvas";
import { receiveOperation } from "../documents/database";
import type { Delivery } from "../world/data";
import { collections } from "./collections";
import { showDice } from "./dice-so-nice";
import { game } from "./game";
import { Hooks } from "./hooks";
import { awaitingReply, session } from "./session";

/** The sender has already acted on everything but a write. */
function handle(delivery: Delivery, isOwn: boolean): unknown {
  const { userId } = delivery;
  if (delivery.kind === "write") return receiveOperation(delivery.operation, userId, isOwn);
  if (isOwn) return;
  switch (delivery.kind) {
    case "pause":
      return game.togglePause(delivery.paused);
    case "presence":
      session.activeUserIds[delivery.active ? "add" : "delete"](userId);
      return Hooks.callAll("userConnected", collections.users.get(userId), delivery.active);
    case "ping":
      return canvas.showPing(delivery, delivery.sceneId);
    case "dice":
      if (delivery.viewers?.includes(session.userId) ?? true) showDice(delivery.faces);
  }
}

export function receive(json: string): void {
  const delivery = JSON.parse(json) as Delivery;
  const { requestId = 0 } = delivery;
  const reply = awaitingReply.get(requestId);
  awaitingReply.delete(requestId);
  if (delivery.kind === "refusal") {
    notifications.error(delivery.reason, { console: false });
    return reply?.reject(new Error(delivery.reason));
  }
  const result = handle(delivery, reply !== undefined);
  reply?.resolve(result);
}
