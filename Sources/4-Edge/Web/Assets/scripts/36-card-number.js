// Has Stripe show a card's number in its own frames. Stripe.js is loaded on this page alone.
{
  const loadStripe = () =>
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = "https://js.stripe.com/v3/";
      script.addEventListener("load", () => resolve(Reflect.get(window, "Stripe")));
      script.addEventListener("error", reject);
      document.head.append(script);
    });

  /**
   * @param {HTMLFormElement} form
   * @param {string} nonce
   */
  const fetchSecret = async (form, nonce) => {
    const body = new URLSearchParams({ nonce });
    for (const [name, value] of new FormData(form)) body.append(name, String(value));
    const response = await fetch(form.action, { method: "POST", body, redirect: "error" });
    if (!response.ok) throw new Error("No key was given.");
    return response.text();
  };

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} list
   */
  const show = async (form, list) => {
    const stripe = (await loadStripe())(list.dataset.stripeKey);
    const issuingCard = list.dataset.stripeCard;
    const { nonce } = await stripe.createEphemeralKeyNonce({ issuingCard });
    if (!nonce) throw new Error("No nonce was given.");
    const ephemeralKeySecret = await fetchSecret(form, nonce);
    const style = { base: { color: getComputedStyle(list).color, fontSize: "18px" } };
    const elements = stripe.elements();
    for (const place of list.querySelectorAll("dd")) {
      const options = { issuingCard, nonce, ephemeralKeySecret, style };
      elements.create(place.dataset.stripeElement, options).mount(place);
    }
  };

  const list = document.querySelector("[data-stripe-card]");
  const form = list?.closest("form");
  if (form && list instanceof HTMLElement) {
    show(form, list).catch(() => form.querySelector("[role=alert]")?.removeAttribute("hidden"));
  }
}
