import { flagData, type Stored } from "./stored";

/**
 * Foundry turns `[[1d6]]`, `@UUID[…]` and web addresses in a message into rolls and links. A roll would also
 * make Dice So Nice tell the players. An invisible word joiner keeps a name that looks like one as text.
 */
function defuse(html: string): string {
  return html.replace(/\[|\/\//g, "\u2060$&");
}

/** Whispers to every GM. With no rolls, sound or roll mode, players' screens show nothing of it. */
export async function whisperToGms(
  _id: string,
  alias: string,
  html: string,
  flags: Stored,
): Promise<ChatMessage | undefined> {
  const whisper = game.users.filter((user) => user.isGM).map((user) => user.id!);
  const data = { _id, content: defuse(html), speaker: { alias }, whisper, ...flagData(flags) };
  return foundry.documents.ChatMessage.implementation.create(data, { keepId: true });
}

/** Changes a whisper in place, if it is still there. */
export async function rewriteWhisper(message: ChatMessage, html: string, flags: Stored): Promise<void> {
  if (game.messages.has(message.id!)) await message.update({ content: defuse(html), ...flagData(flags) });
}

/** Posts for everyone to read. Returns the message's id, or null if another module cancelled it. */
export async function sayToAll(alias: string, html: string): Promise<string | null> {
  const message = await foundry.documents.ChatMessage.implementation.create({
    content: defuse(html),
    speaker: { alias },
  });
  return message?.id ?? null;
}
