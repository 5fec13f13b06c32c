// Keeps the page in step with the server, and says when it is not.
const page = document.getElementById("page");
const link = document.getElementById("link");
const silence = 12000; // the server sends a pulse every five seconds
let source, timer, shown;

function say(state, text) {
  document.body.className = state;
  if (link.textContent !== text) link.textContent = text;
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function heard() {
  say("live", "Live");
  after(silence, lost);
}

function lost() {
  // The browser itself gives up only when it is refused, by a server with a new token.
  const refused = source.readyState === EventSource.CLOSED;
  source.close();
  say("lost", refused ? "Out of touch: open the new address" : "Out of touch: trying again…");
  after(1000, connect);
}

function connect() {
  if (source) source.close();
  clearTimeout(timer);
  // A browser has only a few connections to a server, so a hidden tab gives up its own.
  if (document.hidden) return;
  source = new EventSource(location.pathname.replace(/\/?$/, "/events"));
  source.onerror = lost;
  source.addEventListener("pulse", heard);
  source.onmessage = (event) => {
    heard();
    if (event.data === shown) return;
    shown = event.data;
    const frame = JSON.parse(shown);
    document.title = frame.title;
    page.innerHTML = frame.body;
  };
  after(silence, lost);
}

document.addEventListener("visibilitychange", connect);
connect();
