// Stands in for Stripe.js: the calls that Issuing Elements are documented to take, and no others.
window.Stripe = (publishableKey) => ({
  async createEphemeralKeyNonce({ issuingCard }) {
    const query = new URLSearchParams({ publishableKey, issuingCard });
    return (await fetch(`https://api.stripe.com/nonce?${query}`)).json();
  },

  elements: () => ({
    create: (type, { issuingCard, nonce, ephemeralKeySecret, style }) => ({
      mount(place) {
        const query = new URLSearchParams({
          type,
          issuingCard,
          nonce,
          ephemeralKeySecret,
          ...style.base,
        });
        const frame = document.createElement("iframe");
        frame.title = type;
        frame.src = `https://js.stripe.com/frame?${query}`;
        Object.assign(frame.style, {
          display: "block",
          border: "0",
          width: "1px",
          minWidth: "100%",
          height: "22px",
        });
        place.replaceChildren(frame);
      },
    }),
  }),
});
