// Swagger UI, set up so that every example runs as it is.

const latest = JSON.parse(sessionStorage.latest ?? "{}");

/** Example accounts get names of their own, or only the first visitor could register. */
function withOwnUsernames(schemaText) {
  sessionStorage.exampleSuffix ??= crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return JSON.parse(schemaText.replace(/"(alice|bob)"/g, `"$1-${sessionStorage.exampleSuffix}"`));
}

function fillInLatest(request) {
  request.url = request.url.replace(/\/(games|users|invites)\/latest\b/, (path, collection) =>
    latest[collection] ? `/${collection}/${latest[collection]}` : path,
  );
  return request;
}

function remember(response) {
  const body = (response.ok && response.body) || {};
  const game = body.game ?? body;
  if (game.commitment && game.id) {
    latest.games = game.id;
    latest.invites = game.invite_code ?? latest.invites;
  }
  if (body.access_token) {
    latest.users = body.user.id;
    // Authorize's own sign-in keeps its token itself.
    const inDialog = document.querySelector(".dialog-ux");
    const replaced = inDialog ? "token" : "password";
    if (ui.authSelectors.authorized()?.has(replaced)) ui.authActions.logout([replaced]);
    if (!inDialog) ui.preauthorizeApiKey("token", body.access_token);
  }
  sessionStorage.latest = JSON.stringify(latest);
  return response;
}

/** For this tab only. Swagger UI's own way would store the password too, and for good. */
function keepLoginAcrossReloads() {
  if (sessionStorage.docsToken) ui.preauthorizeApiKey("token", sessionStorage.docsToken);
  ui.getStore().subscribe(() => {
    const { token, password } = ui.authSelectors.authorized()?.toJS() ?? {};
    sessionStorage.docsToken = token?.value ?? password?.token?.access_token ?? "";
  });
}

const schema = await fetch("openapi.json");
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
