import { api } from "./api";
import { isOpenDoor } from "./engine/acoustics/walls";
import { remindOfArrivals } from "./features/arrivals/reminders";
import { forgetDeletedDocuments, forgetDeletedToken, passTime } from "./features/attention/upkeep";
import { bindCardButtons, refreshButtons } from "./features/cards/buttons";
import { deliverNews, retryRefused } from "./features/cards/delivery";
import { forgetCard } from "./features/cards/messages";
import { catchUp } from "./features/catch-up";
import { onCombatantAdded, onCombatEnd, onDoorOpened, onRoundChange } from "./features/combat/rounds";
import { addRegionFields, addSceneFields, addWallFields } from "./features/config-sheets/map-fields";
import { addPrototypeFields, addTokenFields } from "./features/config-sheets/token-fields";
import { followDoor, followMove } from "./features/contact/footsteps";
import { addTools, registerKeybindings } from "./features/controls/commands";
import { addHudButtons, forgetHud, refreshHud, watchInputDevice } from "./features/controls/token-hud";
import { addTrackerButtons } from "./features/controls/tracker-buttons";
import { registerHouseRulesMenu } from "./features/house-rules/form";
import { registerCheckMenu } from "./features/installation/menu";
import { registerScratchSetting } from "./features/installation/probes/writes";
import { sweepScratch } from "./features/installation/scratch";
import { answerListenRequest } from "./features/listen/listen";
import { clearDueMarks, timeCopiedMark, unmarkDeparted } from "./features/marks/marks";
import { importFormat1 } from "./features/migration/knowledge";
import { hearCast, noteCounterStep, noteSpellCounter } from "./features/noise/casts";
import { registerOverlay } from "./features/overlay/register";
import { noteMove } from "./features/panel/last-move";
import { refreshPanel } from "./features/panel/panel";
import { rehearse } from "./features/rehearsal";
import { onGaitChange } from "./features/sneak/sneak";
import { isDoorStateOnly, onLightChange, onPossessionChange, onSceneChange, onTokenChange } from "./foundry/changes";
import { unprompted } from "./foundry/failures";
import { refreshForms } from "./foundry/form-window";
import { on, onReferee } from "./foundry/hooks";
import { prepareMaps } from "./foundry/idle";
import { onKnowledgeChange, onKnowledgeStored, record } from "./foundry/knowledge";
import { hurryRulings, inTurn } from "./foundry/queue";
import { beforeTableChange, onTableChange } from "./foundry/redraws";
import { isSeatFree, leaveSeat, takeSeat } from "./foundry/referee";
import * as cache from "./foundry/scene-cache";
import { registerSettings } from "./foundry/settings";
import { warmUp } from "./foundry/snapshot";
import { registerSurprisedStatus } from "./foundry/statuses";
import { flagsOf, MODULE_ID } from "./foundry/stored";
import { preloadTemplates } from "./foundry/templates";
import { changesGait, keepToPlayersFlags } from "./foundry/token-flags";

// One registration each, so that a fault in one costs none of the others.
on("init", () => (game.modules.get(MODULE_ID)!.api = api));
on("init", () => registerSettings({ houseRules: cache.forgetAllScenes, knowledge: unprompted(onKnowledgeStored) }));
on("init", registerHouseRulesMenu);
on("init", registerCheckMenu);
on("init", registerScratchSetting);
on("init", registerKeybindings);
on("init", preloadTemplates);
on("setup", registerSurprisedStatus);
on("ready", sweepScratch);

// Which tab is the referee: the one that its GM last used.
on("ready", () => {
  for (const event of ["focus", "pointerdown", "keydown"]) window.addEventListener(event, unprompted(takeSeat), true);
  window.addEventListener("pagehide", unprompted(leaveSeat));
  return takeSeat();
});
on(["preUpdateToken", "preUpdateCombat"], takeSeat);
on("updateUser", hurryRulings);
on("updateUser", (user, changed) => {
  if (user === game.user && "tab" in flagsOf(changed)) return isSeatFree() ? takeSeat() : catchUp();
});
on("userConnected", (user, connected) => user.isGM && !connected && catchUp());

// A paused ruling is finished before this tab changes the table, and before anyone's door changes the map under it.
beforeTableChange(hurryRulings);
on("updateWall", hurryRulings);

