// The page and the app's routes share an origin, as they would in production.
const app = process.env.APP_URL ?? "http://127.0.0.1:8001";

export default { server: { proxy: { "/dice-token": app, "/points": app, "/matches": app } } };
