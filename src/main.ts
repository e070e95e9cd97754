import { isOpenDoor } from "./engine/acoustics/walls";
import { followMove } from "./actions/footsteps";
import { noteDoor } from "./actions/opened-doors";
import * as duties from "./actions/referee-duties";
import { noteCounterStep, noteSpellCounter } from "./actions/spell-noise";
import { clearDeletedMark } from "./actions/surprised";
import { api } from "./api";
import { isDoorStateOnly, isMoveOnly, onLightChange, onPossessionChange, onSceneChange } from "./foundry/changes";
import { unprompted } from "./foundry/failures";
import { on, onReferee } from "./foundry/hooks";
import { keepVersion } from "./foundry/ledger";
import { isSeatFree, leaveSeat, takeSeat } from "./foundry/referee";
import {
  forgetActor,
  forgetAllScenes,
  forgetMap,
  forgetRegion,
  forgetScene,
  forgetToken,
  setDoorOpen,
  warmUp,
} from "./foundry/snapshot";
import { registerSettings } from "./foundry/settings";
import { flagsOf, MODULE_ID } from "./foundry/stored";
import { registerSurprisedStatus } from "./foundry/surprised-status";
import { preloadTemplates } from "./foundry/templates";
import { keepToPlayersFlags, stampPlacement } from "./foundry/token-flags";
import { registerOverlay } from "./features/overlay/register";
import { bindCardButtons } from "./ui/card-listeners";
import { addRegionFields, addSceneFields, addWallFields } from "./features/config-sheets/map-fields";
import { addTools, registerKeybindings } from "./ui/controls";
import { registerHouseRulesMenu } from "./features/house-rules/form";
import { addPrototypeFields, addTokenFields } from "./features/config-sheets/token-fields";
import { addHudButtons } from "./ui/token-hud";
import { addTrackerButtons } from "./ui/tracker-buttons";

on("init", () => {
  game.modules.get(MODULE_ID)!.api = api;
  registerSettings(forgetAllScenes);
  registerHouseRulesMenu();
  registerKeybindings();
  return preloadTemplates();
});
on("setup", registerSurprisedStatus);

// Which tab is the referee: the one that its GM last used.
on("ready", () => {
  for (const event of ["focus", "pointerdown", "keydown"]) window.addEventListener(event, unprompted(takeSeat), true);
  window.addEventListener("pagehide", unprompted(leaveSeat));
  return takeSeat();
});
on(["preUpdateToken", "preUpdateCombat"], takeSeat);
on("updateUser", (user, changed) => {
  if (user === game.user && "tab" in flagsOf(changed)) return isSeatFree() ? takeSeat() : duties.catchUp();
});
on("userConnected", (user, connected) => user.isGM && !connected && duties.catchUp());

// Keeping what has been read up to date. These come first, as the rulings below rely on them.
on(["createToken", "deleteToken"], (...[token]) => forgetToken(token));
on("updateToken", (token, changed) => forgetToken(token, isMoveOnly(changed)));
on(["createWall", "deleteWall"], (...[{ parent }]) => forgetMap(parent));
on(["createRegion", "updateRegion", "deleteRegion"], (...[region]) => forgetRegion(region));
on(["createAmbientLight", "updateAmbientLight", "deleteAmbientLight"], (...[light]) => onLightChange(light));
on(["createLevel", "updateLevel", "deleteLevel"], ({ parent }) => forgetScene(parent));
on("updateWall", (wall, changed) => {
  if (!isDoorStateOnly(changed)) return forgetMap(wall.parent);
  setDoorOpen(wall, isOpenDoor(wall));
  noteDoor(wall, isOpenDoor(wall));
});
on("updateScene", onSceneChange);
on("deleteScene", forgetScene);
on("canvasReady", ({ scene }) => warmUp(scene));
on(["createActor", "updateActor", "deleteActor"], (...[actor]) => forgetActor(actor));
on(
  ["createItem", "updateItem", "deleteItem", "createActiveEffect", "updateActiveEffect", "deleteActiveEffect"],
  (...[possession]) => onPossessionChange(possession),
);
on("updateUser", (_user, changed) => ("character" in changed || "role" in changed) && forgetActor(null));

// What a client adds to, or keeps out of, its own writes.
on("preCreateToken", stampPlacement);
on("preUpdateScene", keepVersion);
on("preUpdateToken", (_token, changed) => keepToPlayersFlags(changed));
on("preUpdateActor", (_actor, changed) => keepToPlayersFlags(changed.prototypeToken));
on("preUpdateItem", (item, _changed, options) => noteSpellCounter(item, options));

// The rulings.
onReferee("moveToken", (token, movement, _operation, user) => followMove(token, movement, user));
onReferee("updateToken", duties.onTokenFlagsChange);
onReferee("deleteToken", clearDeletedMark);
onReferee("deleteScene", (scene) => Promise.all(scene.tokens.map(clearDeletedMark)));
onReferee("createCombat", (combat) => combat.started && duties.onRoundChange(combat));
onReferee("updateCombat", (combat, changed) => "round" in changed && duties.onRoundChange(combat));
onReferee("deleteCombat", duties.onCombatEnd);
onReferee("updateWall", (wall, changed) => "ds" in changed && isOpenDoor(wall) && duties.onDoorOpened(wall.parent!));
onReferee("createChatMessage", duties.onMessage);
onReferee("updateItem", noteCounterStep);
onReferee("updateWorldTime", duties.onTimePassing);

// The interface.
on("getSceneControlButtons", addTools);
on("renderCombatTracker", addTrackerButtons);
on("renderChatMessageHTML", bindCardButtons);
on("renderTokenHUD", addHudButtons);
on("renderTokenConfig", addTokenFields);
on("renderPrototypeTokenConfig", addPrototypeFields);
on("renderWallConfig", addWallFields);
on("renderRegionConfig", addRegionFields);
on("renderSceneConfig", addSceneFields);
registerOverlay();
