// What every page has.
import { byId } from "./shared/dom.js";
import { switchTheme } from "./shared/theme.js";

byId("theme").addEventListener("click", switchTheme);
byId("print")?.addEventListener("click", () => print());

const pictureAlone = new URLSearchParams(location.search).get("show");
if (pictureAlone)
  document.querySelector(`.embedded .below [data-picture="${CSS.escape(pictureAlone)}"]`)?.classList.add("alone");
