// Written by scripts/generate_javascript.py. Do not edit.

const { service } = require("cordova-plugin-colletta.callbacks");

module.exports = service("company", [
  "agreeToProposal",
  "assignCard",
  "createCard",
  "createGroup",
  "createOrganisation",
  "deleteGroup",
  "getCard",
  "getCardAlerts",
  "getCardStatistics",
  "getOrganisation",
  "getOrganisationControls",
  "inviteToOrganisation",
  "joinOrganisation",
  "listCardAuthorizations",
  "listCards",
  "listNotifications",
  "listOrganisations",
  "listProposals",
  "readNotification",
  "rejectProposal",
  "removeCard",
  "removeFromOrganisation",
  "removeJointRule",
  "setCardAlerts",
  "setCardControls",
  "setCardState",
  "setJointRule",
  "setOrganisationControls",
  "setOrganisationOwner",
  "tryCardControls",
  "updateGroup"
]);
