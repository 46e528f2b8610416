// The playback controls and their keys: the same for every game.
import { byId, element, setText } from "./dom.js";
import { bindKeys } from "./keys.js";
import { clamp, counted, grouped, wholeNumber } from "./numbers.js";
import { SPEEDS } from "./playback.js";

/**
 * @param {import("./playback.js").Playback} playback
 * @param {() => string} total what stands after the round's number, as in "of 960"
 */
export function connectTransport(playback, total) {
  const [round, speed] = [byId("round"), byId("speed")];
  const playButton = document.querySelector("[data-action=play]");
  const changeSpeed = (by) =>
    playback.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(playback.speed) + by, 0, SPEEDS.length - 1)]);
  /** @type {[string, string[], string, () => void][]} */
  const actions = [
    ["play", [" ", "k"], "Play or pause", () => (playback.playing ? playback.pause() : playback.play())],
    ["forward", ["ArrowRight", "PageDown"], "One card forward", () => playback.stepMove(1)],
    ["back", ["ArrowLeft", "PageUp"], "One card back", () => playback.stepMove(-1)],
    ["round-forward", ["Shift+ArrowRight"], "One round forward", () => playback.stepRound(1)],
    ["round-back", ["Shift+ArrowLeft"], "One round back", () => playback.stepRound(-1)],
    ["start", ["Home"], "Start", () => playback.jump(0)],
    ["end", ["End"], "End", () => playback.jump(playback.timeline?.endRound)],
    ["go-to", ["g"], "Go to a round", () => round.focus()],
    ["faster", ["+", "="], "Faster", () => changeSpeed(1)],
    ["slower", ["-"], "Slower", () => changeSpeed(-1)],
  ];
  for (const [name, keys, description, action] of actions) {
    bindKeys(keys, description, action);
    document.querySelector(`[data-action=${name}]`)?.addEventListener("click", action);
  }

  speed.append(...SPEEDS.map((value) => element("option", { value }, `${counted(value, "card")}/s`)));
  speed.addEventListener("change", () => playback.setSpeed(Number(speed.value)));
  round.addEventListener("focus", () => round.select());
  round.addEventListener("input", () => round.setCustomValidity(""));
  // A phone's number pad has no Enter, so leaving the field counts too.
  round.addEventListener("change", () => wholeNumber(round.value) !== null && playback.jump(wholeNumber(round.value)));
  round.addEventListener("blur", () => {
    round.setCustomValidity("");
    playback.redraw();
  });
  byId("go-to").addEventListener("submit", (event) => {
    event.preventDefault();
    const wanted = wholeNumber(round.value);
    round.setCustomValidity(wanted === null ? "Type a whole number, such as 25." : "");
    if (!round.reportValidity()) return;
    playback.jump(wanted);
    round.blur();
  });

  playback.onChange(() => {
    if (document.activeElement !== round) round.value = grouped(playback.roundShown);
    const digits = String(Math.max(5, round.value.length));
    if (round.style.getPropertyValue("--digits") !== digits) round.style.setProperty("--digits", digits);
    setText(byId("round-total"), total());
    if (speed.value !== String(playback.speed)) speed.value = playback.speed;
    const label = playback.playing ? "Pause" : "Play";
    if (playButton.ariaLabel !== label) {
      playButton.ariaLabel = label;
      playButton.querySelector("use").setAttribute("href", `#icon-${label.toLowerCase()}`);
    }
  });
}

/**
 * The cursor in a link's parameters.
 * @param {Record<string, string>} parameters
 */
export const cursorIn = (parameters) => ({
  round: wholeNumber(parameters.round) ?? 0,
  move: wholeNumber(parameters.move) ?? 0,
});
