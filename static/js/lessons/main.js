// A lesson: each step is predicted, run and explained, in that order.
import { announce } from "../shared/announcer.js";
import { byId, element } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { Link } from "../shared/link.js";
import { clamp, wholeNumber } from "../shared/numbers.js";
import { connectPresenting } from "../shared/presenting.js";
import { linkParameters } from "../shared/server.js";

const STAGES = ["predict", "run", "explain"];
const NEXT = ["Run it", "Explain", "Next step"];

const steps = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".step")]);
const stepButtons = [...document.querySelectorAll("[data-step]")];
const last = STAGES.length * steps.length - 1;
const link = new Link(
  () => `${location.pathname}?step=${Math.floor(place / STAGES.length) + 1}&stage=${STAGES[place % STAGES.length]}`,
  openLink,
);
/** How far the lesson has got, in stages. */
let place = 0;

/** @param {string} selector */
const inRun = (selector) => byId("run").firstChild?.contentDocument?.querySelector(selector);

/** @param {number} wanted */
function goTo(wanted) {
  if (clamp(wanted, 0, last) !== place) link.step(() => show(wanted));
}

/** @param {number} wanted */
function show(wanted) {
  const goesBack = wanted < place;
  place = clamp(wanted, 0, last);
  const [number, stage] = [Math.floor(place / STAGES.length), place % STAGES.length];
  const step = steps[number];
  steps.forEach((each, index) => {
    each.hidden = each !== step;
    stepButtons[index].ariaCurrent = each === step ? "step" : null;
  });
  /** @type {HTMLElement} */
  const explanation = step.querySelector(".explain");
  explanation.hidden = STAGES[stage] !== "explain";
  const title = step.querySelector("h2").textContent;
  byId("run").parentElement.classList.toggle("running", stage > 0);
  if (!stage) byId("run").replaceChildren();
  else if (goesBack || byId("run").firstChild?.title !== title) {
    // Without a position, a game starts playing by itself.
    const src = step.dataset.run.replace(explanation.hidden ? /&round=0(?=&|$)/ : /&(round=0|hide=1)(?=&|$)/g, "");
    byId("run").replaceChildren(element("iframe", { src, title, allowfullscreen: "" }));
  }
  if (!explanation.hidden) inRun("#hide:checked")?.click();
  byId("steps").scrollTop = explanation.hidden ? 0 : byId("steps").scrollHeight;
  byId("next").textContent = NEXT[stage];
  byId("next").hidden = place === last;
  byId("finished").hidden = place !== last;
  byId("previous").disabled = !place;
  announce(() => [step.innerText, "The run is shown after these buttons.", explanation.innerText][stage]);
}

function openLink() {
  const { step, stage } = linkParameters();
  const wanted = ((wholeNumber(step) || 1) - 1) * STAGES.length + Math.max(0, STAGES.indexOf(stage));
  link.show(() => show(wanted), { isStep: false });
}

stepButtons.forEach((button, index) => button.addEventListener("click", () => goTo(index * STAGES.length)));
byId("next").addEventListener("click", () => goTo(place + 1));
byId("previous").addEventListener("click", () => goTo(place - 1));
bindKeys(["PageDown", "ArrowRight"], "Go on", () => goTo(place + 1));
bindKeys(["PageUp", "ArrowLeft"], "Go back", () => goTo(place - 1));
// The run answers these two without taking the keyboard from the lesson.
for (const [key, action, description] of [
  [" ", "play", "Play or pause the run"],
  ["End", "end", "Go to the run's end"],
]) {
  bindKeys([key], description, () => inRun(`[data-action=${action}]`)?.click());
}
connectPresenting(link);
openLink();
