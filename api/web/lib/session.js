// The login, kept in localStorage so that it outlasts a reload and all tabs share it.

const KEY = "dicehall.session";
const RENEW_EARLY_MS = 30_000;

let userId = stored()?.userId;
let changeOfUser = () => {};

function stored() {
  return JSON.parse(localStorage.getItem(KEY));
}

function noticeUser() {
  const previous = userId;
  userId = stored()?.userId;
  if (userId !== previous) changeOfUser();
}

addEventListener("storage", noticeUser);

export const session = {
  get userId() {
    return userId;
  },

  get tokens() {
    return stored();
  },

  keep({ access_token, refresh_token, expires_in, user }) {
    const renewAt = Date.now() + expires_in * 1000 - RENEW_EARLY_MS;
    const kept = { access: access_token, refresh: refresh_token, renewAt, userId: user.id };
    localStorage.setItem(KEY, JSON.stringify(kept));
    noticeUser();
  },

  forget() {
    localStorage.removeItem(KEY);
    noticeUser();
  },

  onChangeOfUser(listener) {
    changeOfUser = listener;
  },
};
