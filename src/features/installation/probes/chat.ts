import { whisperToGms } from "../../../foundry/chat";
import { rollDie } from "../../../foundry/dice";
import { t } from "../../../foundry/language";
import { render } from "../../../foundry/templates";
import { hookFiredBy, insist, insistOnElements } from "../probe";
import { createUnseen, isScratch, scratchFlags } from "../scratch";

const DIE_FACES = 6;

/** Foundry rolls a die without asking anyone. */
export async function probeDice(): Promise<void> {
  const face = await rollDie(DIE_FACES);
  insist(Number.isInteger(face) && face >= 1 && face <= DIE_FACES, "badDie");
}

function isForGmsAlone({ whisper, rolls, sound }: ChatMessage): boolean {
  const isToGms = whisper.length > 0 && whisper.every((id) => game.users.get(id as string)?.isGM);
  return isToGms && rolls.length === 0 && !sound;
}

/** Runs a probe that whispers as a card does, and deletes the message however the probe ends. */
async function withWhisper(work: (whisper: (id: string) => Promise<ChatMessage>) => Promise<void>): Promise<void> {
  const html = await render("check-whisper", {});
  let message: ChatMessage | undefined;
  try {
    await work(async (id) => {
      message = await createUnseen("preCreateChatMessage", isForGmsAlone, () =>
        whisperToGms(id, t("Check.Title"), html, scratchFlags()),
      );
      insist(message, "cancelled");
      return message;
    });
  } finally {
    await message?.delete();
  }
}

/** A whisper keeps its recipients, its id and its flags. */
export function probeWhisper(): Promise<void> {
  return withWhisper(async (whisper) => {
    const id = foundry.utils.randomID();
    const message = await whisper(id);
    insist(isForGmsAlone(message), "wasShown");
    insist(message.id === id, "idLost");
    insist(isScratch(message), "flagLost");
  });
}

/** The markup that cards are made of reaches the chat log. */
export function probeMarkup(): Promise<void> {
  return withWhisper(async (whisper) => {
    const [, root] = await hookFiredBy("renderChatMessageHTML", isScratch, () => whisper(foundry.utils.randomID()));
    insistOnElements(root, [
      ".earshot",
      "details > summary",
      'button[type="button"]',
      "[data-earshot-action]",
      "[data-earshot-action][aria-label]",
    ]);
  });
}
