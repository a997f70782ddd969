// Never run: the compiler checks the declarations against the code, and against these uses.
import { type Card, Colletta } from "colletta";
import { CollettaAPI, CollettaError, type Gift, type Operations, type Pot } from "colletta/api";
import * as code from "../src/api.js";

const url = "https://example.org";
const api = new CollettaAPI({ url, token: async () => localStorage.getItem("token") });
const amount = { minor: 2500, currency: "EUR" };

export const client: Omit<CollettaAPI, keyof Operations | "all"> = new code.CollettaAPI({ url });

export function cardOfTheApp(id: string): Promise<Card> {
  return new CollettaAPI(new Colletta({ url })).getCard({ id });
}

export async function campaign(photo: File): Promise<Pot> {
  const picture = await api.uploadPicture({ file: photo }, { timeoutSeconds: 120 });
  // @ts-expect-error The file is required.
  await api.uploadPicture({});
  // @ts-expect-error There is no such kind.
  await api.createPot({ kind: "raffle", title: "A new boat", goal: amount });
  return api.createPot({ kind: "campaign", title: "A boat", goal: amount, pictures: [picture.id] });
}

export async function gifts(id: string, shareKey: string): Promise<Gift[]> {
  const found: Gift[] = [];
  for await (const gift of api.all.listPotGifts({ id }, { shareKey })) found.push(gift);
  // @ts-expect-error It has no pages.
  api.all.getPot({ id });
  return found;
}

export async function statement(): Promise<string> {
  const file: Blob = await api.exportWalletEntries();
  return file.text();
}

export async function give(id: string): Promise<Gift> {
  try {
    return await api.giveToPot({ id, method: "wallet", amount });
  } catch (failure) {
    if (!(failure instanceof CollettaError && failure.approval)) throw failure;
    return api.waitForApproval<Gift>(failure.approval);
  }
}
