// Keeps the scoreboard in step with the server, says when it is not, and fits its text to the screen.

/** @typedef {{title: string, body: string, trouble?: boolean}} Drawing */

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const link = /** @type {HTMLElement} */ (document.getElementById("link"));
/** The server sends a pulse every three seconds, and two may go missing. */
const silence = 7000;
/** Each step of shrinking, and the most that are taken. */
const shrink = 0.92;
const steps = 16;
/** How many steps smaller a name is tried before it is cut, though never too small to read across a room. */
const smaller = 4;

/** @type {EventSource | undefined} */
let source;
/** When the stream last showed life, or was opened. */
let heard = 0;
let shown = "";

/** What the corner says in each state, which is also the body's class. */
const states = {
  connecting: "Connecting…",
  live: "Live",
  troubled: "",
  lost: "Out of touch: trying again…",
  "lost refused": "Out of touch: open the new address",
};

/** @param {keyof typeof states} state */
function say(state) {
  document.body.className = state;
  if (link.textContent !== states[state]) link.textContent = states[state];
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...page.querySelectorAll(selector)]);
}

/**
 * Takes a step with every box that overflows, until none does. All are measured
 * before any is changed, so that a step lays the page out once.
 * @param {HTMLElement[]} boxes
 * @param {(box: HTMLElement) => boolean} overflows
 * @param {(box: HTMLElement, step: number) => void} take Step 0 is the box as it was drawn.
 */
function squeeze(boxes, overflows, take) {
  for (let step = 0, left = boxes; step <= steps && left.length > 0; step++) {
    for (const box of left) take(box, step);
    left = left.filter(overflows);
  }
}

function fit() {
  squeeze(
    all(".fit"),
    (box) => box.scrollHeight > box.clientHeight + 1,
    (box, step) => {
      const spare = [...box.querySelectorAll(".spare")].reverse();
      for (const [i, item] of spare.entries()) item.toggleAttribute("hidden", i < step);
      box.style.setProperty("--fit", String(shrink ** Math.max(step - spare.length, 0)));
    },
  );
  squeeze(
    all(".label"),
    (label) => label.scrollWidth > label.clientWidth,
    (label, step) => {
      const forms = [label.title, ...(label.dataset.shorter ?? "").split("\n").filter(Boolean)];
      label.textContent = forms[Math.min(Math.max(step - smaller, 0), forms.length - 1)] ?? "";
      label.style.fontSize = step > 0 && step <= smaller ? `max(min(1em, 36px), ${shrink ** step}em)` : "";
    },
  );
}

/** Draws the page anew, and leaves the standings as the reader had them. @param {Drawing} drawing */
function draw(drawing) {
  const open = page.querySelector("details")?.open ?? false;
  const top = page.querySelector("aside")?.scrollTop ?? 0;
  document.title = drawing.title;
  page.innerHTML = drawing.body;
  page.querySelector("details")?.toggleAttribute("open", open);
  page.querySelector("aside")?.scrollTo(0, top);
  fit();
}

function hangUp() {
  source?.close();
  source = undefined;
}

function connect() {
  const stream = new EventSource(location.pathname.replace(/\/?$/, "/events"));
  source = stream;
  heard = Date.now();
  stream.addEventListener("pulse", () => {
    heard = Date.now();
  });
  // A stream begins with the scores, and nothing else makes the page live.
  stream.onmessage = (event) => {
    /** @type {Drawing} */
    const drawing = JSON.parse(event.data);
    if (event.data !== shown) draw(drawing);
    shown = event.data;
    heard = Date.now();
    say(drawing.trouble ? "troubled" : "live");
  };
  stream.onerror = () => {
    // The browser itself gives up only when the address is refused.
    say(stream.readyState === EventSource.CLOSED ? "lost refused" : "lost");
    hangUp();
  };
}

/** Runs every second, and goes by the clock, since timers stand still while a device sleeps. */
function check() {
  if (source && Date.now() - heard > silence) {
    say("lost");
    hangUp();
  }
  if (!source && !document.hidden) connect();
}

/** A browser has only a few connections to a server, so a hidden tab gives up its own. */
function wake() {
  hangUp();
  say("connecting");
  check();
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("resize", fit);
page.addEventListener("toggle", fit, true);
setInterval(check, 1000);
fit();
wake();
