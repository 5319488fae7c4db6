// What every page does first.

import { render, type VNode } from "preact";
import { pressShortcut } from "./keys";
import { onRefusal } from "./storage";
import { type Catalogue, phrase, speak } from "./words";
import "./theme.css";
import "./table.css";

const byId = (id: string) => document.getElementById(id)!;

/**
 * Show the page that `app` makes of the data that Python wrote. Until then the document holds a
 * notice, which stays in a browser that is too old to read this script or to pass the test here.
 */
export function start<Data>(app: (data: Data) => VNode): void {
  if (!window.HTMLDialogElement || !CSS.supports("height", "100svh")) return;
  const data: Data & { catalogue: Catalogue } = JSON.parse(byId("data").textContent);
  speak(data.catalogue);
  onRefusal(() => {
    byId("unsaved").textContent = phrase(
      "This browser does not keep your work. Save it before you close the page.",
    );
  });
  document.addEventListener("keydown", pressShortcut);
  render(app(data), byId("app"));
  byId("too-old").remove();
}
