import { CONSTANTS } from "../client/config";
import { text } from "../client/i18n";
import { isV14 } from "../client/session";
import { PrototypeToken } from "../documents/actor";
import type { ClientDocument } from "../documents/document";
import { Scene } from "../documents/scene";
import { RegionDocument, WallDocument } from "../documents/structures";
import { TokenDocument } from "../documents/token";
import type { Data } from "../world/data";
import { DocumentSheetV2, formFooter } from "./document-sheet";
import { type Child, el } from "./dom";

type Parts = Record<string, () => HTMLElement>;

const nothingHere = (): Child[] => [el("p", { class: "hint" }, text("Sheet.Empty"))];

abstract class TokenApplication<Token extends TokenDocument | PrototypeToken> extends DocumentSheetV2<Token> {
  get token(): Token {
    return this.subject;
  }

  protected get parts(): Parts {
    const fields = (...paths: string[]): HTMLElement[] => paths.map((path) => this.field(path));
    const position = this.subject instanceof TokenDocument ? ["x", "y", "elevation"] : [];
    return this.tabbedParts({
      identity: () => [
        ...fields("name", "actorLink", ...position, "rotation"),
        this.field("disposition", CONSTANTS.TOKEN_DISPOSITIONS),
      ],
      appearance: () => fields("width", "height"),
      vision: () => fields("sight.enabled", "sight.range", "sight.angle"),
      light: () => fields("light.dim", "light.bright"),
      resources: nothingHere,
    });
  }
}

class TokenConfig extends TokenApplication<TokenDocument> {
  get document(): TokenDocument {
    return this.subject;
  }

  protected override save(changes: Data): Promise<unknown> {
    const { x, y, elevation, width, height } = changes;
    const waypoints = [{ x, y, elevation, width, height, action: "displace" }];
    return this.subject.update(changes, { movement: { [this.subject.id]: { method: "config", waypoints } } });
  }
}

/** It has a `token` and an `actor`, but no `document`. */
class PrototypeTokenConfig extends TokenApplication<PrototypeToken> {
  override get token(): PrototypeToken {
    return this.actor.prototypeToken;
  }

  get actor(): PrototypeToken["actor"] {
    return this.subject.actor;
  }
}

abstract class PlainSheet extends DocumentSheetV2 {
  get document(): ClientDocument {
    return this.subject;
  }
}

class WallConfig extends PlainSheet {
  protected get parts(): Parts {
    const { WALL_MOVEMENT_TYPES, WALL_SENSE_TYPES, WALL_DOOR_TYPES, WALL_DOOR_STATES } = CONSTANTS;
    const group = (legend: string, ...fields: HTMLElement[]): HTMLElement =>
      el("fieldset", {}, el("legend", {}, text(legend)), ...fields);
    const senses = ["sight", "sound"].map((sense) => this.field(sense, WALL_SENSE_TYPES));
    const restrictions = group("Sheet.Restrictions", this.field("move", WALL_MOVEMENT_TYPES), ...senses);
    const door = group("Field.door", this.field("door", WALL_DOOR_TYPES), this.field("ds", WALL_DOOR_STATES));
    return { body: () => el("div", { class: "standard-form scrollable" }, restrictions, door), footer: formFooter };
  }
}

class RegionConfig extends PlainSheet {
  protected get parts(): Parts {
    const name = (): Child[] => [this.field("name")];
    const elevation = (): Child[] => [this.field("elevation.bottom"), this.field("elevation.top")];
    return this.tabbedParts(
      isV14()
        ? { appearance: name, shapes: nothingHere, placement: elevation, behaviors: nothingHere }
        : { identity: () => [...name(), ...elevation()], shapes: nothingHere, behaviors: nothingHere },
    );
  }
}

// v14's palettes edit a selection, or the defaults for new documents. They fire the render hooks of the sheets too.
const PALETTE = { classes: ["placeable-palette"], form: { closeOnSubmit: false, submitOnChange: true } };

class WallPalette extends WallConfig {
  static override DEFAULT_OPTIONS: Data = PALETTE;
}

class RegionPalette extends RegionConfig {
  static override DEFAULT_OPTIONS: Data = PALETTE;

  protected override get parts(): Parts {
    return { body: () => el("div", { class: "standard-form" }, ...nothingHere()), footer: formFooter };
  }
}

/** The palette for a selection of one. */
export function paletteFor(subject: object): HasSheet {
  if (!isV14()) throw new Error("Palettes came with v14.");
  const document = subject as ClientDocument;
  return { sheet: new (document instanceof WallDocument ? WallPalette : RegionPalette)(document, document) };
}

class SceneConfig extends PlainSheet {
  protected get parts(): Parts {
    const vision = (): Child[] => [this.field("tokenVision")];
    const darkness = (): Child[] => [this.field("environment.darknessLevel")];
    return this.tabbedParts({
      basics: () => [this.field("name")],
      grid: () => [
        this.field("grid.type", CONSTANTS.GRID_TYPES),
        ...["size", "distance", "units"].map((key) => this.field(`grid.${key}`)),
      ],
      ...(isV14()
        ? { levels: nothingHere, visibility: vision, environment: darkness, misc: nothingHere }
        : { lighting: () => [...vision(), ...darkness()], ambience: nothingHere }),
    });
  }
}

export interface HasSheet {
  sheet: DocumentSheetV2;
}

function defineSheet<Subject extends object>(prototype: Subject, create: (subject: Subject) => object): void {
  const sheets = new WeakMap<Subject, object>();
  Object.defineProperty(prototype, "sheet", {
    get(this: Subject): object {
      if (!sheets.has(this)) sheets.set(this, create(this));
      return sheets.get(this)!;
    },
  });
}

/** Gives each kind of document that has a config sheet its `sheet`. */
export function addSheets(): void {
  defineSheet(TokenDocument.prototype, (token) => new TokenConfig(token, token));
  defineSheet(PrototypeToken.prototype, (token) => new PrototypeTokenConfig(token, token.actor));
  defineSheet(WallDocument.prototype, (wall) => new WallConfig(wall, wall));
  defineSheet(RegionDocument.prototype, (region) => new RegionConfig(region, region));
  defineSheet(Scene.prototype, (scene) => new SceneConfig(scene, scene));
}

export function openSheet(subject: object): Promise<DocumentSheetV2> {
  return (subject as HasSheet).sheet.render({ force: true });
}
