// Turns the file fields for receipts into buttons, which send at once or collect several.
{
  /**
   * Its box is ticked while the file is to be sent.
   * @param {File} file
   */
  const thumbnail = (file) => {
    const item = document.createElement("li");
    const label = item.appendChild(document.createElement("label"));
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: true });
    const name = Object.assign(document.createElement("span"), { textContent: file.name });
    const picture = new Image();
    picture.alt = file.name;
    picture.addEventListener("error", () => picture.replaceWith(name));
    picture.src = URL.createObjectURL(file);
    label.append(picture, box);
    return { file, item, box };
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
    if (document.activeElement === document.body) fresh.focus({ preventScroll: true });
    field.hidden = true;
    chosen.after(field);
    const thumbnails = [...(field.files ?? [])].map(thumbnail);
    const keepTicked = () => {
      const kept = new DataTransfer();
      for (const { file, box } of thumbnails) if (box.checked) kept.items.add(file);
      field.files = kept.files;
    };
    for (const { item } of thumbnails)
      chosen.appendChild(item).addEventListener("change", keepTicked);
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
