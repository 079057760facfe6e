// Talking to the server: following its state, asking it for things, and sending changes with the page's token.

import { receive, set, store } from "./store.js";

const RETRY_MS = 1000;

/** The server said no, or did not answer. `findings` say why. */
export class Refusal extends Error {
  constructor(why) {
    super(why[0]?.message ?? why);
    this.findings = Array.isArray(why) ? why : [{ severity: "error", message: why }];
  }
}

/** Changes when the game is read again, and when the server restarts. */
export const revision = () => `${store.game.token} ${store.game.revision}`;

export async function request(address, options) {
  let reply;
  try {
    reply = await fetch(address, options);
  } catch {
    throw new Refusal("The preview did not answer. Is it still running?");
  }
  if (reply.ok) return reply;
  const isJson = reply.headers.get("Content-Type")?.includes("json");
  throw new Refusal(isJson ? (await reply.json()).findings : await reply.text());
}

export const addressOf = (name, query = {}) => `/api/${name}?${new URLSearchParams(query)}`;
export const ask = async (name, query) => (await request(addressOf(name, query))).json();

/** `body` is a file, or anything that JSON can hold. */
export const post = (name, body, query) =>
  request(addressOf(name, query), {
    method: "POST",
    headers: { "X-Pnpress-Token": store.game.token },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
export const send = async (name, body, query) => (await post(name, body, query)).json();

/**
 * An answer that is asked for again whenever `version` changes. Calling it gives the latest `value`, or the
 * `findings` that refused it, and the page is drawn again when a newer one arrives.
 */
export function latest(name) {
  let [wanted, answer] = [null, { value: null, findings: [] }];
  return (version, query) => {
    const mine = JSON.stringify([version, query]);
    const arrive = (fresh) => {
      if (wanted !== mine) return;
      answer = fresh;
      store.render();
    };
    if (mine !== wanted) {
      wanted = mine;
      ask(name, query).then(
        (value) => arrive({ value, findings: [] }),
        ({ findings = [] }) => arrive({ value: null, findings }),
      );
    }
    return answer;
  };
}

const cataloguing = latest("catalogue");
/** The kinds of layer, the fonts, the exports and the bundled games; null until they arrive. */
export const catalogue = () => cataloguing(store.game.token).value;

/** Pictures that failed, perhaps while the server was away, are asked for again. */
export function retryPictures() {
  for (const image of document.querySelectorAll("img[data-failed]")) {
    delete image.dataset.failed;
    image.src = image.getAttribute("src");
  }
}
document.addEventListener("error", ({ target }) => target.dataset && (target.dataset.failed = ""), true);

/** Each request waits at the server until there is something new to say. */
export async function follow() {
  for (;;) {
    let game = null;
    try {
      const reply = await fetch(`/state?after=${store.online ? (store.game.tag ?? "") : ""}`);
      if (reply.status !== 204) game = await reply.json();
    } catch {
      if (store.online) set({ online: false });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    if (game) {
      receive(game);
      retryPictures();
    }
  }
}
