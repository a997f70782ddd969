// Never run: the compiler checks the declarations against the code, and against these uses.
import { type Card, Colletta, CollettaError } from "colletta";
import * as code from "../src/index.js";
import type { Services } from "../types/services.js";

const colletta = new Colletta({ url: "https://example.org", storage: localStorage });

export const client: Omit<Colletta, keyof Services> = new code.Colletta({ url: "" });
export const error: CollettaError = new code.CollettaError("network", "");

export async function promises(): Promise<Card[]> {
  await colletta.login.login({ user: "a@example.org", pin: "1111" });
  // @ts-expect-error The PIN is required.
  await colletta.login.login({ user: "a@example.org" });
  // @ts-expect-error There is no such period.
  await colletta.control.setCardControls({ id: "", limits: [{ period: "year", count: 1 }] });
  try {
    return (await colletta.cardInfo.listCards()).items;
  } catch (failure) {
    if (!(failure instanceof CollettaError && failure.approval)) throw failure;
    return [await colletta.waitForApproval<Card>(failure.approval)];
  }
}
