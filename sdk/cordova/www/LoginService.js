const { method } = require("cordova-plugin-colletta.callbacks");

module.exports = {
  registerUser: method(({ login }, user) => login.registerUser({ user })),
  activateUser: method(({ login }, user, _email, otp, pin, pinAgain, name) =>
    login.activateUser({ user, otp, pin, pinAgain, name }),
  ),
  login: method(({ login }, user, pin) => login.login({ user, pin })),
  enableFingerprint: method(({ login }) => login.enableFingerprint()),
  loginFingerprint: method(({ login }, user, token) => login.loginFingerprint({ user, token })),
  changePwd: method(({ login }, pin, newPIN, pinAgain) =>
    login.changePwd({ pin, newPIN, pinAgain }),
  ),
  checkSession: method(({ login }) => login.checkSession()),
  logout: method(({ login }) => login.logout()),
  getApproval: method(({ login }, id, key) => login.getApproval({ id, key })),
  waitForApproval: method((client, approval) => client.waitForApproval(approval)),
  isActivated: method((client) => client.isActivated()),
  isSignedIn: method((client) => client.isSignedIn()),
};
