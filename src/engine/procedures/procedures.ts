import { alertness } from "./alertness";
import { passive } from "./passive";
import type { Procedure } from "./procedure";
import { rollUnder } from "./roll-under";
import { round } from "./round";
import { segments } from "./segments";
import { undetected } from "./undetected";

export const PROCEDURES = { alertness, segments, "roll-under": rollUnder, round, undetected, passive } satisfies Record<
  string,
  Procedure
>;

export type ProcedureId = keyof typeof PROCEDURES;
export const PROCEDURE_IDS = Object.keys(PROCEDURES) as ProcedureId[];