// Keeping what has been read up to date. These come next, as the rulings below rely on them.
on(["createToken", "deleteToken"], (...[token]) => cache.forgetToken(token));
on("updateToken", onTokenChange);
on(["createWall", "deleteWall"], (...[{ parent }]) => cache.forgetMap(parent));
on("updateWall", (wall, changed) =>
  isDoorStateOnly(changed) ? cache.followDoorState(wall) : cache.forgetMap(wall.parent),
);
on(["createRegion", "updateRegion", "deleteRegion"], (...[region]) => cache.forgetRegion(region));
on(["createRegionBehavior", "updateRegionBehavior", "deleteRegionBehavior"], (...[behavior]) =>
  cache.checkBehaviors(behavior.parent),
);
on(["createAmbientLight", "updateAmbientLight", "deleteAmbientLight"], (...[light]) => onLightChange(light));
on(["createLevel", "updateLevel", "deleteLevel"], ({ parent }) => cache.forgetScene(parent));
on("updateScene", onSceneChange);
on("deleteScene", cache.forgetScene);
on("canvasReady", ({ scene }) => warmUp(scene));
on(["canvasReady", "createWall", "updateWall", "deleteWall"], () => prepareMaps(rehearse));
on(["createActor", "updateActor", "deleteActor"], (...[actor]) => cache.forgetActor(actor));
on(
  ["createItem", "updateItem", "deleteItem", "createActiveEffect", "updateActiveEffect", "deleteActiveEffect"],
  (...[possession]) => onPossessionChange(possession),
);
on("updateUser", (_user, changed) => ("character" in changed || "role" in changed) && cache.forgetActor(null));
on(["createUser", "deleteUser"], () => cache.forgetActor(null));
on("updateChatMessage", forgetCard);

// What a client adds to, or keeps out of, its own writes.
on("preUpdateToken", (_token, changed) => keepToPlayersFlags(changed));
on("preUpdateActor", (_actor, changed) => keepToPlayersFlags(changed.prototypeToken));
on("preUpdateItem", (item, _changed, options) => noteSpellCounter(item, options));

// What happens at the table.
onReferee("moveToken", (token, movement, _operation, user) => followMove(token, movement, user));
onReferee("updateToken", (token, changed) => changesGait(changed) && onGaitChange(token));
onReferee("updateToken", answerListenRequest);
onReferee("createToken", ({ id }) => record("tokenCreated", { tokenId: id! }));
onReferee("createToken", timeCopiedMark);
onReferee("deleteToken", forgetDeletedToken);
onReferee("deleteToken", (token) => unmarkDeparted([token]));
onReferee("createScene", (scene) => importFormat1([scene], []));
onReferee("deleteScene", () => inTurn(forgetDeletedDocuments));
onReferee("deleteScene", (scene) => unmarkDeparted(scene.tokens.contents));
onReferee("createCombat", (combat) => combat.started && onRoundChange(combat));
onReferee("updateCombat", (combat, changed) => "round" in changed && onRoundChange(combat));
onReferee("createCombatant", onCombatantAdded);
onReferee("deleteCombat", onCombatEnd);
onReferee("updateWall", (wall, changed, _options, userId) => "ds" in changed && followDoor(wall, userId));
onReferee("updateWall", (wall, changed) => "ds" in changed && isOpenDoor(wall) && onDoorOpened(wall.parent!));
onReferee("updateItem", noteCounterStep);
onReferee("createChatMessage", hearCast);
onReferee("updateWorldTime", (_worldTime, bySeconds) => passTime(bySeconds));
onReferee(["updateWorldTime", "canvasReady"], () => inTurn(remindOfArrivals));
onReferee("updateWall", (_wall, changed) => "ds" in changed && inTurn(remindOfArrivals));

// What follows from the knowledge.
onKnowledgeChange(deliverNews);
onKnowledgeChange(clearDueMarks);
onKnowledgeChange(refreshButtons);
on(["moveToken", "createChatMessage", "updateCombat"], retryRefused);

// The interface.
on("getSceneControlButtons", addTools);
on("renderCombatTracker", addTrackerButtons);
on("renderChatMessageHTML", bindCardButtons);
on(["createActiveEffect", "updateActiveEffect", "deleteActiveEffect", "deleteToken"], refreshButtons);
on("renderTokenHUD", addHudButtons);
on("closeTokenHUD", forgetHud);
on("ready", watchInputDevice);
on(["updateToken", "updateWall"], refreshHud);
onKnowledgeChange(refreshHud);
on("moveToken", (token, movement, _operation, user) => noteMove(token, movement, user));
onTableChange(refreshPanel);
on(["canvasReady", "moveToken", "pauseGame", "updateWorldTime"], refreshPanel);
onTableChange(refreshForms);
on(["canvasReady", "controlToken"], refreshForms);
on("renderTokenConfig", addTokenFields);
on("renderPrototypeTokenConfig", addPrototypeFields);
on("renderWallConfig", addWallFields);
on("renderRegionConfig", addRegionFields);
on("renderSceneConfig", addSceneFields);
registerOverlay();
