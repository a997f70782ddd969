// Turns the file fields for receipts into buttons, which send at once or collect several.
{
  /** @param {File} file */
  const thumbnail = (file) => {
    const item = document.createElement("li");
    const picture = new Image();
    picture.alt = file.name;
    picture.addEventListener("error", () => item.replaceChildren(file.name));
    picture.src = URL.createObjectURL(file);
    item.append(picture);
    return item;
  };

  /**
   * A field holds only its last choice, so a used one is put aside and a fresh one takes its place.
   * @param {HTMLInputElement} field
   * @param {HTMLElement} chosen
   */
  const collect = (field, chosen) => {
    const fresh = document.createElement("input");
    for (const { name, value } of field.attributes) fresh.setAttribute(name, value);
    field.replaceWith(fresh);
    field.hidden = true;
    chosen.after(field);
    chosen.append(...[...(field.files ?? [])].map(thumbnail));
  };

  for (const box of document.querySelectorAll(".receipt-inputs")) {
    const chosen = document.createElement("ul");
    chosen.className = "thumbnails";
    box.classList.add("scripted");
    box.prepend(chosen);
    box.addEventListener("change", ({ target: field }) => {
      if (!(field instanceof HTMLInputElement) || !field.files?.length) return;
      if (!box.hasAttribute("data-sends")) return collect(field, chosen);
      field.closest("label")?.setAttribute("aria-busy", "true");
      field.form?.submit();
    });
  }
}
