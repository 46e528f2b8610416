// The teacher's page: the whole class's games, hidden until they are revealed.
import { Chart } from "../shared/chart.js";
import { byId, element, showError } from "../shared/dom.js";
import { applyOnLeaving } from "../shared/fields.js";
import { bindKeys } from "../shared/keys.js";
import { Link } from "../shared/link.js";
import { counted } from "../shared/numbers.js";
import { connectPresenting } from "../shared/presenting.js";
import { address, Latest, linkParameters } from "../shared/server.js";
import { server } from "../shared/source.js";

const { game, students, seed } = linkParameters();
const link = new Link(() => address("/class", { game, students, seed, hide: hidden ? null : 0 }), openLink);
const chart = new Chart(byId("chart"), { onClick: ({ text }) => location.assign(results.students[text - 1].link) });
/** @type {import("../shared/answers").ClassResults|null} */
let results = null;
let hidden = true;

/** @param {boolean} isHidden */
function show(isHidden) {
  hidden = byId("hide").checked = isHidden;
  if (!results) return;
  const { figure, summary } = results;
  chart.show(hidden ? { ...figure, data: figure.data.slice(0, 1) } : figure);
  byId("summary").textContent = hidden
    ? "Where will each game fall? Choose a number to open that student's game."
    : summary;
  /** @type {(student: Record<string, any>, index: number) => HTMLElement} */
  const item = ({ link: href, winner, outcome, rounds }, index) => {
    const words = hidden
      ? "?"
      : `${winner ? `P${winner}` : outcome}, ${counted(rounds, byId("students").dataset.roundName)}`;
    return element(
      "li",
      {},
      element(
        "a",
        { class: "button", href: hidden ? `${href}&hide=1` : href },
        element("b", {}, String(index + 1)),
        " ",
        words,
      ),
    );
  };
  byId("students").replaceChildren(...results.students.map(item));
}

function openLink() {
  link.show(() => show(linkParameters().hide !== "0"), { isStep: false });
}

const toggle = () => link.step(() => show(!hidden));
byId("hide").addEventListener("change", toggle);
bindKeys(["h", "PageDown", "PageUp"], "Hide or reveal the results", toggle);
applyOnLeaving(byId("class-form"), () => byId("class-form").requestSubmit());
// Back may bring this page out of the browser's memory, with the next page's values still in its boxes.
addEventListener("pageshow", () => byId("class-form").reset());
connectPresenting(link, () => show(true));
openLink();
new Latest((refusal) => showError(byId("error"), refusal), byId("chart")).run(async () => {
  results = await server.classResults({ game, students, seed });
  show(hidden);
});
