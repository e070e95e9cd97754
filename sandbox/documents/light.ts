import { Structure } from "./structures";

type RealLight = foundry.data.LightData;

/** The fields of Foundry's LightData that decide where a light reaches. */
export type LightData = Pick<RealLight, "dim" | "bright" | "angle" | "negative" | "priority" | "darkness">;

type Real = Pick<foundry.documents.AmbientLightDocument, "x" | "y" | "elevation" | "rotation" | "walls" | "hidden">;

export class AmbientLightDocument extends Structure implements Real {
  static override documentName = "AmbientLight" as const;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare rotation: number;
  /** Whether walls stop it. */
  declare walls: boolean;
  declare hidden: boolean;
  declare config: LightData;
}
