import Handlebars from "handlebars/dist/handlebars.js";
import { ApplicationV2 } from "../apps/application";
import { DialogV2 } from "../apps/dialog";
import { FormDataExtended } from "../apps/form-data";
import { HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "../apps/handlebars";
import { ui } from "../apps/ui";
import { canvas } from "../canvas/canvas";
import { testCollision } from "../canvas/senses";
import { ActiveEffect, Actor, Item } from "../documents/actor";
import { forcedDeletion, forcedReplacement } from "../documents/changes";
import { ChatMessage } from "../documents/chat-message";
import { Combat, Combatant } from "../documents/combat";
import { documentClasses } from "../documents/database";
import { AmbientLightDocument } from "../documents/light";
import { RegionBehavior } from "../documents/region-behavior";
import { Level, Scene } from "../documents/scene";
import { testSurfaceCollision } from "../documents/surfaces";
import { addLevelMethods, RegionDocument, WallDocument } from "../documents/structures";
import { TokenDocument } from "../documents/token";
import { Setting, User } from "../documents/user";
import * as objects from "../world/objects";
import { Collection } from "./collection";
import { fromUuidSync } from "./collections";
import { CONFIG, createConstants } from "./config";
import { Roll } from "./dice";
import { game } from "./game";
import { Hooks } from "./hooks";
import { isV14 } from "./session";
import { strict } from "./strict";

function createUtils(): object {
  const { randomID, mergeObject, expandObject, flattenObject, getProperty, setProperty, hasProperty, deepClone } =
    objects;
  const paths = { expandObject, flattenObject, getProperty, setProperty, hasProperty };
  const escapeHTML = Handlebars.escapeExpression;
  return strict({ ...paths, randomID, mergeObject, deepClone, fromUuidSync, escapeHTML, Collection }, "foundry.utils");
}

function createApplications(): object {
  const applications = {
    api: strict({ ApplicationV2, DialogV2, HandlebarsApplicationMixin }, "foundry.applications.api"),
    handlebars: strict({ renderTemplate, loadTemplates }, "foundry.applications.handlebars"),
    ux: strict({ FormDataExtended }, "foundry.applications.ux"),
  };
  return strict(applications, "foundry.applications");
}

/** Puts on `window` what Foundry puts there, bar the bare names that it has deprecated. */
export function installGlobals(): void {
  const documents = {
    ...{ ActiveEffect, Actor, ChatMessage, Combat, Combatant, Item, RegionBehavior, Scene, Setting, User },
    ...{ AmbientLightDocument, RegionDocument, TokenDocument, WallDocument, ...(isV14() && { Level }) },
  };
  for (const type of Object.values(documents)) Object.assign(documentClasses, { [type.documentName]: type });
  const polygonBackends = strict({ sight: strict({ testCollision }, "PointSourcePolygon") }, "polygonBackends");
  Object.assign(CONFIG, { Canvas: strict({ polygonBackends }, "CONFIG.Canvas") });
  const CONST = createConstants();
  const namespaces = {
    CONST,
    applications: createApplications(),
    dice: strict({ Roll }, "foundry.dice"),
    documents: strict({ ...documents }, "foundry.documents", ["Level"]),
    utils: createUtils(),
  };
  const foundry = strict(namespaces, "foundry");
  Object.assign(window, documents, { foundry, game, canvas, ui, Hooks, CONFIG, CONST, Roll, Handlebars, fromUuidSync });
  // Foundry swaps in another library's Graphics. The stand-in's own drawing keeps PIXI's, which is quicker in software.
  Object.assign(PIXI, { LegacyGraphics: PIXI.Graphics, Graphics: PIXI.smooth.SmoothGraphics });
  if (!isV14()) return;
  addLevelMethods();
  Object.assign(Scene.prototype, { testSurfaceCollision });
  Object.assign(window, { _del: forcedDeletion, _replace: forcedReplacement });
}
