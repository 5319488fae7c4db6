// What the parts of the page are given.

import type { Gesture } from "../state/attempt";
import type { Visit } from "../state/visit";

/** The dialogs. One is open at a time. */
export type Sheet = "list" | "rules" | "pupils" | "hand in" | "earlier" | "result";

export interface Controls {
  visit: Visit;
  /** Change the visit, and draw the page again. */
  update: (change: () => void) => void;
  act: (gesture: Gesture) => void;
  show: (sheet?: Sheet) => void;
}
