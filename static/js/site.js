// What every page has.
import { byId } from "./shared/dom.js";
import { switchTheme } from "./shared/theme.js";

byId("theme").addEventListener("click", switchTheme);
