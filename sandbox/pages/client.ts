import { boot } from "../client/boot";
import { driver } from "../client/driver";
import type { ClientFrame } from "./frames";

window.standIn = driver;
(window.frameElement as ClientFrame).join(boot);
