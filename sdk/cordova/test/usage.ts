// Never run: the compiler checks the declarations against these uses.
import type { CollettaError } from "../lib/javascript/types/index.js";

const fail = (failure: CollettaError) => failure.kind === "cancelled";
const activation = ["a@example.org", "", "123456", "1111", "1111"] as const;

CollettaPlugin.configure({ language: "cs" });
CollettaPlugin.call((reply) => reply.items, fail, ["cardinfo", "listCards", {}, true]);

window.LoginServicePlugin.initialize((error) => error?.code);
window.LoginServicePlugin.activateUser(() => {}, fail, [...activation]);
LoginService.startPairing((pairing) => pairing.id, fail, [{ termsAccepted: true }]);
LoginService.pendingApprovals(({ items: [approval] }) => {
  LoginService.decide(({ state }) => state, fail, [approval, "accept", "Approve this"]);
}, fail);

CardInfoService.getCard((card) => card.label, fail, [{ id: "" }]);
// @ts-expect-error The id is required.
CardInfoService.getCard(() => {}, fail, [{}]);
DynamicEngine.plugins.CardControl.SMEProfilingService.listCards((page) => page.items, fail);
