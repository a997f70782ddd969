const { method, service } = require("cordova-plugin-colletta.callbacks");
const { client, opened } = require("cordova-plugin-colletta.client");

const { login } = client;

module.exports = {
  ...service("login"),

  initialize(callback) {
    opened().then(() => callback?.(), callback);
  },

  // These take their arguments by position.
  registerUser: method((user) => login.registerUser({ user })),
  activateUser: method((user, _email, otp, pin, pinAgain, name) =>
    login.activateUser({ user, otp, pin, pinAgain, name }),
  ),
  login: method((user, pin) => login.login({ user, pin })),
  enableFingerprint: method(() => login.enableFingerprint()),
  loginFingerprint: method((user, token) => login.loginFingerprint({ user, token })),
  changePwd: method((pin, newPIN, pinAgain) => login.changePwd({ pin, newPIN, pinAgain })),
  checkSession: method(() => login.checkSession()),
  logout: method(() => login.logout()),
  getApproval: method((id, key) => login.getApproval({ id, key })),

  isActivated: method(client.isActivated),
  isSignedIn: method(client.isSignedIn),
  waitForApproval: method(client.waitForApproval),
  hasBiometrics: method(client.hasBiometrics),
  enableBiometrics: method(client.enableBiometrics),
  loginWithBiometrics: method(client.loginWithBiometrics),
  pair: method(client.pair),
  isPaired: method(client.isPaired),
  pendingApprovals: method(client.pendingApprovals),
  decide: method(client.decide),
};
