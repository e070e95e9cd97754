import { standingsOf } from "../../engine/knowledge/attention";
import { hasNewerNoise } from "../../engine/knowledge/investigations";
import { knownOn } from "../../engine/knowledge/state";
import { ATTENTIONS } from "../../engine/perception/creature";
import { requireChoice } from "../../engine/rules/arguments";
import { sayToAll } from "../../foundry/chat";
import { currentScene } from "../../foundry/combats";
import { notify, Refusal } from "../../foundry/failures";
import { knowledge } from "../../foundry/knowledge";
import { t } from "../../foundry/language";
import { pingForGm } from "../../foundry/ping";
import { render } from "../../foundry/templates";
import { isAtPeace, sayOf, wake } from "../attention/attention";
import { joinCombat } from "../combat/joining";
import { openPanel } from "../panel/panel";
import {
  presentTokens,
  sceneOfCard,
  type Card,
  type CardAction,
  type CardKind,
  type ListedGroup,
  type Press,
} from "./kind";
import type { SharedAction } from "./view";

async function share(card: Card, { value: line }: Press): Promise<void> {
  const isStillShown = card.shared?.line === line && game.messages.has(card.shared.messageId ?? "");
  if (isStillShown) return notify("info", t("Share.Already"));
  card.shared = { line, messageId: await sayToAll(t("Title"), await render("shared-line", { line })) };
}

/** The panel shows the scene in view, which must be the card's. */
function openPanelOn(scene: Scene): Promise<void> {
  if (scene !== currentScene()) throw new Refusal("Error.ViewScene", { scene: scene.name });
  return openPanel();
}

/** The buttons that every kind of card shares, over the groups that this kind lists. */
export function sharedActions(kind: CardKind<Card>): Record<SharedAction, CardAction<Card>> {
  const groupAt = (card: Card, { index }: Press): ListedGroup => kind.groups(card)[index]!;
  const tokensAt = (card: Card, press: Press): TokenDocument[] => presentTokens(card, groupAt(card, press).tokenIds);

  function hasPeace(card: Card, press: Press): boolean {
    const tokens = game.scenes.get(card.sceneId ?? "")?.tokens;
    const present = groupAt(card, press).tokenIds.flatMap((id) => tokens?.get(id) ?? []);
    return present.length > 0 && present.every(isAtPeace);
  }

  return {
    share: { run: share },
    openPanel: { run: (card) => openPanelOn(sceneOfCard(card)) },
    ping: { run: (card, press) => pingForGm(sceneOfCard(card), groupAt(card, press).position) },
    joinCombat: { run: (card, press) => joinCombat(tokensAt(card, press)) },
    attend: {
      run: (card, press) =>
        sayOf(tokensAt(card, press), { attention: requireChoice("attention", press.value, ATTENTIONS) }),
      isPressed(card, press) {
        const known = knownOn(knowledge(), card.sceneId);
        const { tokenIds } = groupAt(card, press);
        // Pressing it again would send them to the newer noise.
        if (press.value === "investigating" && hasNewerNoise(known, tokenIds)) return false;
        return tokenIds.every((id) => standingsOf(known).get(id)?.word?.attention === press.value);
      },
    },
    peace: {
      run: (card, press) => sayOf(tokensAt(card, press), { atPeace: !hasPeace(card, press) }),
      isPressed: hasPeace,
    },
    wake: {
      run(card, press) {
        const { sleeperIds, contactId = null } = groupAt(card, press);
        return wake(presentTokens(card, sleeperIds), contactId);
      },
    },
  };
}
