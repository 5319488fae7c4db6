import { start } from "../ui/start";
import { type PackJson, readPack } from "./state/data";
import { Visit } from "./state/visit";
import { Page } from "./view/page";
import "./view/page.css";
import "./view/sheets.css";

start((json: PackJson) => <Page visit={new Visit(readPack(json), location.pathname)} />);
