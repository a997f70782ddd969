// Preset amounts fill in the amount field instead of submitting their form.
{
  /**
   * @param {HTMLButtonElement} button
   * @param {string} amount
   */
  const connect = (button, amount) => {
    const field = button.form?.querySelector("input[name=amount]");
    if (!(field instanceof HTMLInputElement)) return;
    const markIfChosen = () => {
      button.setAttribute("aria-pressed", String(field.value.trim() === amount));
    };
    button.type = "button";
    button.addEventListener("click", () => {
      field.value = amount;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
    field.addEventListener("input", markIfChosen);
    markIfChosen();
  };

  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.amount) connect(button, button.dataset.amount);
  }
}
