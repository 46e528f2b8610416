// The teacher's page: the whole class's games, hidden until they are revealed.
import { Chart } from "../shared/chart.js";
import { byId, element, showError } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { Link } from "../shared/link.js";
import { counted } from "../shared/numbers.js";
import { connectPresenting } from "../shared/presenting.js";
import { address, ask, Latest, linkParameters } from "../shared/server.js";

const { game, students, seed, hide } = linkParameters();
const link = new Link(
  () => address("/class", { game, students, seed, hide: byId("hide").checked ? null : 0 }),
  () => {},
);
const chart = new Chart(byId("chart"), { onClick: ({ text }) => location.assign(results.students[text - 1].link) });
let results = null;

function show() {
  if (!results) return;
  const hidden = byId("hide").checked;
  const { figure, summary } = results;
  chart.show(hidden ? { ...figure, data: figure.data.slice(0, 1) } : figure);
  byId("summary").textContent = hidden
    ? "Where will each game fall? Choose a number to open that student's game."
    : summary;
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

byId("hide").checked = hide !== "0";
byId("hide").addEventListener("change", () => {
  show();
  link.update();
});
bindKeys(["h", "PageDown", "PageUp"], "Hide or reveal the results", () => byId("hide").click());
connectPresenting(link);
link.show(show, { isStep: false });
new Latest((refusal) => showError(byId("error"), refusal)).run(async () => {
  results = await ask("/ui/class", { parameters: { game, students, seed }, isHeavy: true });
  show();
});
