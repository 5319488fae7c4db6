// The board: play, analyse, review and set up, with or without a server behind it.

import { start } from "../ui/start";
import { Controller } from "./state/controller";
import type { BoardData } from "./state/data";
import { isUnsaved } from "./state/session";
import { App } from "./view/app";
import "./view/layout.css";
import "./view/parts.css";
import "./view/stage.css";
import "./view/panels.css";
import "./view/dialogs.css";
import "./view/preferences.css";

start<BoardData>((data) => {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const board = new Controller(data, visit?.type === "reload" || visit?.type === "back_forward");
  if (data.live) void board.engine.watch(() => board.keeper.send());
  addEventListener("beforeunload", (event) => {
    if (board.keeper.isAtRisk && isUnsaved(board.session)) event.preventDefault();
  });
  return <App board={board} />;
});
