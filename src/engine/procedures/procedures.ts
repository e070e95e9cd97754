import { alertness } from "./alertness";
import type { Procedure } from "./procedure";
import { rollUnder } from "./roll-under";
import { segments } from "./segments";

export const PROCEDURES = { alertness, segments, "roll-under": rollUnder } satisfies Record<string, Procedure>;

export type ProcedureId = keyof typeof PROCEDURES;
export const PROCEDURE_IDS = Object.keys(PROCEDURES) as ProcedureId[];
