// Shows a chosen picture under its file field, in place of the one saved before.
{
  /** @param {HTMLInputElement} field */
  const connect = (field) => {
    const saved = field.parentElement?.querySelector("img.preview");
    const preview = new Image();
    preview.className = "preview";
    preview.alt = "";

    const clear = () => {
      URL.revokeObjectURL(preview.src);
      preview.remove();
      saved?.removeAttribute("hidden");
    };

    preview.addEventListener("error", clear);
    field.addEventListener("change", () => {
      clear();
      const file = field.files?.[0];
      if (!file) return;
      preview.src = URL.createObjectURL(file);
      saved?.setAttribute("hidden", "");
      field.after(preview);
    });
  };

  for (const field of document.querySelectorAll("input")) {
    if (field.closest(".receipt-inputs")) continue;
    if (field.type === "file" && field.accept.includes("image/")) connect(field);
  }
}
