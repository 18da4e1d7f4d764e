// Swagger UI, set up so that every example runs as it is.

import { inTab } from "../web/shared/storage.js";

const latest = inTab.read("docs.latest") ?? {};

/** Example accounts get names of their own, or only the first visitor could register. */
function withOwnUsernames(schemaText) {
  const suffix =
    inTab.read("docs.suffix") ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  inTab.write("docs.suffix", suffix);
  return JSON.parse(schemaText.replace(/"(alice|bob)"/g, `"$1-${suffix}"`));
}

function fillInLatest(request) {
  const known = { ...latest, members: latest.users, blocks: latest.users };
  request.url = request.url.replace(/\/(\w+)\/latest\b/g, (path, collection) =>
    known[collection] ? `/${collection}/${known[collection]}` : path,
  );
  const fields = { code: latest.joinCode, user_id: latest.users, game_id: latest.games };
  request.body &&= request.body.replace(/"(\w+)":\s*"latest"/g, (field, name) =>
    fields[name] ? `"${name}": "${fields[name]}"` : field,
  );
  return request;
}

function remember(response) {
  const body = (response.ok && response.body) || {};
  const game = body.game ?? body;
  if (body.entrants) {
    latest.tournaments = body.id;
  } else if (game.commitment && game.id) {
    latest.games = game.id;
    latest.invites = game.invite_code ?? latest.invites;
  }
  if ("join_code" in Object(body)) {
    latest.clubs = body.id;
    latest.joinCode = body.join_code ?? latest.joinCode;
  }
  if (/\/reports(\?|$)/.test(response.url)) {
    latest.reports = body.id ?? body.items?.[0]?.id ?? latest.reports;
  }
  if (body.key) {
    latest.keys = body.id;
    ui.preauthorizeApiKey("club_key", body.key);
  }
  if (body.access_token) latest.users = body.user.id;
  // A club's key gives no refresh token, and its owner stays signed in.
  if (body.refresh_token) {
    // Authorize's own sign-in keeps its token itself.
    const inDialog = document.querySelector(".dialog-ux");
    const replaced = inDialog ? "token" : "password";
    if (ui.authSelectors.authorized()?.has(replaced)) ui.authActions.logout([replaced]);
    if (!inDialog) ui.preauthorizeApiKey("token", body.access_token);
  }
  inTab.write("docs.latest", latest);
  return response;
}

/** For this tab only. Swagger UI's own way would store the password too, and for good. */
function keepLoginAcrossReloads() {
  const kept = inTab.read("docs.token");
  if (kept) ui.preauthorizeApiKey("token", kept);
  ui.getStore().subscribe(() => {
    const { token, password } = ui.authSelectors.authorized()?.toJS() ?? {};
    inTab.write("docs.token", token?.value ?? password?.token?.access_token ?? null);
  });
}

const showsAll = new URLSearchParams(location.search).has("all");
const schema = await fetch(showsAll ? "openapi.json" : "openapi-basic.json");
const ui = window.SwaggerUIBundle({
  dom_id: "#swagger-ui",
  spec: withOwnUsernames(await schema.text()),
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  requestInterceptor: fillInLatest,
  responseInterceptor: remember,
  onComplete: keepLoginAcrossReloads,
});
