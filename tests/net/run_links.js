// Runs the page's own link and connection for test_link.py: one JSON command to a line.

import { linkTo } from "./link.js";

const pages = {};
let now = 0, timers = new Map(), lastTimer = 0;

function pageOf(name, connection) {
  const page = pages[name] ??= { kept: null, notices: [] };
  const keeper = { load: () => JSON.parse(page.kept), save: (q) => page.kept = JSON.stringify(q) };
  page.link = linkTo(connection, keeper, ({ notice }) => notice && page.notices.push(notice.words));
  return page;
}

const commands = {
  // Time passes only when told, and the test carries each message.
  simulate() {
    performance.now = () => now;
    globalThis.setTimeout = (act, ms) => (timers.set(++lastTimer, [now + ms, act]), lastTimer);
    globalThis.clearTimeout = (id) => timers.delete(id);
  },
  wait(ms) {
    now += ms;
    for (const [id, [at, act]] of [...timers]) if (at <= now && timers.delete(id)) act();
  },
  load(name) {
    pages[name]?.link.interrupt();
    const listeners = {}, sent = [];
    const connection = { send: (m) => sent.push(m), listen: (kind, f) => listeners[kind] = f };
    Object.assign(pageOf(name, connection), { listeners, sent });
  },
  hear: (name, message) => pages[name].listeners[message.is]?.(message),
  sent: (name) => pages[name].sent.splice(0),

  // A real socket and a real clock.
  async connect(name, host, token) {
    const document = globalThis.document ??= { hidden: false, documentElement: { lang: "en" } };
    let hide;
    document.addEventListener = (_, listener) => hide = listener;
    const stored = { getItem: () => token, setItem() {}, removeItem() {} };
    Object.defineProperty(globalThis, "localStorage", { value: stored, configurable: true });
    Object.defineProperty(globalThis, "location", { value: { host }, configurable: true });
    const { Connection } = await import("./connection.js");
    if (pages[name]) {
      document.hidden = true;
      pages[name].hide();
    }
    const connection = new Connection(new Proxy({}, { get: () => () => {} }));
    Object.assign(pageOf(name, connection), { hide });
    connection.open();
    token = null; // The pages share this storage, and each remembers its own token.
  },

  act: (name, action) => pages[name].link.act(action),
  hover: (name, cubes) => pages[name].link.hover(cubes),
  table: (name) => pages[name].link.table,
  settled: (name) => pages[name].link.isSettled,
  notices: (name) => pages[name].notices,
};

let rest = "";
for await (const chunk of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  const lines = (rest + chunk).split("\n");
  rest = lines.pop();
  for (const [command, ...values] of lines.map((line) => JSON.parse(line))) {
    console.log(JSON.stringify(await commands[command](...values) ?? null));
  }
}
Deno.exit();
