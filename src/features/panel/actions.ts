import type { GroupRow } from "../../engine/knowledge/group-rows";
import { sceneFrom } from "../../foundry/arguments";
import { Refusal } from "../../foundry/failures";
import { record } from "../../foundry/knowledge";
import { pingForGm } from "../../foundry/ping";
import { sayOf, setActivity, setAttention, wake } from "../attention/attention";
import { presentTokens } from "../cards/kind";
import { joinCombat } from "../combat/joining";
import { takeTurn } from "../turn/next-turn";
import type { ListName, RowList } from "./row-list";

function tokensInView(tokenIds: readonly string[]): TokenDocument[] {
  return presentTokens({ sceneId: sceneFrom(undefined).id }, tokenIds);
}

/** Takes back a Join Combat. Those whom the players can see in the tracker stay. */
async function leaveCombat(tokens: readonly TokenDocument[]): Promise<void> {
  sayOf(tokens, { isJoining: false });
  for (const combat of game.combats) {
    const leaving = combat.combatants.filter(({ hidden, token }) => hidden && tokens.includes(token!));
    const ids = leaving.map(({ id }) => id!);
    if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}

const ROW_ACTIONS: Record<string, (group: GroupRow, value: string) => unknown> = {
  attend: ({ tokenIds }, attention) => setAttention(tokensInView(tokenIds), attention),
  peace: ({ tokenIds, atPeace }) => sayOf(tokensInView(tokenIds), { atPeace: !atPeace }),
  ping: ({ position }) => pingForGm(sceneFrom(undefined), position),
  joinCombat: ({ tokenIds, combat }) => (combat ? leaveCombat : joinCombat)(tokensInView(tokenIds)),
  wake: ({ sleeperIds, waking }) => wake(tokensInView(sleeperIds), waking?.contactId ?? null),
  clearActivity: ({ tokenIds }) => setActivity(tokensInView(tokenIds), null),
};

const PANEL_ACTIONS: Record<string, (value: string, rowList: RowList) => unknown> = {
  nextTurn: () => takeTurn(),
  dropRoll: (cardId) => record("standingRollDropped", { cardId }),
  wakeParty: (tokenIds) => wake(tokensInView(tokenIds.split(",")), null),
  showMore: (list, rowList) => rowList.showMore(list as ListName),
};

function groupAt(rowList: RowList, key: string | undefined): GroupRow {
  const row = rowList.get(key);
  if (!row) throw new Refusal("Error.TokensGone");
  return row.group;
}

/** Does what one of the panel's buttons says. A row's buttons give its key as their index. */
export function pressOnPanel(rowList: RowList, { earshotAction, index, value = "" }: DOMStringMap): unknown {
  if (index === undefined) return PANEL_ACTIONS[earshotAction!]!(value, rowList);
  return ROW_ACTIONS[earshotAction!]!(groupAt(rowList, index), value);
}

/** Says what a row's group is doing, from its form. */
export function submitActivity(rowList: RowList, key: string | undefined, form: HTMLFormElement): Promise<void> {
  const { tokenIds, activity } = groupAt(rowList, key);
  const data = new FormData(form);
  const [words, loudness] = [String(data.get("words")).trim(), String(data.get("loudness"))];
  if (!words && loudness !== "silent" && !activity) throw new Refusal("Panel.Activity.NeedsWords");
  return setActivity(tokensInView(tokenIds), words, loudness);
}
