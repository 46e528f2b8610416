// "Find me a long game". The hunt's state travels with each request, and outlasts a visit to one of its finds.
import { announce } from "../shared/announcer.js";
import { Chart } from "../shared/chart.js";
import { byId, element, showError } from "../shared/dom.js";
import { counted, newSeed } from "../shared/numbers.js";
import { Latest } from "../shared/server.js";
import { server } from "../shared/source.js";
import { keep, kept } from "../shared/storage.js";

export function connectHunt() {
  const [button, game, seed] = ["hunt-start", "hunt-game", "hunt-seed"].map(byId);
  const chart = new Chart(byId("hunt-chart"));
  const hunting = new Latest((refusal) => {
    showError(byId("hunt-error"), refusal);
    state = null;
    stop();
  });
  let state = JSON.parse(kept("sessionStorage", "hunt"));
  let isHunting = false;
  let listed = "";

  const goesOn = () => state?.game === game.value && state.seed === seed.value;

  function show() {
    const { hunt, finds, figure } = state.answer;
    chart.show(figure);
    byId("hunt-status").textContent = `${counted(hunt.games, "random deal")} played. The longest so far:`;
    // Rebuilding an unchanged list would take a link from under the pointer.
    if (listed === JSON.stringify(finds)) return;
    listed = JSON.stringify(finds);
    const item = ({ link, length, deal }) =>
      element("li", {}, element("a", { href: link }, length), " ", element("code", {}, deal));
    byId("finds").replaceChildren(...finds.map(item));
    announce(() => `The best so far: ${finds[0]?.length}.`, true);
  }

  function stop() {
    hunting.abandon();
    isHunting = false;
    button.textContent = goesOn() ? "Hunt on" : "Find me a long game";
  }

  function start() {
    seed.value ||= newSeed();
    const asked = { game: game.value, seed: seed.value };
    let hunt = goesOn() ? state.answer.hunt : null;
    isHunting = true;
    button.textContent = "Stop";
    showError(byId("hunt-error"), null);
    hunting.run(async (signal) => {
      for (;;) {
        const answer = await server.hunt({ ...asked, hunt }, signal);
        [hunt, state] = [answer.hunt, { ...asked, answer }];
        keep("sessionStorage", "hunt", JSON.stringify(state));
        byId("hunt-chart").hidden = false;
        show();
      }
    });
  }

  byId("hunt-form").addEventListener("input", stop);
  byId("hunt-form").addEventListener("submit", (event) => {
    event.preventDefault();
    (isHunting ? stop : start)();
  });
  byId("hunt-chart").hidden = !state;
  if (!state) return;
  [game.value, seed.value] = [state.game, state.seed];
  show();
  stop();
}
